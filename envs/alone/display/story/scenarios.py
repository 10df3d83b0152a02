"""All that a seat has seen happen, as the lines of the table's story."""

from functools import lru_cache

from xenogym.envs.alone.display.floors import cell_centres
from xenogym.envs.alone.display.story.evil_lines import EvilLines
from xenogym.envs.alone.display.story.hero_lines import HeroLines
from xenogym.envs.alone.display.story.narrator import Narrator
from xenogym.envs.alone.display.story.stage import Stage
from xenogym.envs.alone.model.geometry import cell_beyond
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.events import Event
from xenogym.envs.alone.rules.knowledge import HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.public import Outcome
from xenogym.envs.drawing.table import Line


def story(known: Knowledge, told: list[Event], seat: int | None) -> list[Line]:
    """`told` holds only the events that are for this seat. A spectator's seat is None."""
    *earlier, latest = _scenarios(_kept(known, told))
    outcomes = tuple(known.public.outcomes)
    first = len(outcomes) - len(earlier) - known.public.is_over()
    lines: list[Line] = []
    for number, scenario in enumerate(earlier, first):
        lines += _finished(known.variant, seat, outcomes[: number + 1], scenario)
    stage = Stage()
    if isinstance(known, HeroKnowledge):
        stage = Stage(cell_centres(known), _start(known, latest))
    return lines + _tell(Narrator(known.variant, seat, latest, stage), outcomes)


def _kept(known: Knowledge, told: list[Event]) -> list[Event]:
    """Without notes, the story forgets the deal too, so that it only ever loses its start."""
    kept = known.remembered(told)
    if len(kept) == len(told):
        return kept
    return kept[next(index for index, event in enumerate(kept) if event.kind is events.TURN) :]


def _scenarios(told: list[Event]) -> list[tuple[Event, ...]]:
    starts = [index for index, event in enumerate(told) if index and event.kind is events.CHAPTER]
    return [tuple(told[start:stop]) for start, stop in zip([0, *starts], [*starts, len(told)])]


@lru_cache(maxsize=64)
def _finished(
    variant: Variant, seat: int | None, outcomes: tuple[Outcome, ...], told: tuple[Event, ...]
) -> list[Line]:
    """A campaign is too long to tell afresh at every move."""
    return _tell(Narrator(variant, seat, told, Stage()), outcomes)


def _tell(narrator: Narrator, outcomes: tuple[Outcome, ...]) -> list[Line]:
    return narrator.tell(HeroLines(narrator, outcomes).tellers() | EvilLines(narrator).tellers())


def _start(known: HeroKnowledge, told: tuple[Event, ...]) -> int:
    """The cell in which he was before these events, found by retracing his steps."""
    cell = known.notebook.here
    for event in reversed(told):
        if event.kind is events.MOVED:
            direction, by_stair = events.MOVED.facts_of(event)
            cell = cell_beyond(cell, direction ^ 2, by_stair)
    return cell
