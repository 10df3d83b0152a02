"""A hunter's view of the other humans: where each is heading, and who will be the last."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.inference.distribution import Distribution, blank
from xenogym.envs.escape.inference.seat_beliefs import SeatBeliefs
from xenogym.envs.escape.rules.knowledge import Knowledge

LIKELY_HUMAN: Final = 0.45


@final
@mypyc_attr(acyclic=True)
class Pursuit:
    """The aliens win by stopping the last human aboard (ESC-32), so the straggler matters most."""

    def __init__(self, known: Knowledge, beliefs: SeatBeliefs) -> None:
        exits = known.exits()
        self.straggler: Distribution = beliefs.model.nobody
        self.nearest = self.farthest = 0.0  # the steps that the first and the last have to go
        for seat, status in enumerate(known.public.statuses):
            belief = beliefs.by_seat[seat]
            likely = beliefs.human_chances[seat] > LIKELY_HUMAN and not belief.human.ruled_out
            if seat != known.seat and status.aboard and likely:
                steps = belief.steps_to_go(exits)
                self.nearest = min(self.nearest, steps) if self.nearest else steps
                if steps > self.farthest:
                    self.straggler, self.farthest = belief.human, steps


def goals(known: Knowledge, prey: Distribution) -> vec[float]:
    """For each open pod, the share of `prey` to whom it is the nearest."""
    exits, zone = known.exits(), known.zone
    shares, total = blank(len(exits.pods)), 0.0
    for sector in prey.hotspots():
        for index, pod in enumerate(exits.pods):
            if zone.steps_between(pod, sector) == exits.steps[sector]:
                shares[index] += prey.chances[sector]
                total += prey.chances[sector]
    if total > 0.0:
        for index in range(len(shares)):
            shares[index] /= total
    return shares


def steps_to_goals(known: Knowledge, shares: vec[float], sector: i64) -> float:
    steps = 0.0
    for index, pod in enumerate(known.exits().pods):
        steps += shares[index] * float(known.zone.steps_between(pod, sector))
    return steps
