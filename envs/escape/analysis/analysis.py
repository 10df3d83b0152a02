"""What one seat can work out, for its observation, its display and its bots."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.analysis.pursuit import Pursuit
from xenogym.envs.escape.inference.belief_filter import BeliefFilter
from xenogym.envs.escape.inference.seat_beliefs import SeatBeliefs
from xenogym.envs.escape.rules.knowledge import Knowledge


@final
@mypyc_attr(acyclic=True)
class Analysis:
    """Works each thing out when it is first wanted, and again only after news of another seat.

    Like its knowledge, it stays up to date as play goes on. What its methods return holds good
    until the next action.
    """

    def __init__(self, known: Knowledge, belief_filter: BeliefFilter) -> None:
        self.known = known
        self.model = belief_filter.model
        self._filter = belief_filter
        self._events_read: i64 = 0
        self._beliefs: SeatBeliefs | None = None
        self._pursuit: Pursuit | None = None

    def beliefs(self) -> SeatBeliefs:
        beliefs, events = self._beliefs, self._filter.log.size
        if beliefs is None or self._events_read != events:
            by_seat = self._filter.beliefs()
            if beliefs is None or not beliefs.catch_up(by_seat):
                beliefs = SeatBeliefs(self.model, self.known, by_seat)
                self._beliefs, self._pursuit = beliefs, None
            self._events_read = events
        return beliefs

    def pursuit(self) -> Pursuit:
        beliefs = self.beliefs()
        if self._pursuit is None:
            self._pursuit = Pursuit(self.known, beliefs)
        return self._pursuit
