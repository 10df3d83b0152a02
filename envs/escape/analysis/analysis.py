"""What one seat can work out, for its observation, its display and its bots."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.analysis.pursuit import Pursuit
from xenogym.envs.escape.inference.belief_filter import BeliefFilter
from xenogym.envs.escape.inference.seat_beliefs import SeatBeliefs
from xenogym.envs.escape.rules.knowledge import Knowledge


@final
@mypyc_attr(acyclic=True, free_list_len=1)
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
        beliefs = self._beliefs
        if beliefs is None or self._filter.has_news_of_others(self.known.seat, self._events_read):
            beliefs = self._beliefs = SeatBeliefs(self.known, self._filter)
            self._events_read, self._pursuit = self._filter.log.size, None
        return beliefs

    def pursuit(self) -> Pursuit:
        beliefs = self.beliefs()
        if self._pursuit is None:
            self._pursuit = Pursuit(self.known, beliefs)
        return self._pursuit
