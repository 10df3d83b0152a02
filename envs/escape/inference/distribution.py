"""Arithmetic on maps that hold a number for each sector."""

from __future__ import annotations

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from xenogym.envs.core.engine.layout import FULL
from xenogym.envs.escape.model.zone_map import MAX_SIDE

# What is possible never rounds down to impossible.
TINY: Final = 1e-100
HOTSPOTS: Final = 16
UNOBSERVABLE: Final = 3e-6  # The root of a chance below this rounds to a byte of 0.

# Slicing these is much quicker than filling a new vec.
_NO_CHANCES: Final = vec[float]([0.0] * MAX_SIDE**2)
_NO_SECTORS: Final = vec[i64]([0] * MAX_SIDE**2)
_NO_BYTES: Final = vec[u8]([0] * MAX_SIDE**2)


def blank(size: i64) -> vec[float]:
    return _NO_CHANCES[:size]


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


def above(chances: vec[float], least: float) -> vec[i64]:
    """The sectors above a chance, found without a branch that the processor would mispredict."""
    sectors = _NO_SECTORS[: len(chances)]
    found: i64 = 0
    for sector, chance in enumerate(chances):
        sectors[found] = sector
        found += i64(chance > least)
    return sectors[:found]


def as_plane(chances: vec[float]) -> bytearray:
    """A map as observations show it: square roots, which keep small chances apart."""
    return _roots_at(chances, above(chances, UNOBSERVABLE))


def _roots_at(chances: vec[float], sectors: vec[i64]) -> bytearray:
    plane = _NO_BYTES[: len(chances)]
    for sector in sectors:
        plane[sector] = int(math.sqrt(min(chances[sector], 1.0)) * FULL + 0.5)
    return bytearray(plane)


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
        self._has_sectors = False
        self._hotspots = vec[i64]()
        self._has_hotspots = False
        self._plane: bytearray | None = None

    def __getitem__(self, sector: i64) -> float:
        return 0.0 if self.ruled_out else self.chances[sector]

    def sectors(self) -> vec[i64]:
        """In ascending order, every sector above zero and perhaps some more."""
        if not self._has_sectors:
            self._sectors = above(self.chances, 0.0)
            self._has_sectors = True
        return self._sectors

    def total(self) -> float:
        return total_at(self.chances, self.sectors())

    def mean(self, values: vec[i64]) -> float:
        chances, mean = self.chances, 0.0
        for sector in self.sectors():
            mean += chances[sector] * float(values[sector])
        return mean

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
        weighed._has_sectors = True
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
        best = _NO_SECTORS[: count + 1]
        found: i64 = 0
        to_beat = 0.0
        for sector in self.sectors():
            chance = chances[sector]
            if chance > to_beat:
                rank = found
                while rank > 0:
                    ahead = best[rank - 1]
                    if chances[ahead] >= chance:
                        break
                    best[rank] = ahead
                    rank -= 1
                best[rank] = sector
                found = min(found + 1, count)
                if found == count:
                    to_beat = chances[best[count - 1]]
        return best[:found]

    def hotspots(self) -> vec[i64]:
        """The likeliest sectors, which stand in for the whole map where that is too slow."""
        if not self._has_hotspots:
            self._hotspots = self.likeliest(HOTSPOTS)
            self._has_hotspots = True
        return self._hotspots

    def plane(self) -> bytearray:
        if self._plane is None:
            self._plane = _roots_at(self.chances, self.sectors())
        return self._plane


RULED_OUT: Final = Distribution(blank(0))


@final
@mypyc_attr(acyclic=True)
class Tally:
    """A weighted sum of maps, which makes at most one new map however many are added."""

    def __init__(self) -> None:
        self.total = RULED_OUT
        self._is_shared = True

    def add(self, addend: Distribution, weight: float) -> None:
        if addend.ruled_out or weight <= 0.0:
            return
        if self._is_shared:
            self.total = self.total.plus(addend, weight)
            self._is_shared = self.total is addend
        else:
            addend.add_to(self.total.chances, weight)
