"""Means and their 95% intervals, from running sums."""

import math
from dataclasses import dataclass
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


@dataclass
class Mean:
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    def merge(self, other: "Mean") -> None:
        self.count += other.count
        self.total += other.total
        self.squares += other.squares

    @property
    def value(self) -> float:
        return self.total / self.count

    @property
    def variance(self) -> float:
        return max(self.squares / self.count - self.value**2, 0.0)


def wilson(rate: float, trials: float) -> tuple[float, float]:
    pull = Z * Z / trials
    centre = (rate + pull / 2) / (1 + pull)
    half = Z * math.sqrt(rate * (1 - rate) / trials + pull / (4 * trials)) / (1 + pull)
    return max(min(centre - half, rate), 0.0), min(max(centre + half, rate), 1.0)


def share_interval(shares: Mean, seats: float) -> tuple[float, float]:
    """The interval of a mean share of `seats` seats that won.

    Seats of one game do not win independently, so each game counts as between one trial and
    one per seat, according to how much the shares vary.
    """
    rate = shares.value
    if shares.variance < 1e-12:
        return wilson(rate, shares.count)
    trials_per_game = min(max(rate * (1 - rate) / shares.variance, 1.0), seats)
    return wilson(rate, shares.count * trials_per_game)
