"""The log, in sentences."""

from collections.abc import Callable
from typing import Any

from xenogym.envs.alone.display import action_names, board_text
from xenogym.envs.alone.display.card_words import (
    bearing,
    card_text,
    creature_name,
    creature_state,
    effects_text,
    room_name,
    sector_name,
    title,
    token_name,
)
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.components import NONE
from xenogym.envs.alone.model.geometry import DIRECTIONS, has
from xenogym.envs.alone.model.variant import Rules
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.notebook import Clue, Glimpse, Sighting
from xenogym.envs.alone.rules.position import Outcome

ENDINGS = {
    "mission_won": "The final mission is done, and the Hero wins.",
    "attacked": "The Hero falls to an attack, and Evil wins.",
    "terrified": "The Hero gives in to fear, and Evil wins.",
    "worn_down": "The Hero has nothing left, and Evil wins.",
    "out_of_time": "The last round is over, and Evil wins.",
}


def events(known: Knowledge) -> list[str]:
    rules = known.play.rules
    lines = (SENTENCES[event.news](rules, *event.facts) for event in known.events())
    return [line for line in lines if line]


def _ways(bits: int) -> str:
    return " ".join(name for way, name in enumerate(DIRECTIONS) if has(bits, way))


def _layout(seen: Sighting) -> list[str]:
    stair = 0 if seen.stair == NONE else 1 << seen.stair
    ways = {"exits": seen.exits & ~seen.doors & ~stair, "doors": seen.doors, "a stair": stair}
    parts = ["a corridor" if seen.room == NONE else f"the {room_name(seen.room)} room"]
    parts += [f"{kind} {_ways(bits)}" for kind, bits in ways.items() if bits]
    return parts + ([f"a switch box for the {DIRECTIONS[seen.box]}"] if seen.box != NONE else [])


def _contents(seen: Sighting) -> list[str]:
    marks = {
        "lit": seen.lit,
        "danger": seen.danger,
        "a mine": seen.mine,
        f"blocked {_ways(seen.blocks)}": seen.blocks,
        f"{seen.sabotage} sabotage": seen.sabotage,
    }
    present = [mark for mark, value in marks.items() if value]
    return present + [f"a {creature_state(glimpse)}" for glimpse in seen.creatures]


def _sighted(rules: Rules, place: int, seen: Sighting, before: Sighting | None, cell: int) -> str:
    where = bearing(place).capitalize()
    if before is None:
        return f"{where}: {', '.join(_layout(seen) + _contents(seen))}."
    if _contents(before) == _contents(seen):
        return ""
    return f"{where}, now: {', '.join(_contents(seen)) or 'dark and empty'}."


def _chapter(rules: Rules, number: int, character: int, rooms: list[int]) -> str:
    missions = [
        f"{printed.COLOURS[colour]}, {rules.missions[colour][room].title} ({room_name(room)})"
        for colour, room in enumerate(rooms)
    ]
    heading = f"Scenario {number + 1}. " if rules.is_campaign() else ""
    hero = title(rules.characters[character].name)
    return f"{heading}The Hero is the {hero}. The missions: {'; '.join(missions)}."


def _turn(rules: Rules, number: int, turn: int, rounds_left: int, adrenaline: int) -> str:
    mode = f"Nightmare mode is {rounds_left} away" if rounds_left else "It is nightmare mode"
    news = f" {mode}, and the Hero has {adrenaline} adrenaline." if turn == 1 else ""
    return f"Round {number}, turn {turn}.{news}"


def _clue(rules: Rules, room: int, clue: Clue) -> str:
    way = "" if clue.direction == NONE else f", setting off {DIRECTIONS[clue.direction]}"
    return f"The {room_name(room)} room is {'about ' * clue.jammed}{clue.distance} away{way}."


def _dice(faces: list[int], hits: int) -> str:
    rolled = ", ".join(printed.FACES[face] for face in faces) or "no dice"
    return f"{rolled}: {hits} {'hit' if hits == 1 else 'hits'}"


def _attacked(rules: Rules, who: Glimpse, is_opportunity: bool, faces: list[int], hits: int) -> str:
    verb = "makes an opportunity attack" if is_opportunity else "attacks"
    return f"The {creature_name(who)} {verb} ({_dice(faces, hits)})."


def _frightened(rules: Rules, who: Glimpse, fear: int, is_brave: bool) -> str:
    return f"The Hero meets a {creature_name(who)}: fear {fear}{', less 1 for Bravery' * is_brave}."


def _evil(rules: Rules, seat: int) -> str:
    return "Evil" if rules.evil_seats == 1 else f"Evil (alien_{seat - 1})"


def _played(rules: Rules, seat: int, number: int, in_danger: bool) -> str:
    card = rules.cards[number]
    danger = f"; with danger, {effects_text(card.danger)}" if in_danger and card.danger else ""
    return f"{_evil(rules, seat)} plays {title(card.name)}: {card_text(card)}{danger}."


def _charges(rules: Rules, item: int, left: int) -> str:
    name = title(rules.items[item].name)
    return f"The {name} has {left} left." if left else f"The {name} is used up."


def _learnt(rules: Rules, ability: int, experience: int) -> str:
    verb = "unlocks" if experience == printed.MASTERY else "gains experience in"
    return f"The Hero {verb} {printed.ABILITIES[ability]}."


