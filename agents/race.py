"""Weighing a search's evidence: which move, if any, has proved better than the guide's."""

import math
import statistics

import numpy as np

LEAST_WORLDS = 4
# How many standard errors better than the guide's move another must prove. A game has hundreds
# of decisions, so a search that trusted every lucky streak would end up worse than its guide.
PROOF = 2.0
HOPE = 1.0  # Dropping a good rival costs less than taking a bad one, so it takes less proof.
MARGIN = 0.01  # More worlds remove a playout's luck, but not the critic's own error.


class Race:
    """Rivals run against the advice until one has won or all have dropped out.

    Most decisions are plain after one batch, so the time goes only to those that are close.
    """

    def __init__(self, advice: int, rivals: list[int]) -> None:
        self.choice = advice
        self._gains: dict[int, list[float]] = {rival: [] for rival in rivals}

    @property
    def over(self) -> bool:
        return not self._gains

    @property
    def moves(self) -> list[int]:
        return [self.choice, *self._gains]

    def add(self, batch: list[list[float]]) -> None:
        """Take in what each of `moves` led to, in the same worlds."""
        advised, *others = batch
        for gains, values in zip(self._gains.values(), others):
            gains += [value - base for value, base in zip(values, advised)]
        leader = max(self._gains, key=lambda move: math.fsum(self._gains[move]))
        if is_surely_above(self._gains[leader], MARGIN):
            self.choice, self._gains = leader, {}
        self._gains = {move: gains for move, gains in self._gains.items() if _has_hope(gains)}


def is_surely_above(values: list[float], least: float) -> bool:
    return statistics.fmean(values) > least + PROOF * _standard_error(values)


def _has_hope(gains: list[float]) -> bool:
    return statistics.fmean(gains) > MARGIN - HOPE * _standard_error(gains)


def _standard_error(values: list[float]) -> float:
    if len(values) < LEAST_WORLDS:
        return math.inf
    return float(np.std(values, ddof=1)) / math.sqrt(len(values))
