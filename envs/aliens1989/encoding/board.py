"""The board of a battle, as a seat knows it: the Marines, the slots and the windows."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.encoding import board_layouts
from xenogym.envs.aliens1989.encoding.expansion_observation import write_expansion_board
from xenogym.envs.aliens1989.encoding.planes import Frame
from xenogym.envs.aliens1989.encoding.window import Windows, write_expansion_planes, write_planes
from xenogym.envs.aliens1989.model.actions import MOST_AIM
from xenogym.envs.aliens1989.model.components import Health, Hold, weapon_index
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.rules.aiming import Targets, slots_of
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter

NO_OFFSET: Final = 32  # what an offset of 0 is written as

STATES_IN_COMBAT: Final = board_layouts.STATES.column("in_combat")
STATES_GRABBED: Final = board_layouts.STATES.column("grabbed")
STATES_CARRYING: Final = board_layouts.STATES.column("carrying")
STATES_OUT: Final = board_layouts.STATES.column("out")
ARMS_HAND_GRENADE: Final = board_layouts.ARMS.column("hand_grenade")


def write_board(analysis: Analysis, windows: Windows, writer: ObservationWriter) -> None:
    known = analysis.known
    _write_squad(known, writer)
    if known.is_activation():
        _write_slot_offsets(known, writer)
    window = windows.on_focus(known) if writer.derives else None
    if window is not None:
        write_planes(analysis, window, writer)
        _write_offsets(known, window.frame, writer)
        if known.is_activation():
            _write_slot_odds(analysis, writer)
    if known.variant.expanded:
        writer.next_row(board_layouts.BOARD)
        write_expansion_board(known, writer)
        if window is not None:
            write_expansion_planes(known, window, writer)


def _write_squad(known: Knowledge, writer: ObservationWriter) -> None:
    """What every Marine has is stored straight into the writer's bytes, which is quicker."""
    data, start = writer.data, writer.start
    states, arms = start + board_layouts.STATES.offset, start + board_layouts.ARMS.offset
    for marine in known.marines:
        number, weapon = marine.number, marine.weapon
        data[states + number * STATES_OUT.stride + _health_column(marine.health)] = 1
        if weapon is not None:
            data[arms + number * ARMS_HAND_GRENADE.stride + weapon_index(weapon)] = 1
        _write_rare_facts(marine, writer)
    order = start + board_layouts.ORDER.offset
    for place, number in enumerate(known.public.order):
        data[order + number] = place + 1


def _write_rare_facts(marine: Marine, writer: ObservationWriter) -> None:
    number = marine.number
    if marine.hold is not Hold.FREE:
        writer.count(STATES_GRABBED if marine.hold is Hold.GRABBED else STATES_IN_COMBAT, 1, number)
    if marine.carrying != NOBODY:
        writer.count(STATES_CARRYING, 1, number)
    if marine.carried:
        writer.count(board_layouts.CARRIED, 1, number)
    if marine.escaped:
        writer.count(STATES_OUT, 1, number)
    if marine.has_grenade:
        writer.count(ARMS_HAND_GRENADE, 1, number)


def _health_column(health: Health) -> i64:
    """These are the first four columns of `states`."""
    if health is Health.HEALTHY or health is Health.WOUNDED:
        return 0 if health is Health.HEALTHY else 1
    return 2 if health is Health.INCAPACITATED else 3


def _write_offsets(known: Knowledge, frame: Frame, writer: ObservationWriter) -> None:
    data, first = writer.data, writer.start + board_layouts.OFFSETS.offset
    column, row = frame.left + board_layouts.RADIUS, frame.top + board_layouts.RADIUS
    for marine in known.marines:
        if marine.square != NOWHERE:
            data[first] = _offset(known.grid.columns[marine.square] - column)
            data[first + 1] = _offset(known.grid.rows[marine.square] - row)
        first += 2


def _write_slot_offsets(known: Knowledge, writer: ObservationWriter) -> None:
    grid, here = known.grid, known.acting_marine().square
    data, first = writer.data, writer.start + board_layouts.SLOT_OFFSETS.offset
    for alien in slots_of(known):
        data[first] = _offset(grid.columns[alien.square] - grid.columns[here])
        data[first + 1] = _offset(grid.rows[alien.square] - grid.rows[here])
        first += 2


def _offset(squares: i64) -> i64:
    """It is never 0, which stands for an unknown square."""
    return min(max(squares + NO_OFFSET, 1), 2 * NO_OFFSET)


def _write_slot_odds(analysis: Analysis, writer: ObservationWriter) -> None:
    known, targets, posts = analysis.known, analysis.targets(), analysis.squad().posts
    for slot in range(i64(len(targets.slots))):
        alien = targets.slots[slot]
        ranges = known.grid.ranges_from(alien.square)
        for square in posts:
            if ranges[square] <= 1 and known.grid.sees(alien.square, square):
                writer.add_one(board_layouts.SLOT_ACID, slot)
        if not targets.is_beyond_range(alien):
            _write_chances(targets, slot, writer)


def _write_chances(targets: Targets, slot: i64, writer: ObservationWriter) -> None:
    for column in range(i64(MOST_AIM)):
        if (needed := targets.needed(targets.slots[slot], column + 1)) >= 0:
            writer.fraction(board_layouts.SLOT_ODDS, kill_chance(needed), slot * MOST_AIM + column)
