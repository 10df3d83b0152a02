"""What things are called at the table, and the keys that join their shapes, cards and offers."""

from collections.abc import Iterable
from functools import cache, lru_cache

from xenogym.envs.drawing import wording
from xenogym.envs.glorious_day.display.board_text import extent
from xenogym.envs.glorious_day.model.components import BOARD_SIDE
from xenogym.envs.glorious_day.model.grid import name_of
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.public import Public

FIGURE = "alien:"  # Blips share it, since one may be spotted in the middle of its move.

square_name = cache(name_of)  # A long story names a thousand squares.


def character_key(number: int) -> str:
    return f"character:{number}"


def figure_key(figure: Figure) -> str:
    return f"{FIGURE}{figure.square}"


def gear_key(character: Character, slot: int) -> str:
    return f"gear:{character.number}:{slot}"


def card_key(pile: str, card: int) -> str:
    return f"{pile}:{card}"


def hand_key(seat: int, card: int) -> str:
    return card_key(f"hand:{seat}", card)


def name(public: Public, character: Character) -> str:
    return public.variant.characters[character.number].name


def names(public: Public, characters: Iterable[Character]) -> str:
    return listed(name(public, character) for character in characters)


def player_name(public: Public, seat: int) -> str:
    """A player is known by their hero, or while they have none by their first."""
    hero = public.hero_of(seat)
    if hero is None:
        return f"{public.variant.characters[public.variant.heroes[seat]].name}'s player"
    return name(public, hero)


def figure_name(figure: Figure) -> str:
    if figure.blip:
        return "blip"
    if figure.facehugger:
        return "facehugger"
    return f"swarm of {figure.size}" if figure.size > 1 else "Alien"


@lru_cache(maxsize=64)
def board_name(mission_map: MissionMap, board: int) -> str:
    """The boards carry no numbers, so they go by the compass."""
    columns, rows = extent(mission_map)
    parts = [("north", "south")[board // 2]] if rows > BOARD_SIDE else []
    parts += [("west", "east")[board % 2]] if columns > BOARD_SIDE else []
    return f"{'-'.join(parts)} board".strip()


def listed(items: Iterable[str], joint: str = "and") -> str:
    return wording.listed(items, joint) or "nobody"
