"""The pieces on the boards as rows of `raw`, where `flat` has a plane for each kind.

They go straight into the writer's bytes, since a call into the core for each would take three times
as long.
"""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.glorious_day.encoding import evidence_layouts as layouts
from xenogym.envs.glorious_day.model.components import NAMES, SIDE, Prompt
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.public import Public

TRUE: Final = SIDE  # This is the `high` of every table here.


def write_pieces(known: Knowledge, writer: ObservationWriter) -> None:
    _write_hostiles(known, writer)
    _write_tokens(known.public, writer)
    if known.public.mission.barricaded_doors:
        _write_barred_doors(known.public, writer)


def site_rows(mission_map: MissionMap) -> bytearray:
    """The values of `sites`, which never change."""
    starts = mission_map.start + [NOWHERE] * (len(NAMES) - len(mission_map.start))
    squares = [mission_map.exit, mission_map.computer, *starts, *mission_map.tunnel_sites]
    rows = bytearray(2 * len(squares))
    for index, square in enumerate(squares):
        if square != NOWHERE:
            _write_square(rows, 2 * index, square)
    return rows


def _first_row(table: Piece, writer: ObservationWriter) -> int:
    return int(writer.start + table.offset)


def _write_square(data: bytearray, row: int, square: i64) -> None:
    data[row], data[row + 1] = square % SIDE + 1, square // SIDE + 1


def _write_hostiles(known: Knowledge, writer: ObservationWriter) -> None:
    """In the order of the table's columns."""
    data, row, turn = writer.data, _first_row(layouts.HOSTILES, writer), known.public.turn
    just_hit = turn.burst_target if turn.prompt is Prompt.BURST else i64(NONE)
    for figure in known.public.figures:
        _write_square(data, row, figure.square)
        data[row + 2] = min(max(known.size(figure), 0), SIDE)
        if figure.blip:
            data[row + 3] = TRUE
        if figure.facehugger:
            data[row + 4] = TRUE
        if figure.due:
            data[row + 5] = TRUE
        if figure.number == turn.attacker or figure.number == turn.ordered_alien:
            data[row + 6] = TRUE
        if figure.number == just_hit:
            data[row + 7] = TRUE
        row += 8


def _write_tokens(public: Public, writer: ObservationWriter) -> None:
    data, mission = writer.data, public.mission
    row = _first_row(layouts.ENTRIES, writer)
    for entry in mission.entries:
        _write_square(data, row, entry)
        if mission.barricaded_entries and entry in mission.barricaded_entries:
            data[row + 2] = TRUE
        row += 3
    row = _first_row(layouts.MISSION_BLIPS, writer)
    for square in public.map.mission_blips:
        if any(left == square for left in mission.mission_blips):
            _write_square(data, row, square)
            if mission.located and square in mission.located:
                data[row + 2] = TRUE
        row += 3
    for index, crate in enumerate(mission.crates):
        _write_square(data, _first_row(layouts.CRATES, writer) + 2 * index, crate)
    for index, gun in enumerate(mission.guns):
        row = _first_row(layouts.SENTRY_GUNS, writer) + 3 * index
        _write_square(data, row, gun)
        data[row + 2] = mission.facings[index] + 1


def _write_barred_doors(public: Public, writer: ObservationWriter) -> None:
    data, row = writer.data, _first_row(layouts.BARRED_DOORS, writer)
    for door in range(i64(len(public.grid.doors))):
        if public.is_barricaded(door):
            first, second = public.grid.sides_of(door)
            _write_square(data, row, first)
            if second == first + SIDE:
                data[row + 2] = TRUE
            row += 3
