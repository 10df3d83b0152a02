"""A hunter's view of the other humans: where each is heading, and who will be the last."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.inference.distribution import NOBODY_THERE, Distribution
from xenogym.envs.escape.inference.seat_beliefs import SeatBeliefs
from xenogym.envs.escape.inference.sector_maps import NO_CHANCES
from xenogym.envs.escape.model.zone_tables import PodRoutes
from xenogym.envs.escape.rules.knowledge import Knowledge

LIKELY_HUMAN: Final = 0.45


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Pursuit:
    """The aliens win by stopping the last human aboard (ESC-32), so the straggler matters most."""

    def __init__(self, known: Knowledge, beliefs: SeatBeliefs) -> None:
        flight = beliefs.model.flight(known.public.open_pods)
        self.straggler: Distribution = NOBODY_THERE
        self.nearest = self.farthest = 0.0  # the steps that the first and the last have to go
        for seat in range(known.variant.players):
            likely = seat != known.seat and beliefs.human_chances[seat] > LIKELY_HUMAN
            if likely and known.public.statuses[seat].aboard:
                belief = beliefs.by_seat[seat]
                if not belief.human.ruled_out:
                    steps = belief.steps_to_go(flight.open_pods, flight.pod_steps)
                    self.nearest = min(self.nearest, steps) if self.nearest else steps
                    if steps > self.farthest:
                        self.straggler, self.farthest = belief.human, steps
        self._known = known
        self._goals = vec[float]()

    def goals(self) -> vec[float]:
        """For each pod, the chance that it is the straggler's nearest open one."""
        if len(self._goals) == 0:
            self._goals = _goals(self._known, self.straggler)
        return self._goals


def _goals(known: Knowledge, prey: Distribution) -> vec[float]:
    nearest_pods, hotspots = known.exits().nearest_pods, prey.ranked_hotspots()
    shares, total = NO_CHANCES[: len(known.zone.pods)], 0.0
    for spot, chance in zip(hotspots.sectors, hotspots.chances):
        pods = nearest_pods[i64(spot)]
        for pod in range(len(shares)):
            if pods >> pod & 1:
                shares[pod] += chance
                total += chance
    if total > 0.0:
        for pod in range(len(shares)):
            shares[pod] /= total
    return shares


def steps_to_goals(routes: PodRoutes, shares: vec[float], sector: i64) -> float:
    steps = 0.0
    for pod, share in enumerate(shares):
        if share > 0.0:
            steps += share * float(routes.steps[pod][sector])
    return steps
