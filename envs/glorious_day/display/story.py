"""The log as a story: its missions and rounds, and which teller has each kind of event."""

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.drawing.table import Line
from xenogym.envs.drawing.wording import capital
from xenogym.envs.glorious_day.display.names import listed, names
from xenogym.envs.glorious_day.display.narration import alien_story, squad_story
from xenogym.envs.glorious_day.display.narration.narrator import Narrator, Teller
from xenogym.envs.glorious_day.display.verdicts import those_out
from xenogym.envs.glorious_day.model.components import Goal
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.events import Event, EventKind

ALIENS_TURN = Line("The Aliens' turn", "heading")
# The log does not mark the start of the Alien phase, but only that phase has these.
ALIENS_DOING = (
    EventKind.ALIEN_MOVED,
    EventKind.SPEED,
    EventKind.ATTACKED,
    EventKind.TRACKER,
    EventKind.CAPTURED,
    EventKind.HELD,
    EventKind.HUNTED,
)
UNTOLD = (EventKind.GOES_FIRST, EventKind.OFFERED)
ROUTINE = (
    EventKind.AIMED,
    EventKind.RESTED,
    EventKind.DISCARDED,
    EventKind.RETURNED,
    EventKind.REMOVED,
    EventKind.THREAT,
)


def story(variant: Variant, reader: int, log: list[Event]) -> list[Line]:
    """`log` is the events as the reader saw them."""
    told, lines = Narrator(variant, reader, log, TELLERS), []
    while told.untold:
        if not told.is_aliens_turn and told.untold[-1].kind in ALIENS_DOING:
            told.is_aliens_turn = True
            lines.append(ALIENS_TURN)
        if line := told.tell_next():
            lines.append(line)
    return lines


def _mission(told: Narrator, event: Event) -> Line:
    told.board.begin_mission(event.number)
    told.losses, told.gun_answers, told.is_tracking = [], 0, False
    return Line(f"Mission: {told.public.map.title}", "heading")


def _round(told: Narrator, event: Event) -> Line:
    told.public.mission.round = event.number
    told.is_aliens_turn = told.is_tracking = False
    told.quarry = NOBODY
    return Line(f"Round {event.number}", "heading")


def _gun_placed(told: Narrator, event: Event) -> Line:
    told.board.place_gun(told.gun_answers // 2, event.square, event.number)
    told.gun_answers += 1
    return Line(told.sentence(event), "minor")


def _declined(told: Narrator, event: Event) -> None:
    told.gun_answers += 2


def _ended(told: Narrator, event: Event) -> Line:
    public, is_won = told.public, event.kind is EventKind.WON
    result, title = f"the squad has {'won' if is_won else 'lost'}", public.map.title
    text = f"In round {public.mission.round}, {result} the mission {title}."
    if public.map.goal is not Goal.HUNT:
        text += f" {capital(names(public, those_out(public)))} got out."
    text += f" It lost {listed(told.losses)}."
    headline = f"{title}: {result}" * told.variant.campaign
    return Line(text, "key", told.tone(is_won), headline=headline, clears_board=bool(headline))


TELLERS: dict[EventKind, Teller] = {
    **dict.fromkeys(EventKind, lambda told, event: Line(told.sentence(event))),
    **dict.fromkeys(ROUTINE, lambda told, event: Line(told.sentence(event), "minor")),
    **dict.fromkeys(UNTOLD, lambda told, event: None),
    **squad_story.TELLERS,
    **alien_story.TELLERS,
    EventKind.CRATE: lambda told, event: Line(told.sentence(event), "key", told.tone(True)),
    EventKind.MISSION: _mission,
    EventKind.ROUND: _round,
    EventKind.GUN_PLACED: _gun_placed,
    EventKind.DECLINED: _declined,
    EventKind.WON: _ended,
    EventKind.LOST: _ended,
}
