"""Where moves can end and how far the pods are, which depend only on the zone and the open pods."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from xenogym.envs.core.parts.graph import Graph
from xenogym.envs.escape.model.actions import SECTOR
from xenogym.envs.escape.model.zone import CACHED_VALUES, Zone
from xenogym.envs.escape.model.zone_map import Terrain

# On a quiet route, it is worth a detour of half a step to avoid a sector card.
QUIET_STEP: Final = 2
NOISY_STEP: Final = 3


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


@final
class Exits:
    """Where humans can move, and how far they have to go, while these pods are open."""

    def __init__(self, zone: Zone, pods: list[int]) -> None:
        self.pods = pods
        self.steps = zone.graph.distances_from_any(pods)
        self.walk = Moves(zone, 1, 1, zone.floor + pods)
        self.run = Moves(zone, 2, 2, zone.floor + pods)  # ESC-18
        both = zip(self.walk.actions, self.run.actions)
        self.walk_or_run_actions = [sorted(walks + runs) for walks, runs in both]


@final
class ZoneTables:
    def __init__(self, zone: Zone) -> None:
        self._zone = zone
        self.prowl = Moves(zone, 1, 2, zone.floor)
        self.pounce = Moves(zone, 1, 3, zone.floor)  # ESC-24
        named = zone.sectors(Terrain.SAFE, Terrain.DANGEROUS)
        self.noise_actions = [SECTOR + sector for sector in named]
        self.aim_actions = [SECTOR + sector for sector in zone.sectors(*Terrain)]
        self.quiet_routes = _quiet_routes(zone)
        self._exits: dict[int, Exits] = {}

    def exits(self, open_pods: int) -> Exits:
        """`open_pods` has a bit set for each open pod, pod 1 lowest."""
        exits = self._exits.get(open_pods)
        if exits is None:
            if len(self._exits) >= most_pod_sets(self._zone):
                self._exits.clear()
            pods = [pod for bit, pod in enumerate(self._zone.pods) if open_pods >> bit & 1]
            exits = self._exits[open_pods] = Exits(self._zone, pods)
        return exits

    def alien_moves(self, fed: bool) -> Moves:
        return self.pounce if fed else self.prowl


def most_pod_sets(zone: Zone) -> int:
    """For how many sets of open pods to keep tables, which hold some 20 values a sector."""
    return CACHED_VALUES // (20 * zone.size)


def _quiet_routes(zone: Zone) -> Graph:
    """The zone with a higher cost for dangerous sectors, and no way across a pod or a start."""
    sectors = range(zone.size)
    costs = [NOISY_STEP if zone.is_dangerous(sector) else QUIET_STEP for sector in sectors]
    barriers = [sector for sector in sectors if not zone.has_coordinates(sector)]
    return Graph(zone.neighbours, costs, barriers)
