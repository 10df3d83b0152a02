"""The sentence for each kind of event."""

from collections.abc import Callable
from typing import TypeVarTuple

from xenogym.envs.alone.display.action_names import choice_name, turn_action_name
from xenogym.envs.alone.display.board_text import station_text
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
from xenogym.envs.alone.model.components import COLOURS
from xenogym.envs.alone.model.geometry import DIRECTIONS, has
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.events import Event, EventKind
from xenogym.envs.alone.rules.public import Outcome
from xenogym.envs.alone.rules.sightings import Clue, Glimpse, Sighting
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE

Facts = TypeVarTuple("Facts")

ENDINGS = {
    "mission_won": "The final mission is done, and the Hero wins.",
    "attacked": "The Hero falls to an attack, and Evil wins.",
    "terrified": "The Hero gives in to fear, and Evil wins.",
    "worn_down": "The Hero has nothing left, and Evil wins.",
    "out_of_time": "The last round is over, and Evil wins.",
}


def sentence(variant: Variant, event: Event) -> str:
    """It is empty for an event that says nothing new."""
    return SENTENCES[event.kind](variant, event)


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


def _sighted(variant: Variant, cell: int, seen: Sighting, before: Sighting | None) -> str:
    where = bearing(cell).capitalize()
    if before is None:
        return f"{where}: {', '.join(_layout(seen) + _contents(seen))}."
    if _contents(before) == _contents(seen):
        return ""
    return f"{where}, now: {', '.join(_contents(seen)) or 'dark and empty'}."


def _chapter(variant: Variant, number: int, character: int, rooms: list[int]) -> str:
    missions = [
        f"{printed.COLOURS[colour]}, {variant.missions[colour][room].title} ({room_name(room)})"
        for colour, room in enumerate(rooms)
    ]
    heading = f"Scenario {number + 1}. " if variant.is_campaign() else ""
    hero = title(variant.characters[character].name)
    return f"{heading}The Hero is the {hero}. The missions: {'; '.join(missions)}."


def _turn(variant: Variant, number: int, turn: int, rounds_left: int, adrenaline: int) -> str:
    mode = f"Nightmare mode is {rounds_left} away" if rounds_left else "It is nightmare mode"
    news = f" {mode}, and the Hero has {adrenaline} adrenaline." if turn == 1 else ""
    return f"Round {number}, turn {turn}.{news}"


def _clue(variant: Variant, room: int, clue: Clue) -> str:
    way = "" if clue.direction == NONE else f", setting off {DIRECTIONS[clue.direction]}"
    return f"The {room_name(room)} room is {'about ' * clue.jammed}{clue.distance} away{way}."


def _dice(faces: list[int], hits: int) -> str:
    rolled = ", ".join(printed.FACES[face] for face in faces) or "no dice"
    return f"{rolled}: {hits} {'hit' if hits == 1 else 'hits'}"


def _attacked(
    variant: Variant, who: Glimpse, is_opportunity: bool, faces: list[int], hits: int
) -> str:
    verb = "makes an opportunity attack" if is_opportunity else "attacks"
    return f"The {creature_name(who)} {verb} ({_dice(faces, hits)})."


def _frightened(variant: Variant, who: Glimpse, fear: int, is_brave: bool) -> str:
    return f"The Hero meets a {creature_name(who)}: fear {fear}{', less 1 for Bravery' * is_brave}."


def _evil(variant: Variant, seat: int) -> str:
    return "Evil" if variant.evil_seats == 1 else f"Evil (alien_{seat - 1})"


def _played(variant: Variant, seat: int, number: int, in_danger: bool) -> str:
    card = variant.cards[number]
    danger = f"; with danger, {effects_text(card.danger)}" if in_danger and card.danger else ""
    return f"{_evil(variant, seat)} plays {title(card.name)}: {card_text(card)}{danger}."


