"""The tokens that lie on squares and the kinds of ground, each with its card."""

from typing import NamedTuple

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.drawing.table import Card
from xenogym.envs.drawing.wording import counted, percent
from xenogym.envs.glorious_day.display import rule_texts
from xenogym.envs.glorious_day.display.board_text import ENTRY_LETTERS
from xenogym.envs.glorious_day.display.chances import search_chance
from xenogym.envs.glorious_day.model.components import COMPASS
from xenogym.envs.glorious_day.model.grid import name_of
from xenogym.envs.glorious_day.rules.public import Public

FLOOR = Card(
    "floor", "Floor", "grey square", text=["Rooms are paler than corridors, and play alike."]
)
PIT = Card("pit", "Impassable", "dark blue square", text=["Sight crosses it, but nobody does."])
WALL = Card("wall", "Wall", "thin pale line", text=["It blocks movement and sight."])
DOOR = Card("door", "Door", "thick green bar", text=[rule_texts.DOOR, rule_texts.BARRICADING])
BARRICADE = Card("barricade", "Barricaded door", "red bar, edged white", text=[rule_texts.BARRED])
ARC = Card("arc", "Sentry gun's arc", "red square with a dot", text=[rule_texts.SENTRIES])
GROUND = [PIT, WALL, DOOR, BARRICADE, ARC]


class Token(NamedTuple):
    square: int
    sign: str
    card: Card
    is_barred: bool = False
    facing: int | None = None
    """A sentry gun's."""


def token_key(kind: str, square: int) -> str:
    return f"{kind}:{square}"


def tokens(public: Public) -> list[Token]:
    mission, mission_map = public.mission, public.map
    found = [_entry(public, *entry) for entry in zip(mission.entries, ENTRY_LETTERS)]
    found += [_gun(public, *gun) for gun in zip(mission.guns, mission.facings)]
    found += [_mission_blip(public, square) for square in mission.mission_blips]
    crate = rule_texts.crates(mission_map)
    found += [Token(square, "$", _card("crate", square, "", crate)) for square in mission.crates]
    if mission_map.computer != NOWHERE:
        status = "used this round" if mission.computer_used else ""
        card = _card("computer", mission_map.computer, status, rule_texts.computer(mission_map))
        found.append(Token(mission_map.computer, "&", card))
    if mission_map.exit != NOWHERE:
        is_open = mission_map.exit_opens <= max(mission.round, 1)
        status = "open" if is_open else f"opens in round {mission_map.exit_opens}"
        card = _card("exit", mission_map.exit, status, rule_texts.EXIT)
        found.append(Token(mission_map.exit, "out", card))
    return found


def _card(kind: str, square: int, status: str, *text: str, title: str = "") -> Card:
    facts = {"Square": name_of(square)}
    return Card(token_key(kind, square), title or kind.capitalize(), status, facts, text)


def _entry(public: Public, square: int, letter: str) -> Token:
    is_barred = square in public.mission.barricaded_entries
    title = "Tunnel" if letter == "T" else f"Spawn point {letter}"
    card = _card("entry", square, "barricaded" * is_barred, rule_texts.ENTRY, title=title)
    return Token(square, letter, card, is_barred)


def _gun(public: Public, square: int, facing: int) -> Token:
    status = f"faces {COMPASS[facing]}, {counted(public.mission.ammunition, 'shot')} left"
    card = _card("gun", square, status, rule_texts.SENTRIES, title="Sentry gun")
    return Token(square, "", card, facing=facing)


def _mission_blip(public: Public, square: int) -> Token:
    is_located = square in public.mission.located
    chance = f"{percent(search_chance(public, square))} that somebody is here"
    status = "somebody is here" if is_located else chance
    card = _card("search", square, status, rule_texts.SEARCHING, title="Mission blip")
    return Token(square, "!!" if is_located else "!", card)