def _ended(rules: Rules, outcome: Outcome) -> str:
    return ENDINGS[outcome.cause] + f" Mission points: {outcome.points}." * rules.is_campaign()


def _crept(rules: Rules, token: int, start: int, stop: int) -> str:
    deed = "stays in" if start == stop else f"goes from {sector_name(start)} to"
    return f"In secret: {token_name(token)} {deed} {sector_name(stop)}."


def _says(template: str, *spellings: Callable[[Any], object]) -> Callable[..., str]:
    """A sentence whose facts need only spelling out."""
    return lambda rules, *facts: template.format(
        *(spell(fact) for spell, fact in zip(spellings, facts))
    )


def _deck(rules: Rules, deck: int) -> str:
    return title(rules.deck_names[deck])


SENTENCES: dict[News, Callable[..., str]] = {
    News.CHAPTER: _chapter,
    News.DECKS: lambda rules, decks: (
        f"Evil takes the {_deck(rules, decks[0])} and {_deck(rules, decks[1])} decks."
    ),
    News.TURN: _turn,
    News.SIGHTED: _sighted,
    News.FADED: _says("{} of the revealed sectors are hidden again.", len),
    News.NOISE: _says("A noise comes from the {}.", DIRECTIONS.__getitem__),
    News.CLUE: _clue,
    News.SCANNED: lambda rules, counts: (
        "The scan finds {} north, {} east, {} south and {} west.".format(*counts)
    ),
    News.SWITCHED: _says("The circuit lights up."),
    News.ALL_LIT: _says("Every circuit lights up."),
    News.ALL_DARK: _says("The lights go out, but for the Hero's sector."),
    News.CHOSE: lambda rules, ask, action, _: (
        f"The Hero chooses to {action_names.choice_name(rules, ask, action)}."
    ),
    News.ANNOUNCED: lambda rules, action, rooms: (
        f"The Hero is about to {action_names.action_name(rules, rooms, action)}."
    ),
    News.CANCELLED: _says("The action is lost."),
    News.MOVED: lambda rules, way, by_stair: (
        "The Hero takes the stair." if by_stair else f"The Hero moves {DIRECTIONS[way]}."
    ),
    News.FOUGHT: lambda rules, faces, hits: f"The Hero rolls {_dice(faces, hits)}.",
    News.MISSED: _says("The target is gone."),
    News.KILLED: _says("The {} dies.", creature_name),
    News.LEARNT: _learnt,
    News.ATTACKED: _attacked,
    News.FRIGHTENED: _frightened,
    News.TRACKS: _says("The Hero has {} life and {} self-control.", int, int),
    News.ADRENALINE: _says("The Hero has {} adrenaline.", int),
    News.FOUND: lambda rules, item: f"The Hero gets the {title(rules.items[item].name)}.",
    News.CHARGES: _charges,
    News.ALLY: lambda rules, ally: f"The {title(rules.characters[ally].name)} lends a hand.",
    News.WORKED: _says("The Hero has done {} of {} work.", int, int),
    News.MISSION_DONE: _says("The {} mission is done.", printed.COLOURS.__getitem__),
    News.FINAL_STARTED: _says(
        "The final mission starts: find the {} room. Nightmare mode is {} away.", room_name, int
    ),
    News.BOSS_DEAD: _says("The boss is dead."),
    News.PLAYED: _played,
    News.PLAYED_FACE_DOWN: lambda rules, seat: f"{_evil(rules, seat)} plays a card face down.",
    News.BRANCH: lambda rules, card, branch: (
        f"Evil's choice: {effects_text(rules.cards[card].branches[branch])}."
    ),
    News.DANGER_DUE: _says("Evil may place {} danger.", int),
    News.SLOTS_CLEARED: _says("The reaction slots are cleared."),
    News.ENDED: _ended,
    News.STATION: lambda rules, station, rooms: (
        f"In secret: {board_text.plan_text(station, rooms)}"
    ),
    News.SWAPPED: _says("In secret: {} and {} are swapped.", room_name, room_name),
    News.STARTED: _says("In secret: the Hero starts in {}.", sector_name),
    News.FIRST_DECK: lambda rules, deck: f"In secret: the first deck is {_deck(rules, deck)}.",
    News.DREW: lambda rules, seat, deck: (
        f"In secret: alien_{seat - 1} draws from {_deck(rules, deck)}." * (rules.evil_seats > 1)
    ),
    News.DREW_CARD: lambda rules, card: f"In secret: you draw {title(rules.cards[card].name)}.",
    News.BURNT: lambda rules, card: f"In secret: it is {title(rules.cards[card].name)}.",
    News.PICKED: _says("In secret: {} is chosen.", token_name),
    News.SPAWNED: _says("In secret: {} appears in {}.", token_name, sector_name),
    News.CREPT: _crept,
    News.REMOVED: _says("In secret: {} is removed.", token_name),
    News.ENDANGERED: _says("In secret: danger is placed in {}.", sector_name),
    News.DARKENED: _says("In secret: {} is dark.", sector_name),
    News.MINED: _says("In secret: {} sets off the mine in {}.", token_name, sector_name),
    News.SABOTAGED: _says("In secret: there is now {} sabotage.", int),
}
