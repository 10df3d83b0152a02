"""All that a seat has seen of a battle, as the lines that the browser tells and acts out."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter
from typing import Literal, NamedTuple

from xenogym.envs.aliens1989.display import rolls, verdicts, words
from xenogym.envs.aliens1989.display.motions import Setting, Stage
from xenogym.envs.aliens1989.model.components import Control, Creature
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules import ending
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.core.engine.sentinels import NOWHERE, SPECTATOR
from xenogym.envs.core.engine.sides import LOSS, WIN
from xenogym.envs.drawing.table import Die, Line
from xenogym.envs.drawing.wording import counted


def _kinds(names: str) -> set[EventKind]:
    return {EventKind[name] for name in names.split()}


# What an attack's own line has said, and what only repeats a question
UNTOLD = _kinds("IN_COMBAT DROP_ROLLED")
MINOR = _kinds(
    "PLACED NEXT_IN_ORDER STEPPED ALIEN_MOVED APPEARED RECALLED CONTACTS WEAPON_TAKEN WORKED "
    "COCKED UNLOADED DECLARED COUNTDOWN RUNNING"
)
TRIUMPHS = _kinds("ESCAPED DOOR_OPENED DUCTS_FOUND CAPTIVES_REACHED CUT_LOOSE SHIP_SAVED WENT_UP")
DISASTERS = verdicts.DEATHS | _kinds("ATTACHED DOOR_BROKEN QUEEN_ROUSED SHIP_CRASHED")
KEY = TRIUMPHS | DISASTERS | _kinds("ROOM_HAS_QUEEN DOOR_SEALED WENT_HOME EJECTED")
INJURIES = _kinds("WOUNDED INCAPACITATED DIED ATTACHED")
GOOD = TRIUMPHS | _kinds("KILLED QUEEN_HIT PUSHED STUNNED WAY_FOUND DROPPED_IN_FIRE")
BAD = DISASTERS | INJURIES | _kinds("LEAPT GRABBED WAVE GUARDS_WOKEN WRONG_WAY")
DOOMS = _kinds("ATTACHED COCOONED_TOO_LATE")
FACTS = attrgetter(
    "kind", "marine", "square", "number", "roll", "which", "other_square", "creature", "contacts"
)


class Reader(NamedTuple):
    variant: Variant
    seat: int

    def tone(self, is_good: bool, is_bad: bool) -> Literal["good", "bad", ""]:
        """From what the news is for the Marines."""
        if self.seat == SPECTATOR or is_good == is_bad:
            return ""
        return "good" if is_good != (self.seat == self.variant.alien_seat) else "bad"


@dataclass(frozen=True)
class Turn:
    """Two are equal if their events say the same, so that a turn is worded only once."""

    facts: tuple[object, ...]
    events: list[Event] = field(compare=False)


def story(known: Knowledge, seen: list[Event]) -> list[Line]:
    variant, public = known.variant, known.public
    reader, lines, doomed = Reader(variant, known.seat), list[Line](), set[int]()
    battles = _split(seen, {EventKind.BATTLE, EventKind.WENT_HOME})
    is_cleared = public.turn > 0 and not any(map(known.is_on_map, known.marines))
    for events in battles:
        setting = Setting(events[0].which, (NOWHERE,) * len(variant.cards))
        for turn in _split(events, {EventKind.BATTLE, EventKind.TURN, EventKind.WENT_HOME}):
            told, setting = _tell_turn(reader, setting, Turn(tuple(map(FACTS, turn)), turn))
            lines += told
        is_over = events is not battles[-1] or is_cleared
        if variant.campaign and is_over and events[0].kind is EventKind.BATTLE:
            doomed |= {event.marine for event in events if event.kind in DOOMS}
            outcome, headline, text = verdicts.battle_result(variant, events, doomed)
            tone = reader.tone(outcome == WIN, outcome == LOSS)
            lines.append(Line(text, "key", tone, headline=headline, clears_board=True))
    if public.over:
        outcome = ending.marines_outcome(known)
        lines.append(
            Line(verdicts.reason(known), "key", reader.tone(outcome == WIN, outcome == LOSS))
        )
    return lines


def _split(events: list[Event], openers: set[EventKind]) -> list[list[Event]]:
    firsts = [index for index, event in enumerate(events) if event.kind in openers]
    return [events[first:last] for first, last in pairwise([*firsts, len(events)])]


@lru_cache(1024)
def _tell_turn(reader: Reader, setting: Setting, turn: Turn) -> tuple[list[Line], Setting]:
    variant, events = reader.variant, turn.events
    is_blind = variant.fog and variant.control is Control.HIVE and reader.seat == variant.alien_seat
    stage = Stage(variant, setting, is_blind and not variant.maps[setting.part].is_ship)
    # A spectator sees the pieces themselves, so needs nobody's contacts.
    untold = UNTOLD | {EventKind.CONTACTS} if reader.seat == SPECTATOR else UNTOLD
    lines = [
        _line(reader, stage, setting.part, events, index)
        for index, event in enumerate(events)
        if event.kind not in untold
    ]
    return lines, stage.setting()


def _line(reader: Reader, stage: Stage, part: int, events: list[Event], index: int) -> Line:
    variant, event = reader.variant, events[index]
    kind, grid, motions = event.kind, variant.maps[part].open, stage.play(event)
    if kind is EventKind.BATTLE:
        return Line(words.title(variant, part), "heading")
    if kind in rolls.ROLLS:
        # An injury is recorded with its roll, so looking ahead for one changes no earlier line.
        after = events[index + 1 : index + 2]
        is_harmful = any(one.kind in INJURIES and one.marine == event.marine for one in after)
        text, is_hit = rolls.told(variant, grid, event, events[index - 1].kind, is_harmful)
        return Line(text, dice=[Die(str(event.roll), is_hit)], motions=motions)
    return Line(
        _sentence(variant, grid, event),
        _weight(variant, event),
        reader.tone(kind in GOOD, kind in BAD),
        motions=motions,
        headline=_headline(reader, event),
    )


def _sentence(variant: Variant, grid: Grid, event: Event) -> str:
    if _starts_the_countdown(variant, event):
        return f"The reactor is critical. It will explode in {event.number} turns."
    if event.kind is EventKind.AMMO_CHECKED:
        name = variant.cards[event.marine].name
        return f"{name} checks, and has {counted(event.number, 'shot')} left."
    if event.kind is EventKind.NUKED:
        return f"The squad drops {counted(event.number, 'nuke')} on the site from orbit."
    return words.sentence(variant, grid, event)


def _starts_the_countdown(variant: Variant, event: Event) -> bool:
    return event.kind is EventKind.COUNTDOWN and event.number == variant.expansion.critical_damage


def _weight(variant: Variant, event: Event) -> Literal["minor", "plain", "key", "heading"]:
    """Common Aliens die by the dozen, which would bury the other marks on a timeline."""
    kind = event.kind
    is_trophy = kind is EventKind.KILLED and event.creature is not Creature.ALIEN
    if kind in KEY or is_trophy or _starts_the_countdown(variant, event):
        return "key"
    return "heading" if kind is EventKind.TURN else "minor" if kind in MINOR else "plain"


def _headline(reader: Reader, event: Event) -> str:
    """Only a seat that is one Marine has a fate of its own."""
    variant, kind = reader.variant, event.kind
    number = variant.burke if kind is EventKind.BURKE_LOST else event.marine
    if not variant.per_marine or number != reader.seat:
        return ""
    fates = {EventKind.ESCAPED: "You are out", EventKind.ATTACHED: "You are doomed"}
    return "You are lost" if kind in verdicts.DEATHS else fates.get(kind, "")
