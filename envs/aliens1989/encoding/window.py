"""The planes of `flat`, which show the squares around the piece that is acting."""

from typing import Final, final

from librt.strings import BytesWriter, write_i64_le
from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.analysis.goals import steps_to_goal
from xenogym.envs.aliens1989.encoding import board_layouts
from xenogym.envs.aliens1989.encoding.board_layouts import RADIUS, SIDE
from xenogym.envs.aliens1989.encoding.planes import (
    Frame,
    Planes,
    mark_base,
    mark_expansion,
    planes_of,
)
from xenogym.envs.aliens1989.model.battle_map import BattleMap
from xenogym.envs.aliens1989.model.components import Hold, Terrain
from xenogym.envs.aliens1989.model.grid import LONGEST_MOVE, Grid
from xenogym.envs.aliens1989.model.lair_plan import ROOMS
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.alien_moves import full_move
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.core.engine.layout import FULL, Piece
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter

AREA: Final = SIDE * SIDE
# For each eight bits, a word whose eight bytes are those bits
SPREAD: Final = vec[i64](
    [sum((bits >> bit & 1) << 8 * bit for bit in range(8)) for bits in range(256)]
)

PLANES: Final = Planes(
    planes_of(board_layouts.ALIEN_MAP, board_layouts.CREATURES)
    | planes_of(board_layouts.HAZARDS, board_layouts.COUNTERS)
    | {"grenade": board_layouts.BLASTS, "unsolved": board_layouts.UNSOLVED}
)
MARINES_UNDER_ATTACK: Final = board_layouts.MARINES.plane("under_attack")
MARINES_FREE: Final = board_layouts.MARINES.plane("free")
MARINES_LYING: Final = board_layouts.MARINES.plane("lying")
HAZARDS_UNENTERED_ROOM: Final = board_layouts.HAZARDS.plane("unentered_room")


