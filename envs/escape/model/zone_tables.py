"""Where moves can end and how far the pods are, which depend only on the zone and the open pods."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.parts.graph import FAR, Graph
from xenogym.envs.escape.model.actions import SECTOR
from xenogym.envs.escape.model.reach import Reach
from xenogym.envs.escape.model.zone import CACHED_VALUES, Zone
from xenogym.envs.escape.model.zone_map import Terrain

# On a quiet route, it is worth a detour of half a step to avoid a sector card.
QUIET_STEP: Final = 2
NOISY_STEP: Final = 3
LONGEST_MOVE: Final = 3


@final
class Moves:
    """Where a move can end, from every sector: within its range, and on one of `stops` (ESC-05)."""

    def __init__(self, zone: Zone, in_range: list[list[int]], stops: list[int]) -> None:
        may_stop = zone.marks(stops)
        targets = [[sector for sector in row if may_stop[sector]] for row in in_range]
        sources: list[list[int]] = [[] for _ in targets]
        for origin, ends in enumerate(targets):
            for end in ends:
                sources[end].append(origin)
        self.targets = Reach(targets)
        self.sources = Reach(sources)
        self.actions = [[SECTOR + end for end in ends] for ends in targets]
        self.dead_ends = [
            sector for sector, ends in enumerate(targets) if not ends and zone.terrain[sector]
        ]


@final
class Ranges:
    """For every sector, those that lie so many steps away, in ascending order."""

    def __init__(self, zone: Zone) -> None:
        self._rings = [
            zone.rings(sector, LONGEST_MOVE) if terrain else []
            for sector, terrain in enumerate(zone.terrain)
        ]
        self.one_step = self.between(1, 1)
        self.two_steps = self.between(2, 2)

    def between(self, fewest: int, most: int) -> list[list[int]]:
        return [
            sorted([sector for ring in rings[fewest : most + 1] for sector in ring])
            for rings in self._rings
        ]


@final
class Exits:
    """Where humans can move, and how far they have to go, while these pods are open."""

    def __init__(self, zone: Zone, ranges: Ranges, open_pods: i64) -> None:
        self.open_pods = open_pods
        self.pods = pods = [pod for bit, pod in enumerate(zone.pods) if open_pods >> bit & 1]
        self.steps = zone.graph.distances_from_any(pods)
        self.nearest_pods = _nearest_pods(zone, open_pods, self.steps)
        self.walk = Moves(zone, ranges.one_step, zone.floor + pods)
        self.run = Moves(zone, ranges.two_steps, zone.floor + pods)  # ESC-18
        both = zip(self.walk.actions, self.run.actions)
        self.walk_or_run_actions = [sorted(walks + runs) for walks, runs in both]
        self.safe_ways_on = _ways_on(zone, Terrain.SAFE, self.walk)
        self.dangerous_ways_on = _ways_on(zone, Terrain.DANGEROUS, self.walk)

    def is_open(self, pod: i64) -> bool:
        """`pod` is a place in `zone.pods`."""
        return self.open_pods >> pod & 1 == 1


@final
class PodRoutes:
    """The way from every sector to each pod, open or not, in the order of `zone.pods`."""

    def __init__(self, zone: Zone) -> None:
        quiet_routes = _quiet_routes(zone)
        self.steps = vec[vec[i64]]([zone.steps_from(pod) for pod in zone.pods])
        # The cost in steps of the quietest route, which is infinite if there is none.
        self.quiet_costs = vec[vec[float]](
            [_in_steps(quiet_routes.distances_from(pod)) for pod in zone.pods]
        )


def _in_steps(costs: vec[i64]) -> vec[float]:
    return vec[float]([math.inf if cost == FAR else float(cost) / QUIET_STEP for cost in costs])


@final
class ZoneTables:
    def __init__(self, zone: Zone, all_pods: i64) -> None:
        self._zone = zone
        self._ranges = ranges = Ranges(zone)
        self.prowl = Moves(zone, ranges.between(1, 2), zone.floor)
        self.pounce = Moves(zone, ranges.between(1, 3), zone.floor)  # ESC-24
        named = zone.sectors(Terrain.SAFE, Terrain.DANGEROUS)
        self.noise_actions = [SECTOR + sector for sector in named]
        self.noise_mask = bytearray(SECTOR) + zone.marks(named)
        self.own_noise_actions = [[SECTOR + sector] for sector in range(len(zone.terrain))]
        self.aim_actions = [SECTOR + sector for sector in zone.sectors(*Terrain)]
        self.pod_routes = PodRoutes(zone)
        self._first_exits = Exits(zone, ranges, all_pods)
        self._later_exits: dict[int, Exits] = {}

    def exits(self, open_pods: i64) -> Exits:
        """`open_pods` has a bit set for each open pod, pod 1 lowest."""
        if open_pods == self._first_exits.open_pods:
            return self._first_exits
        exits = self._later_exits.get(open_pods)
        if exits is None:
            if len(self._later_exits) >= most_pod_sets(self._zone):
                self._later_exits.clear()
            exits = self._later_exits[open_pods] = Exits(self._zone, self._ranges, open_pods)
        return exits

    def alien_moves(self, fed: bool) -> Moves:
        return self.pounce if fed else self.prowl


def _nearest_pods(zone: Zone, open_pods: i64, steps: vec[i64]) -> vec[i64]:
    """For each sector, a bit for each open pod that no other is nearer than."""
    nearest = vec[i64]([0] * zone.size)
    for bit in range(len(zone.pods)):
        if open_pods >> bit & 1:
            for sector, away in enumerate(zone.steps_from(zone.pods[bit])):
                nearest[sector] |= i64(away == steps[sector]) << bit
    return nearest


def _ways_on(zone: Zone, terrain: Terrain, moves: Moves) -> bytes:
    """For each sector, how many of its moves end on this terrain."""
    counts = bytearray(zone.size)
    for sector, actions in enumerate(moves.actions):
        for action in actions:
            counts[sector] += int(zone.terrain[action - SECTOR] is terrain)
    return bytes(counts)


def most_pod_sets(zone: Zone) -> int:
    """For how many sets of open pods to keep tables, which hold some 20 values a sector."""
    return CACHED_VALUES // (20 * zone.size)


def _quiet_routes(zone: Zone) -> Graph:
    """The zone with a higher cost for dangerous sectors, and no way across a pod or a start."""
    sectors = range(len(zone.terrain))
    costs = [NOISY_STEP if zone.is_dangerous(sector) else QUIET_STEP for sector in sectors]
    barriers = [sector for sector in sectors if not zone.has_coordinates(sector)]
    return Graph(zone.neighbours, costs, barriers)