def _charges(variant: Variant, item: int, left: int) -> str:
    name = title(variant.items[item].name)
    return f"The {name} has {left} left." if left else f"The {name} is used up."


def _learnt(variant: Variant, ability: int, experience: int) -> str:
    verb = "unlocks" if experience == printed.MASTERY else "gains experience in"
    return f"The Hero {verb} {printed.ABILITIES[ability]}."


def _ended(variant: Variant, outcome: Outcome) -> str:
    return ENDINGS[outcome.cause] + f" Mission points: {outcome.points}." * variant.is_campaign()


def _crept(variant: Variant, token: int, start: int, stop: int) -> str:
    deed = "stays in" if start == stop else f"goes from {sector_name(start)} to"
    return f"In secret: {token_name(token)} {deed} {sector_name(stop)}."


def _decks(variant: Variant, decks: list[int]) -> str:
    return f"Evil takes the {_deck(variant, decks[0])} and {_deck(variant, decks[1])} decks."


def _deck(variant: Variant, deck: int) -> str:
    return title(variant.deck_names[deck])


def _card(variant: Variant, card: int) -> str:
    return title(variant.cards[card].name)


def _scanned(variant: Variant, counts: list[int]) -> str:
    return "The scan finds {} north, {} east, {} south and {} west.".format(*counts)


def _chose(variant: Variant, prompt: Prompt, action: int) -> str:
    return f"The Hero chooses to {choice_name(variant, prompt, action)}."


def _announced(variant: Variant, action: int) -> str:
    return f"The Hero is about to {turn_action_name(variant, [], action)}."


def _locating(variant: Variant, first: int, second: int) -> str:
    return f"The Hero is about to locate {room_name(first)} and {room_name(second)}."


def _aimed(variant: Variant, cell: int, who: Glimpse) -> str:
    return f"He aims at the {creature_state(who)}, {bearing(cell)}."


def _moved(variant: Variant, direction: int, by_stair: bool) -> str:
    return "The Hero takes the stair." if by_stair else f"The Hero moves {DIRECTIONS[direction]}."


def _tracks(variant: Variant, life: int, self_control: int) -> str:
    return f"The Hero has {life} life and {self_control} self-control."


def _ally(variant: Variant, character: int) -> str:
    return f"The {title(variant.characters[character].name)} lends a hand."


def _final_started(variant: Variant, room: int, rounds_left: int) -> str:
    mode = f"Nightmare mode is {rounds_left} away."
    return f"The final mission starts: find the {room_name(room)} room. {mode}"


def _branch(variant: Variant, card: int, branch: int) -> str:
    return f"Evil's choice: {effects_text(variant.cards[card].branches[branch])}."


def _swapped(variant: Variant, first: int, second: int) -> str:
    return f"In secret: {room_name(first)} and {room_name(second)} are swapped."


def _drew(variant: Variant, seat: int, deck: int) -> str:
    """A seat with no team-mates is told only the card itself."""
    if variant.evil_seats == 1:
        return ""
    return f"In secret: alien_{seat - 1} draws from {_deck(variant, deck)}."


def _spawned(variant: Variant, token: int, sector: int) -> str:
    return f"In secret: {token_name(token)} appears in {sector_name(sector)}."


def _mined(variant: Variant, token: int, sector: int) -> str:
    return f"In secret: {token_name(token)} sets off the mine in {sector_name(sector)}."


def _says(
    kind: EventKind[*Facts], words: Callable[[Variant, *Facts], str]
) -> tuple[object, Callable[[Variant, Event], str]]:
    """A row of the table, in which mypy checks that the words take the facts of the kind."""
    return kind, lambda variant, event: words(variant, *kind.facts_of(event))


