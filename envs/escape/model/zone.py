"""A zone ready for play: its sectors are numbers, and the distances between them are looked up."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from xenogym.envs.core.parts.graph import Graph
from xenogym.envs.drawing.squares import square_name
from xenogym.envs.escape.model.reach import Reach
from xenogym.envs.escape.model.zone_map import Terrain, ZoneMap

CACHED_VALUES: Final = 2_000_000  # bounds the memory that each table takes on a huge zone
BYTES_A_VALUE: Final = 8
HORIZON: Final = 64  # `near_steps` counts no farther than this


@final
class Zone:
    """Sector `row * width + column` is that cell of the sheet, which may be blank."""

    def __init__(self, zone_map: ZoneMap, safe_is_closed: bool) -> None:
        self.zone_map = zone_map
        self.width: int = zone_map.width
        self.height: int = zone_map.height
        self.size: i64 = self.width * self.height
        self.terrain = [zone_map.terrain.get(self.cell(sector)) for sector in range(self.size)]
        self.neighbours = [
            [self.sector(cell) for cell in zone_map.neighbours(self.cell(sector))]
            for sector in range(self.size)
        ]
        self.pods = [self.sector(cell) for cell in zone_map.pods]
        self.human_starts = self.sectors(Terrain.HUMAN_START)
        self.alien_starts = self.sectors(Terrain.ALIEN_START)
        # ESC-06, ESC-07, ESC-48: anyone may stop on the floor, and cross it or a pod.
        floor = [Terrain.DANGEROUS] if safe_is_closed else [Terrain.DANGEROUS, Terrain.SAFE]
        self.floor = self.sectors(*floor)
        self.crossable = bytes(self.marks(self.floor + self.pods))
        self._dangerous = bytes(self.marks(self.sectors(Terrain.DANGEROUS)))
        self._safe = bytes(self.marks(self.sectors(Terrain.SAFE)))
        self._pod = bytes(self.marks(self.sectors(Terrain.POD)))
        barriers = [sector for sector in range(self.size) if not self.crossable[sector]]
        self.graph = Graph(self.neighbours, dead_ends=barriers)
        self._beside = Reach(self.neighbours)
        self._forget_steps()
        self._forget_near_steps()

    def cell(self, sector: int) -> tuple[int, int]:
        return sector % self.width, sector // self.width

    def sector(self, cell: tuple[int, int]) -> int:
        return cell[1] * self.width + cell[0]

    def sectors(self, *kinds: Terrain) -> list[int]:
        return [sector for sector, kind in enumerate(self.terrain) if kind in kinds]

    def marks(self, sectors: list[int]) -> bytearray:
        """A byte for each sector, which is 1 for these and 0 for the rest."""
        marked = bytearray(self.size)
        for sector in sectors:
            marked[sector] = 1
        return marked

    def is_dangerous(self, sector: i64) -> bool:
        return self._dangerous[sector] == 1

    def is_pod(self, sector: i64) -> bool:
        return self._pod[sector] == 1

    def has_coordinates(self, sector: i64) -> bool:
        """ESC-03: starts and pods have none, so nobody attacks or makes noise there."""
        return self._safe[sector] == 1 or self.is_dangerous(sector)

    def adjacent(self, sector: i64, target: i64) -> bool:
        return self._beside.includes(sector, target)

    def label(self, sector: int) -> str:
        """The grid reference, such as D08."""
        return square_name(self.cell(sector))

    def area(self, sector: int) -> list[int]:
        """A sector and those around it."""
        return [sector, *self.neighbours[sector]]

    def steps_from(self, origin: i64) -> vec[i64]:
        """The fewest steps from `origin` to each sector.

        The zone keeps these itself, since the graph would keep them without limit.
        """
        if not len(self._steps[origin]):
            if self._steps_kept > CACHED_VALUES:
                self._forget_steps()
            self._steps[origin] = self.graph.distances_from_any([int(origin)])
            self._steps_kept += self.size
        return self._steps[origin]

    def near_steps(self, origin: i64) -> vec[u8]:
        """The same as far as the `HORIZON`, in bytes, which suit the processor's cache."""
        if not len(self._near_steps[origin]):
            self._measure_near_steps(origin)
        return self._near_steps[origin]

    def _measure_near_steps(self, origin: i64) -> None:
        if self._near_steps_kept > CACHED_VALUES * BYTES_A_VALUE:
            self._forget_near_steps()
        distances = self.graph.distances_from_any([int(origin)])
        self._near_steps[origin] = vec[u8]([u8(min(steps, HORIZON)) for steps in distances])
        self._near_steps_kept += self.size

    def _forget_near_steps(self) -> None:
        self._near_steps = vec[vec[u8]]([vec[u8]() for _ in range(self.size)])
        self._near_steps_kept: i64 = 0

    def _forget_steps(self) -> None:
        self._steps = vec[vec[i64]]([vec[i64]() for _ in range(self.size)])
        self._steps_kept: i64 = 0

    def rings(self, origin: int, radius: int) -> list[list[int]]:
        """The sectors that a move reaches in exactly 0, 1, ... `radius` steps."""
        rings = [[origin]]
        seen = {origin}
        for _ in range(radius):
            touched = {beside for sector in rings[-1] for beside in self.neighbours[sector]}
            rings.append([sector for sector in touched - seen if self.crossable[sector]])
            seen |= touched
        return rings
