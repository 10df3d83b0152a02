"""The features of moving, pushing and picking an Alien."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis import alien_analysis
from xenogym.envs.aliens1989.analysis.alien_analysis import End, ends_on
from xenogym.envs.aliens1989.encoding import layouts
from xenogym.envs.aliens1989.encoding.marine_features import write_creature
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.close_combat import push_targets
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.parts.graph import FAR

PACK_RANGE: Final = 3
FULL_EXPOSURE: Final = 4.0  # in hits


def write_step(
    known: Knowledge, here: End, ends: list[End], action: i64, writer: ObservationWriter
) -> None:
    """`here` is the square that the action leads to, and `ends` are all those in reach."""
    writer.flag(layouts.STEPS, action != actions.END)
    write_creature(known.moving_alien(), writer)
    _end(here, writer)
    onward = [] if action == actions.END else alien_analysis.still_open(known, here.square, ends)
    _onward(known, onward or [here], writer)
    _pack(known, here.square, writer)


def write_push(known: Knowledge, action: i64, writer: ObservationWriter) -> None:
    if action != actions.END:
        writer.flag(layouts.STEPS)
        _end(ends_on(known, [push_targets(known)[action - actions.STEP]])[0], writer)


def write_pick(known: Knowledge, index: i64, writer: ObservationWriter) -> None:
    square, is_drop = alien_analysis.chosen_square(known, index), known.prompt is Prompt.DROP
    ends = ends_on(known, known.alien_grid.within(square, 1 if is_drop else 0))
    writer.flag(layouts.PICKS)
    _end(ends[0], writer)
    if is_drop:
        _onward(known, ends, writer)
        _pack(known, square, writer)


def _end(end: End, writer: ObservationWriter) -> None:
    writer.count(layouts.GAP, end.gap)
    writer.fraction(layouts.EXPOSURE, end.exposure / FULL_EXPOSURE)
    writer.count(layouts.BESIDE, end.beside)
    writer.fraction(layouts.WORTH, end.prize)


def _onward(known: Knowledge, onward: list[End], writer: ObservationWriter) -> None:
    """The best that the Alien could still make of its move."""
    reach, prize = known.variant.alien_actions, 0.0
    least_gap = hiding = i64(FAR)
    cover = rescue = FULL_EXPOSURE
    for end in onward:
        prize, least_gap = max(prize, end.prize), min(least_gap, end.gap)
        if end.gap <= reach:
            cover = min(cover, end.exposure)
        if end.exposure == 0.0:
            hiding = min(hiding, end.gap)
        if end.prize > 0.0:
            rescue = min(rescue, end.exposure)
    writer.fraction(layouts.WORTH, prize)
    writer.count(layouts.LEAST_GAP, least_gap)
    writer.fraction(layouts.COVER, cover / FULL_EXPOSURE)
    writer.count(layouts.HIDING, hiding)
    writer.fraction(layouts.RESCUE, rescue / FULL_EXPOSURE)


def _pack(known: Knowledge, square: i64, writer: ObservationWriter) -> None:
    """Where an Alien on `square` stands among the others, and against the first Marine."""
    ranges, to_exit = known.grid.ranges_from(square), known.map.to_exit
    near_by = sum(ranges[alien.square] <= PACK_RANGE for alien in known.aliens)
    writer.count(layouts.PACK, near_by - int(known.prompt is Prompt.ALIEN_STEP))
    first: i64 = NONE
    for marine in known.marines:
        if known.is_fighting(marine) and (first == NONE or to_exit[marine.square] < first):
            first = to_exit[marine.square]
    writer.fraction(layouts.AHEAD, 0.5 + float(max(first, 0) - to_exit[square]) / 32.0)
