"""Arithmetic on maps that hold a number for each sector."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.writer import roots_at

# What is possible never rounds down to impossible.
TINY: Final = 1e-100
HOTSPOTS: Final = 16


def blank(size: i64) -> vec[float]:
    return vec[float]([0.0] * size)


def evenly(size: i64, sectors: list[int], total: float = 1.0) -> vec[float]:
    chances = blank(size)
    for sector in sectors:
        chances[sector] = total / float(len(sectors))
    return chances


def ones(size: i64, sectors: list[int]) -> vec[float]:
    return evenly(size, sectors, float(len(sectors)))


def product(chances: vec[float], weights: vec[float]) -> vec[float]:
    weighted = blank(len(chances))
    for sector in range(i64(len(chances))):
        weighted[sector] = chances[sector] * weights[sector]
    return weighted


def add_into(totals: vec[float], chances: vec[float], weight: float) -> None:
    if weight > 0.0:
        for sector in range(i64(len(chances))):
            totals[sector] += chances[sector] * weight


def total(chances: vec[float]) -> float:
    found = 0.0
    for chance in chances:
        found += chance
    return found


def total_at(chances: vec[float], sectors: vec[i64]) -> float:
    found = 0.0
    for sector in sectors:
        found += chances[sector]
    return found


def highest_at(chances: vec[float], sectors: vec[i64]) -> float:
    found = 0.0
    for sector in sectors:
        found = max(found, chances[sector])
    return found


def above_zero(chances: vec[float]) -> vec[i64]:
    """This loop has no branch, because the processor would often mispredict one."""
    sectors = vec[i64]([0] * len(chances))
    found: i64 = 0
    for sector in range(i64(len(chances))):
        sectors[found] = sector
        found += i64(chances[sector] > 0.0)
    return sectors[:found]


@final
@mypyc_attr(acyclic=True)
class Distribution:
    """A map that is zero on most sectors, and so keeps a list of the others to loop over.

    It must not change once it is shared, because it also keeps what is worked out from it.
    """

    def __init__(self, chances: vec[float]) -> None:
        self.chances = chances
        self.ruled_out = len(chances) == 0  # the map of a role that the seat cannot have
        self._sectors = vec[i64]()
        self._hotspots = vec[i64]()
        self._plane: bytearray | None = None

    def __getitem__(self, sector: i64) -> float:
        return 0.0 if self.ruled_out else self.chances[sector]

    def sectors(self) -> vec[i64]:
        """In ascending order, every sector above zero and perhaps some more."""
        if not len(self._sectors):
            self._sectors = above_zero(self.chances)
        return self._sectors

    def total(self) -> float:
        return total_at(self.chances, self.sectors())

    def scale(self, factor: float) -> None:
        chances = self.chances
        for sector in self.sectors():
            chance = chances[sector]
            if chance > 0.0:
                chances[sector] = max(chance * factor, TINY)

    def weighed(self, weights: vec[float]) -> Distribution:
        if self.ruled_out:
            return self
        before, after = self.chances, blank(len(self.chances))
        for sector in self.sectors():
            after[sector] = before[sector] * weights[sector]
        weighed = Distribution(after)
        weighed._sectors = self._sectors
        return weighed

    def plus(self, addend: Distribution, weight: float) -> Distribution:
        if addend.ruled_out or weight <= 0.0:
            return self
        if self.ruled_out and weight == 1.0:
            return addend
        totals = blank(len(addend.chances)) if self.ruled_out else self.chances[:]
        addend.add_to(totals, weight)
        return Distribution(totals)

    def add_to(self, totals: vec[float], weight: float) -> None:
        chances = self.chances
        for sector in self.sectors():
            totals[sector] += chances[sector] * weight

    def peak(self) -> i64:
        chances = self.chances
        best: i64 = 0
        highest = 0.0
        for sector in self.sectors():
            if chances[sector] > highest:
                best = sector
                highest = chances[sector]
        return best

    def likeliest(self, count: i64) -> vec[i64]:
        """Up to `count` sectors with a chance above zero, the likeliest first."""
        chances = self.chances
        best, heights = vec[i64]([0] * (count + 1)), blank(count + 1)
        found: i64 = 0
        to_beat = 0.0
        for sector in self.sectors():
            chance = chances[sector]
            if chance > to_beat:
                rank = found
                while rank > 0 and heights[rank - 1] < chance:
                    best[rank] = best[rank - 1]
                    heights[rank] = heights[rank - 1]
                    rank -= 1
                best[rank] = sector
                heights[rank] = chance
                found = min(found + 1, count)
                to_beat = heights[count - 1]
        return best[:found]

    def hotspots(self) -> vec[i64]:
        """The likeliest sectors, which stand in for the whole map where that is too slow."""
        if not len(self._hotspots):
            self._hotspots = self.likeliest(HOTSPOTS)
        return self._hotspots

    def plane(self) -> bytearray:
        """The map as observations show it."""
        if self._plane is None:
            self._plane = roots_at(self.chances, self.sectors())
        return self._plane


RULED_OUT: Final = Distribution(blank(0))
