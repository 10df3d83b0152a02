"""The pieces of the observation that depend only on the map."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.glorious_day.encoding import evidence_layouts, layouts
from xenogym.envs.glorious_day.encoding.piece_rows import site_rows
from xenogym.envs.glorious_day.model.components import EAST, SOUTH, SQUARES
from xenogym.envs.glorious_day.model.grid import WALL, Grid
from xenogym.envs.glorious_day.model.mission_map import MissionMap


@final
@mypyc_attr(acyclic=True)
class MapEncoder:
    """The game keeps one for each of its missions, so that each plane is worked out only once."""

    def __init__(self, mission_map: MissionMap) -> None:
        self._map = mission_map
        self._ground = _ground(mission_map.grid)
        self._sites = site_rows(mission_map)
        self._sight: dict[int, bytearray] = {}
        self._paths: dict[int, bytearray] = {}

    def write_ground(self, writer: ObservationWriter) -> None:
        writer.paste(layouts.GROUND, self._ground)

    def write_sites(self, writer: ObservationWriter) -> None:
        writer.paste(evidence_layouts.SITES, self._sites)

    def write_sight_from(self, origin: i64, writer: ObservationWriter) -> None:
        if origin not in self._sight:
            plane = self._sight[origin] = bytearray(SQUARES)
            for square in self._map.grid.floor:
                plane[square] = int(self._map.sight.is_possible(origin, square))
        writer.paste(layouts.IN_SIGHT, self._sight[origin])

    def write_path_to(self, goal: i64, writer: ObservationWriter) -> None:
        if goal not in self._paths:
            steps = [self._map.grid.steps(square, goal) for square in range(SQUARES)]
            self._paths[goal] = bytearray([min(count, layouts.PATH.high) for count in steps])
        writer.paste(layouts.PATH, self._paths[goal])


def _ground(grid: Grid) -> bytearray:
    writer = ObservationWriter(layouts.BOARD.size)
    for square in range(SQUARES):
        east, south = grid.edge(square, EAST), grid.edge(square, SOUTH)
        writer.flag(layouts.FLOOR, grid.is_floor(square), square)
        writer.flag(layouts.WALL_EAST, east == WALL, square)
        writer.flag(layouts.WALL_SOUTH, south == WALL, square)
        writer.flag(layouts.DOOR_EAST, east >= 0, square)
        writer.flag(layouts.DOOR_SOUTH, south >= 0, square)
    return writer.data[layouts.GROUND.offset : layouts.GROUND.offset + layouts.GROUND.size]
