"""The squares that the planes of an observation show."""

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from xenogym.envs.aliens1989.encoding import board_layouts
from xenogym.envs.aliens1989.encoding.board_layouts import RADIUS, SIDE
from xenogym.envs.aliens1989.model.battle_map import BattleMap
from xenogym.envs.aliens1989.model.components import Terrain
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.parts.graph import FAR

MOST_CACHED: Final = 4096


@final
class Window:
    """The squares around one centre, with the planes that depend on nothing but the map."""

    def __init__(self, battle_map: BattleMap, grid: Grid, centre: i64) -> None:
        self._width = grid.width
        self._left = centre % grid.width - RADIUS
        self._top = centre // grid.width - RADIUS
        self.squares = [
            grid.at(self._left + column, self._top + row)
            for row in range(SIDE)
            for column in range(SIDE)
        ]
        """The square at each index of a plane, or NOWHERE."""
        self.ground = _ground(battle_map, grid, centre, self.squares)
        self.path = _path(battle_map, self.squares)
        self.ambushes: dict[tuple[str, ...], bytearray] = {}
        """The `ambush` plane, by the colours of the Aliens that the chart brings."""

    def mark(self, writer: ObservationWriter, plane: Piece, square: i64) -> None:
        """Flag a square, if the window shows it."""
        column, row = square % self._width - self._left, square // self._width - self._top
        if 0 <= column < SIDE and 0 <= row < SIDE:
            writer.count(plane, plane.high, row * SIDE + column)

    def columns_to(self, square: i64) -> i64:
        """From the centre."""
        return square % self._width - self._left - RADIUS

    def rows_to(self, square: i64) -> i64:
        return square // self._width - self._top - RADIUS


@lru_cache(MOST_CACHED)
def window_on(battle_map: BattleMap, grid: Grid, centre: int) -> Window:
    return Window(battle_map, grid, centre)


def _ground(battle_map: BattleMap, grid: Grid, centre: int, squares: list[int]) -> bytearray:
    terrain = [Terrain.WALL if square == NOWHERE else grid.terrain[square] for square in squares]
    way_out = Terrain.ELEVATOR if battle_map.is_lair else Terrain.EXIT
    planes = {
        "obstacle": [
            square == NOWHERE or not (grid.walkable[square] or kind is Terrain.STAIRWELL)
            for square, kind in zip(squares, terrain)
        ],
        "stairwell": [kind is Terrain.STAIRWELL for kind in terrain],
        "furniture": [kind is Terrain.FURNITURE for kind in terrain],
        "exit": [kind is way_out for kind in terrain],
        "in_sight": [square != NOWHERE and grid.sees(centre, square) for square in squares],
    }
    return bytearray([flag for name in board_layouts.GROUND.planes for flag in planes[name]])


def _path(battle_map: BattleMap, squares: list[int]) -> bytearray:
    steps = [FAR if square == NOWHERE else int(battle_map.to_exit[square]) for square in squares]
    return bytearray([min(count, int(board_layouts.PATH.high)) for count in steps])
