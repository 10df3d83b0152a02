"""Tables that depend only on the zone and on which pods are open, each made when first needed."""

import heapq
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.escape.inference.distribution import Spread, blank, ones
from xenogym.envs.escape.inference.movement_prior import Gait
from xenogym.envs.escape.model.actions import SECTOR
from xenogym.envs.escape.model.zone import CACHED_VALUES, FAR, NOWHERE, Moves, Zone
from xenogym.envs.escape.model.zone_map import Terrain

HUMAN_AIMLESS: Final = 0.2
HUMAN_HASTE: Final = 1.5
ALIEN_AIMLESS: Final = 0.5
ALIEN_HASTE: Final = 1.0

MOST_POD_STEPS: Final = 40
NOISE_COST: Final = 0.5  # the detour, in steps, that is worth taking to avoid a sector card


@final
class Exits:
    """How humans move while a certain set of pods is open."""

    def __init__(self, zone: Zone, pods: list[int]) -> None:
        self.pods = pods
        self.steps = zone.steps_from_any(pods)
        stops = zone.floor + pods
        self.walk = Gait(Moves(zone, 1, 1, stops), self.steps, HUMAN_AIMLESS, HUMAN_HASTE)
        self.run = Gait(Moves(zone, 2, 2, stops), self.steps, HUMAN_AIMLESS, HUMAN_HASTE)
        both = zip(self.walk.moves.actions, self.run.moves.actions)
        self.walk_or_run = [sorted(walks + runs) for walks, runs in both]  # as actions
        self.pod_plane = zone.marks(pods)
        self.steps_plane = bytearray([min(steps, MOST_POD_STEPS) for steps in self.steps])
        # Where a turn ends with neither a sector card nor a pod card.
        quiet = [sector for sector in range(zone.size) if not zone.is_dangerous(sector)]
        self.quiet = ones(zone.size, [sector for sector in quiet if sector not in pods])


@final
class Atlas:
    def __init__(self, zone: Zone) -> None:
        self.zone = zone
        self.prowl = Moves(zone, 1, 2, zone.floor)
        self.pounce = Moves(zone, 1, 3, zone.floor)  # ESC-24
        self.safe = ones(zone.size, zone.sectors(Terrain.SAFE))
        self.dangerous = ones(zone.size, zone.sectors(Terrain.DANGEROUS))
        self.anywhere = ones(zone.size, list(range(zone.size)))
        self.nobody = Spread(blank(zone.size))
        named = zone.sectors(Terrain.SAFE, Terrain.DANGEROUS)
        self.noise_actions = [SECTOR + sector for sector in named]
        self.aim_actions = [SECTOR + sector for sector in zone.sectors(*Terrain)]
        self.terrain_planes = bytearray().join([zone.marks(zone.sectors(kind)) for kind in Terrain])
        self._exits: dict[int, Exits] = {}
        self._hunts: dict[int, Gait] = {}
        self._routes: dict[int, vec[float]] = {}

    def exits(self, open_pods: int) -> Exits:
        """`open_pods` has a bit set for each open pod, pod 1 lowest."""
        exits = self._exits.get(open_pods)
        if exits is None:
            if len(self._exits) * self.zone.size * 20 > CACHED_VALUES:
                self._exits.clear()
            pods = [pod for bit, pod in enumerate(self.zone.pods) if open_pods >> bit & 1]
            exits = self._exits[open_pods] = Exits(self.zone, pods)
        return exits

    def alien_moves(self, fed: bool) -> Moves:
        return self.pounce if fed else self.prowl

    def hunt(self, fed: bool, prey: int) -> Gait:
        """An alien's gait towards the sector `prey`, which may be NOWHERE."""
        key = 2 * prey + int(fed)
        gait = self._hunts.get(key)
        if gait is None:
            zone = self.zone
            if len(self._hunts) * zone.size > CACHED_VALUES:
                self._hunts.clear()
            steps = vec[i64]([0] * zone.size) if prey == NOWHERE else zone.steps_from(prey)
            gait = Gait(self.alien_moves(fed), steps, ALIEN_AIMLESS, ALIEN_HASTE)
            self._hunts[key] = gait
        return gait

    def route(self, pod: int) -> vec[float]:
        """From each sector, the steps to `pod` plus a cost for each dangerous one on the way."""
        if pod not in self._routes:
            self._routes[pod] = self._quietest_route(pod)
        return self._routes[pod]

    def _quietest_route(self, pod: int) -> vec[float]:
        zone = self.zone
        costs = vec[float]([float(FAR)] * zone.size)
        costs[pod] = 0.0
        frontier = [(0.0, pod)]
        while frontier:
            cost, sector = heapq.heappop(frontier)
            if sector != pod and not zone.has_coordinates(sector):
                continue
            cost += 1.0 + NOISE_COST * self.dangerous[sector]
            for neighbour in zone.neighbours[sector]:
                if cost < costs[neighbour]:
                    costs[neighbour] = cost
                    heapq.heappush(frontier, (cost, neighbour))
        return costs
