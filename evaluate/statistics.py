"""Means and their 95% intervals, from running sums."""

import math
from dataclasses import asdict, dataclass
from statistics import NormalDist
from typing import Any

Z = NormalDist().inv_cdf(0.975)

# Game i is counted in block i % BLOCKS. The blocks of matches with one seed are paired, so they
# stand in for single games in comparisons, and memory does not grow with the number of games.
BLOCKS = 200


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


@dataclass(frozen=True)
class Difference:
    """How much more often one agent won than another, on the same games.

    Example:
        gain = xenogym.evaluate.difference(new, old, "marines")
        is_clearly_better = gain.interval[0] > 0
    """

    value: float
    """The first win rate less the second, from -1 to 1."""
    interval: tuple[float, float]
    """The 95% interval of `value`."""
    p_value: float
    """The chance of so large a difference between equal agents."""

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data for JSON."""
        return asdict(self) | {"interval": list(self.interval)}


def paired_difference(games: list[int], first: list[float], second: list[float]) -> Difference:
    """Student's t interval, from each block's games and each agent's wins in them."""
    from scipy.special import stdtr, stdtrit  # slow to import

    blocks, total = len(games), sum(games)
    gains = [wins - other_wins for wins, other_wins in zip(first, second)]
    mean = math.fsum(gains) / total
    if blocks < 2:
        return Difference(mean, (-1.0, 1.0), 1.0)
    squares = math.fsum((gain - mean * count) ** 2 for gain, count in zip(gains, games))
    # Blocks that all agree prove less than certainty, so allow for one game that might not.
    error = math.sqrt(max(squares, 1.0) * blocks / (blocks - 1)) / total
    half = float(stdtrit(blocks - 1, 0.975)) * error
    p_value = 2 * float(stdtr(blocks - 1, -abs(mean) / error))
    return Difference(mean, (max(mean - half, -1.0), min(mean + half, 1.0)), p_value)


def holm(p_values: list[float], level: float = 0.05) -> list[bool]:
    """Which tests are significant, if the chance of any false claim may be `level` at most."""
    significant = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[index] > level / (len(p_values) - rank):
            break
        significant[index] = True
    return significant


def games_for(precision: float) -> int:
    """Enough games for an interval of `precision` either way, whatever the win rate."""
    return math.ceil((Z / (2 * precision)) ** 2)
