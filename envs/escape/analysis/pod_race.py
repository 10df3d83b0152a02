"""A human's view of the open pods: how far each is, and who may get there first."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.escape.inference.seat_beliefs import SeatBeliefs
from xenogym.envs.escape.model.zone_tables import QUIET_STEP
from xenogym.envs.escape.rules.knowledge import Knowledge

# The detours, in steps, that are worth taking to avoid each.
RIVAL_COST: Final = 12.0
GUARD_COST: Final = 3.0
LATE_COST: Final = 100.0

NEAR_POD: Final = 4


@final
@mypyc_attr(acyclic=True)
class PodRace:
    """`penalties` has, for each open pod, the detour that is worth taking to go elsewhere."""

    def __init__(self, known: Knowledge, beliefs: SeatBeliefs) -> None:
        zone, routes = known.zone, known.variant.tables.quiet_routes
        rivals = beliefs.humans.hotspots()
        aliens = beliefs.aliens.hotspots()
        pods = known.exits().pods
        nearest = known.exits().steps
        self._routes = vec[vec[i64]]([routes.distances_from(pod) for pod in pods])
        self.penalties = vec[float]([0.0] * len(pods))
        for index, pod in enumerate(pods):
            steps = zone.steps_from(pod)
            mine = steps[known.me.sector]
            penalty = LATE_COST if mine > known.rounds_left() + 1 else 0.0
            for sector in rivals:
                if steps[sector] < mine and steps[sector] == nearest[sector]:
                    penalty += RIVAL_COST * beliefs.humans[sector]
            for sector in aliens:
                if steps[sector] < mine + NEAR_POD and steps[sector] <= nearest[sector] + 2:
                    penalty += GUARD_COST * beliefs.aliens[sector]
            self.penalties[index] = penalty

    def cost(self, sector: i64) -> float:
        """The cost, in steps, of the best way out from `sector`."""
        best = float(FAR)
        for index in range(i64(len(self._routes))):
            distance = self._routes[index][sector]
            if distance != FAR:
                best = min(best, float(distance) / QUIET_STEP + self.penalties[index])
        return best
