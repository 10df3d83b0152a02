"""A human's view of the open pods: how far each is, and who may get there first."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.escape.inference.ranking import Ranking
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

    def __init__(self, known: Knowledge, rivals: Ranking, aliens: Ranking) -> None:
        exits, self._routes = known.exits(), known.variant.tables.pod_routes
        self.penalties = NO_CHANCES[: len(self._routes.steps)]
        for pod, steps in enumerate(self._routes.steps):
            penalty = math.inf
            if exits.is_open(pod):
                mine = steps[known.me.sector]
                penalty = LATE_COST if mine > known.rounds_left() + 1 else 0.0
                penalty = _charged(penalty, RIVAL_COST, rivals, steps, exits.steps, mine, 0)
                within = mine + NEAR_POD
                penalty = _charged(
                    penalty, GUARD_COST, aliens, steps, exits.steps, within, GUARD_DETOUR
                )
            self.penalties[pod] = penalty

    def cost(self, sector: i64) -> float:
        """The cost, in steps, of the best way out from `sector`."""
        best = float(FAR)
        for pod in range(len(self.penalties)):
            best = min(best, self._routes.quiet_costs[pod][sector] + self.penalties[pod])
        return best


def _charged(
    penalty: float,
    cost: float,
    players: Ranking,
    steps: vec[i64],
    nearest: vec[i64],
    within: i64,
    detour: i64,
) -> float:
    """Add a cost for the players under `within` steps from a pod that is about their nearest."""
    assert len(steps) > 0 and len(nearest) == len(steps)
    for spot, chance in zip(players.sectors, players.chances):
        away = steps[i64(spot)]
        limit = min(within, nearest[i64(spot)] + detour + 1)
        # Multiplying by 0 or 1 is quicker than a branch that cannot be predicted.
        penalty += cost * chance * float(i64(away < limit))
    return penalty
