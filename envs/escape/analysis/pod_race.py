"""A human's view of the open pods: how far each is, and who may get there first."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.escape.inference.ranking import Ranking
from xenogym.envs.escape.inference.seat_beliefs import SeatBeliefs
from xenogym.envs.escape.inference.sector_maps import NO_CHANCES
from xenogym.envs.escape.rules.knowledge import Knowledge

# The detours, in steps, that are worth taking to avoid each.
RIVAL_COST: Final = 12.0
GUARD_COST: Final = 3.0
LATE_COST: Final = 100.0

NEAR_POD: Final = 4
GUARD_DETOUR: Final = 2  # An alien also guards a pod that is this much farther than its nearest.


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class PodRace:
    """`penalties` has, for each pod, the detour that is worth taking to go elsewhere."""

    def __init__(self, known: Knowledge, beliefs: SeatBeliefs) -> None:
        exits = known.exits()
        self._routes = routes = known.variant.tables.pod_routes
        self._nearest: vec[i64] = exits.steps
        self.penalties = NO_CHANCES[: routes.pods]
        rivals, aliens = beliefs.humans.hotspots(), beliefs.aliens.hotspots()
        for pod in range(routes.pods):
            if exits.is_open(pod):
                mine = routes.steps(known.me.sector, pod)
                self.penalties[pod] = LATE_COST if mine > known.rounds_left() + 1 else 0.0
                self._charge(pod, RIVAL_COST, rivals, mine, 0)
                self._charge(pod, GUARD_COST, aliens, mine + NEAR_POD, GUARD_DETOUR)
            else:
                self.penalties[pod] = math.inf

    def _charge(self, pod: i64, cost: float, players: Ranking, within: i64, detour: i64) -> None:
        """Add a cost for players under `within` steps from a pod that is about their nearest."""
        routes, nearest, penalty = self._routes, self._nearest, self.penalties[pod]
        for rank in range(players.count):
            sector = players.sector(rank)
            if routes.steps(sector, pod) <= min(within - 1, nearest[sector] + detour):
                penalty += cost * players.chances[rank]
        self.penalties[pod] = penalty

    def cost(self, sector: i64) -> float:
        """The cost, in steps, of the best way out from `sector`."""
        best = float(FAR)
        for pod in range(self._routes.pods):
            best = min(best, self._routes.quiet_cost(sector, pod) + self.penalties[pod])
        return best
