"""A zone ready for play: sectors are numbers, and moves and distances are looked up."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from xenogym.envs.drawing.squares import square_name
from xenogym.envs.escape.model.actions import SECTOR
from xenogym.envs.escape.model.zone_map import Plan, Terrain

NOWHERE: Final = -1
FAR: Final = 30_000  # the steps to a sector that cannot be reached
FADE: Final = 0.75  # how much less a player matters for each step of distance
CACHED_VALUES: Final = 2_000_000  # bounds the memory that each table takes on a huge zone


@final
class Zone:
    """Sector `row * width + column` is that cell of the sheet, which may be blank."""

    def __init__(self, plan: Plan, safe_is_closed: bool) -> None:
        self.plan = plan
        self.width: int = plan.width
        self.height: int = plan.height
        self.size: int = self.width * self.height
        self.terrain = [plan.terrain.get(self.cell(sector)) for sector in range(self.size)]
        self.neighbours = [
            [self.sector(cell) for cell in plan.neighbours(self.cell(sector))]
            for sector in range(self.size)
        ]
        self.pods = [self.sector(cell) for cell in plan.pods]
        self.human_starts = self.sectors(Terrain.HUMAN_START)
        self.alien_starts = self.sectors(Terrain.ALIEN_START)
        # ESC-06, ESC-07, ESC-48
        floor = [Terrain.DANGEROUS] if safe_is_closed else [Terrain.DANGEROUS, Terrain.SAFE]
        self.floor = self.sectors(*floor)
        self.crossable = bytes(self.marks(self.floor + self.pods))
        # `Terrain` is not compiled, so these are much quicker to ask than `terrain` is.
        self._dangerous = bytes(self.marks(self.sectors(Terrain.DANGEROUS)))
        self._safe = bytes(self.marks(self.sectors(Terrain.SAFE)))
        self._pod = bytes(self.marks(self.sectors(Terrain.POD)))
        self.faded = vec[float]([FADE**steps for steps in range(64)])
        self._forget_steps()

    def cell(self, sector: int) -> tuple[int, int]:
        return sector % self.width, sector // self.width

    def sector(self, cell: tuple[int, int]) -> int:
        return cell[1] * self.width + cell[0]

    def sectors(self, *kinds: Terrain) -> list[int]:
        return [sector for sector, kind in enumerate(self.terrain) if kind in kinds]

    def marks(self, sectors: list[int]) -> bytearray:
        marked = bytearray(self.size)
        for sector in sectors:
            marked[sector] = 1
        return marked

    def is_dangerous(self, sector: int) -> bool:
        return self._dangerous[sector] == 1

    def is_pod(self, sector: int) -> bool:
        return self._pod[sector] == 1

    def has_coordinates(self, sector: int) -> bool:
        """ESC-03: starts and pods have none, so nobody attacks or makes noise there."""
        return self._safe[sector] == 1 or self.is_dangerous(sector)

    def adjacent(self, sector: int, other: int) -> bool:
        return any(neighbour == other for neighbour in self.neighbours[sector])

    def label(self, sector: int) -> str:
        """The grid reference, such as D08."""
        return square_name(self.cell(sector))

    def name(self, sector: int) -> str:
        terrain = self.terrain[sector]
        if terrain is Terrain.POD:
            return f"pod {self.pods.index(sector) + 1} ({self.label(sector)})"
        if terrain is None or self.has_coordinates(sector):
            return self.label(sector)
        return f"the {terrain.value} ({self.label(sector)})"

    def area(self, sector: int) -> list[int]:
        """A sector and those around it."""
        return [sector, *self.neighbours[sector]]

    def steps_from(self, origin: i64) -> vec[i64]:
        """The fewest steps from `origin` to each sector."""
        if not len(self._steps[origin]):
            if self._steps_kept > CACHED_VALUES:
                self._forget_steps()
            self._steps[origin] = self.steps_from_any([origin])
            self._steps_kept += self.size
        return self._steps[origin]

    def steps_between(self, origin: i64, target: i64) -> i64:
        """Reads a known table in place, which saves counting a reference to it."""
        if len(self._steps[origin]):
            return self._steps[origin][target]
        return self.steps_from(origin)[target]

    def _forget_steps(self) -> None:
        self._steps = vec[vec[i64]]([vec[i64]() for _ in range(self.size)])
        self._steps_kept = 0

    def steps_from_any(self, origins: list[int]) -> vec[i64]:
        steps = vec[i64]([FAR] * self.size)
        for origin in origins:
            steps[origin] = 0
        queue = origins.copy()
        for sector in queue:
            if steps[sector] == 0 or self.crossable[sector]:
                for neighbour in self.neighbours[sector]:
                    if steps[neighbour] == FAR:
                        steps[neighbour] = steps[sector] + 1
                        queue.append(neighbour)
        return steps

    def rings(self, origin: int, radius: int) -> list[list[int]]:
        """The sectors that a move reaches in exactly 0, 1, ... `radius` steps."""
        rings = [[origin]]
        seen = {origin}
        for _ in range(radius):
            touched = {other for sector in rings[-1] for other in self.neighbours[sector]}
            rings.append([sector for sector in touched - seen if self.crossable[sector]])
            seen |= touched
        return rings


@final
class Moves:
    """Where a move of `fewest` to `most` steps can end, from every sector (ESC-05)."""

    def __init__(self, zone: Zone, fewest: int, most: int, stops: list[int]) -> None:
        may_stop = zone.marks(stops)
        self.targets = vec[vec[i64]]([vec[i64]() for _ in range(zone.size)])
        self.sources = vec[vec[i64]]([vec[i64]() for _ in range(zone.size)])
        self.actions: list[list[int]] = []
        for origin in range(zone.size):
            rings = zone.rings(origin, most)[fewest:] if zone.terrain[origin] else []
            ends = sorted(sector for ring in rings for sector in ring if may_stop[sector])
            self.targets[origin] = vec[i64](ends)
            self.actions.append([SECTOR + end for end in ends])
            for end in ends:
                self.sources[end] = append(self.sources[end], origin)
        self.dead_ends = [sector for sector in zone.sectors(*Terrain) if not self.actions[sector]]