SENTENCES = dict(
    [
        # The course of the game
        _says(events.CHAPTER, _chapter),
        _says(events.DECKS, _decks),
        _says(events.TURN, _turn),
        _says(events.WORKED, lambda _, done, work: f"The Hero has done {done} of {work} work."),
        _says(events.MISSION_DONE, lambda _, colour: f"The {COLOURS[colour]} mission is done."),
        _says(events.FINAL_STARTED, _final_started),
        _says(events.ENDED, _ended),
        # What the Hero sees and hears
        _says(events.SIGHTED, _sighted),
        _says(
            events.FADED, lambda _, cells: f"{len(cells)} of the revealed sectors are hidden again."
        ),
        _says(events.NOISE, lambda _, way: f"A noise comes from the {DIRECTIONS[way]}."),
        _says(events.CLUE, _clue),
        _says(events.SCANNED, _scanned),
        _says(events.SWITCHED, lambda _, cell: "The circuit lights up."),
        _says(events.ALL_LIT, lambda _: "Every circuit lights up."),
        _says(events.ALL_DARK, lambda _: "The lights go out, but for the Hero's sector."),
        # What he does, and what is done to him
        _says(events.CHOSE, _chose),
        _says(events.ANNOUNCED, _announced),
        _says(events.LOCATING, _locating),
        _says(events.AIMED, _aimed),
        _says(events.CANCELLED, lambda _: "The action is lost."),
        _says(events.MOVED, _moved),
        _says(events.FOUGHT, lambda _, faces, hits: f"The Hero rolls {_dice(faces, hits)}."),
        _says(events.MISSED, lambda _: "The target is gone."),
        _says(events.KILLED, lambda _, glimpse: f"The {creature_name(glimpse)} dies."),
        _says(events.BOSS_DEAD, lambda _: "The boss is dead."),
        _says(events.LEARNT, _learnt),
        _says(events.ATTACKED, _attacked),
        _says(events.FRIGHTENED, _frightened),
        _says(events.TRACKS, _tracks),
        _says(events.ADRENALINE, lambda _, adrenaline: f"The Hero has {adrenaline} adrenaline."),
        _says(
            events.FOUND,
            lambda variant, item: f"The Hero gets the {title(variant.items[item].name)}.",
        ),
        _says(events.CHARGES, _charges),
        _says(events.ALLY, _ally),
        # What Evil does in the open
        _says(events.PLAYED, _played),
        _says(
            events.PLAYED_FACE_DOWN,
            lambda variant, seat: f"{_evil(variant, seat)} plays a card face down.",
        ),
        _says(events.BRANCH, _branch),
        _says(events.DANGER_DUE, lambda _, tokens: f"Evil may place {tokens} danger."),
        _says(events.SLOTS_CLEARED, lambda _: "The reaction slots are cleared."),
        # Behind the screen
        _says(
            events.STATION, lambda _, station, rooms: f"In secret: {station_text(station, rooms)}"
        ),
        _says(events.SWAPPED, _swapped),
        _says(
            events.STARTED,
            lambda _, sector: f"In secret: the Hero starts in {sector_name(sector)}.",
        ),
        _says(
            events.FIRST_DECK,
            lambda variant, deck: f"In secret: the first deck is {_deck(variant, deck)}.",
        ),
        _says(events.DREW, _drew),
        _says(
            events.DREW_CARD, lambda variant, card: f"In secret: you draw {_card(variant, card)}."
        ),
        _says(events.BURNT, lambda variant, card: f"In secret: it is {_card(variant, card)}."),
        _says(events.PICKED, lambda _, token: f"In secret: {token_name(token)} is chosen."),
        _says(events.SPAWNED, _spawned),
        _says(events.CREPT, _crept),
        _says(events.REMOVED, lambda _, token: f"In secret: {token_name(token)} is removed."),
        _says(
            events.ENDANGERED,
            lambda _, sector: f"In secret: danger is placed in {sector_name(sector)}.",
        ),
        _says(events.DARKENED, lambda _, sector: f"In secret: {sector_name(sector)} is dark."),
        _says(events.MINED, _mined),
        _says(events.SABOTAGED, lambda _, tokens: f"In secret: there is now {tokens} sabotage."),
    ]
)