@final
class Window:
    """The squares around one centre, with the planes that depend on nothing but the map."""

    def __init__(self, battle_map: BattleMap, grid: Grid, centre: i64) -> None:
        left, top = grid.columns[centre] - RADIUS, grid.rows[centre] - RADIUS
        squares = vec[i16]([0] * AREA)
        for index in range(len(squares)):
            squares[index] = i16(grid.at(left + index % SIDE, top + index // SIDE))
        self.frame = Frame(grid, left, top, SIDE, SIDE)
        self.squares = squares
        """The square at each index of a plane, or NOWHERE."""
        self.ground = _ground(battle_map, grid, centre, squares)
        self.path = _steps(battle_map.to_exit, squares, board_layouts.PATH.high)
        self.ambushes: dict[tuple[str, ...], bytearray] = {}
        """The `ambush` plane, by the colours of the Aliens that the chart brings."""


@final
class Windows:
    """The window on each square of a variant's maps, made when it is first wanted."""

    def __init__(self, variant: Variant) -> None:
        self._size: i64 = max([int(battle_map.open.size) for battle_map in variant.maps])
        self._windows: list[Window | None] = [None] * (2 * len(variant.maps) * self._size)

    def on_focus(self, known: Knowledge) -> Window:
        centre, is_shut = known.focus(), known.grid is not known.map.open
        index = (2 * known.public.part + i64(is_shut)) * self._size + centre
        window = self._windows[index]
        if window is None:
            window = self._windows[index] = Window(known.map, known.grid, centre)
        return window


def _ground(battle_map: BattleMap, grid: Grid, centre: i64, squares: vec[i16]) -> bytearray:
    """The planes are in the order of `board_layouts.GROUND`."""
    way_out = Terrain.ELEVATOR if battle_map.is_lair else Terrain.EXIT
    planes = bytearray(board_layouts.GROUND.size)
    for index in range(len(squares)):
        square = i64(squares[index])
        if square == NOWHERE:
            planes[index] = 1
            continue
        kind = grid.terrain[square]
        planes[index] = i64(not grid.walkable[square] and kind is not Terrain.STAIRWELL)
        planes[AREA + index] = i64(kind is Terrain.STAIRWELL)
        planes[2 * AREA + index] = i64(kind is Terrain.FURNITURE)
        planes[3 * AREA + index] = i64(kind is way_out)
        planes[4 * AREA + index] = i64(grid.sees(centre, square))
    return planes


def _steps(steps: vec[i64], squares: vec[i16], most: i64) -> bytearray:
    plane = bytearray(AREA)
    for index in range(len(squares)):
        square = i64(squares[index])
        plane[index] = most if square == NOWHERE else min(steps[square], most)
    return plane


def write_planes(analysis: Analysis, window: Window, writer: ObservationWriter) -> None:
    known = analysis.known
    writer.paste(board_layouts.GROUND, window.ground)
    writer.paste(board_layouts.PATH, window.path)
    writer.paste(board_layouts.AMBUSH_MAP, _ambush_plane(analysis, window))
    mark_base(known, window.frame, PLANES, writer)
    for marine in known.marines:
        if marine.square != NOWHERE:
            window.frame.mark(writer, _marine_plane(marine), marine.square)
    if known.aliens:
        writer.paste(board_layouts.REACH, _reach_plane(known, window.frame))


def _marine_plane(marine: Marine) -> Piece:
    if marine.hold is not Hold.FREE:
        return MARINES_UNDER_ATTACK
    return MARINES_FREE if marine.is_active() else MARINES_LYING


def _ambush_plane(analysis: Analysis, window: Window) -> bytearray:
    """In the lair no chart tells what is due, so there the plane is made afresh."""
    due = analysis.colours_due()
    plane = None if analysis.known.map.is_lair else window.ambushes.get(due)
    if plane is None:
        plane = window.ambushes[due] = bytearray(AREA)
        odds = analysis.ambush()
        for index in range(len(window.squares)):
            square = i64(window.squares[index])
            if square != NOWHERE and odds[square] > 0.0:
                plane[index] = int(min(2.0 * odds[square], 1.0) * FULL + 0.5)
    return plane


def _reach_plane(known: Knowledge, frame: Frame) -> bytes:
    """The Aliens' moves overlap, so they are first joined as a row of bits for each row."""
    grid, rows = known.alien_grid, vec[i64]([0] * SIDE)
    for alien in known.aliens:
        left = grid.columns[alien.square] - LONGEST_MOVE - frame.left
        top = grid.rows[alien.square] - LONGEST_MOVE - frame.top
        if not alien.stunned and alien.can_move() and -2 * LONGEST_MOVE <= left < SIDE:
            shape = grid.shape_of_reach(alien.square, full_move(known, alien))
            for row in range(max(top, 0), min(top + len(shape), SIDE)):
                bits = i64(shape[row - top])
                rows[row] |= bits << left if left >= 0 else bits >> -left
    return _as_plane(rows)


def _as_plane(rows: vec[i64]) -> bytes:
    """A row of 17 squares is written as two words and a byte."""
    plane = BytesWriter()
    for bits in rows:
        write_i64_le(plane, SPREAD[bits & 255])
        write_i64_le(plane, SPREAD[bits >> 8 & 255])
        plane.append(u8(bits >> 16 & 1))
    return plane.getvalue()


def write_expansion_planes(known: Knowledge, window: Window, writer: ObservationWriter) -> None:
    mark_expansion(known, window.frame, PLANES, writer)
    if known.map.is_lair:
        goal = board_layouts.GOAL
        writer.paste(goal, _steps(steps_to_goal(known), window.squares, goal.high))
        writer.paste(HAZARDS_UNENTERED_ROOM, _unentered_plane(known, window))


def _unentered_plane(known: Knowledge, window: Window) -> bytearray:
    is_unentered = bytearray(b"\0" + b"\1" * ROOMS)  # by the number of the room, or 0 for none
    for visit in known.public.lair.visits:
        is_unentered[visit.room] = 0
    plane, room_at = bytearray(AREA), known.map.lair.room_at
    for index in range(len(window.squares)):
        square = i64(window.squares[index])
        if square != NOWHERE:
            plane[index] = is_unentered[room_at[square]]
    return plane
