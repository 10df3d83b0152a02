"""A map of chances that lists only the sectors above zero, which are usually few."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.escape.inference.planes import plane_of_list
from xenogym.envs.escape.inference.ranking import Ranking, rank
from xenogym.envs.escape.inference.sector_maps import NO_CHANCES, NO_SECTORS, TINY

HOTSPOTS: Final = 16


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Distribution:
    """The first `count` of `sectors` are in ascending order, and each has its chance beside it.

    It must not change once it is shared, because it also keeps what is worked out from it.
    """

    def __init__(self, sectors: vec[i16], chances: vec[float], count: i64, total: float) -> None:
        self.sectors = sectors
        self.chances = chances
        self.count = count
        self.total = total
        self.ruled_out = False  # the map of a role that the seat cannot have
        # A `MovementPrior` notes here what it last made of this map, and signs its work.
        self.advanced: Distribution | None = None
        self.advanced_by: object = None
        self._highest = 0.0
        self._hotspots: Ranking | None = None
        self._plane: bytearray | None = None

    def __getitem__(self, sector: i64) -> float:
        index = self._index_of(sector)
        return 0.0 if index == NONE else self.chances[index]

    def _index_of(self, sector: i64) -> i64:
        """A binary search, without a branch that the processor would mispredict."""
        index: i64 = 0
        left = self.count
        while left > 1:
            half = left >> 1
            index += half * i64(i64(self.sectors[index + half]) <= sector)
            left -= half
        return index if left > 0 and i64(self.sectors[index]) == sector else NONE

    # Changing a map that nobody shares yet

    def normalise(self) -> None:
        """Make the chances add up to 1, unless there are none."""
        if self.count > 0:
            self.total, self._highest = _scale(self.chances, self.count, 1.0 / self.total)

    def multiply(self, sector: i64, factor: float) -> None:
        index = self._index_of(sector)
        if index != NONE:
            self.chances[index] *= factor
            self.total, self._highest = _sum(self.chances, self.count), 0.0

    # Making other maps

    def weighed(self, weights: vec[float]) -> Distribution:
        """Each chance times the weight of its sector."""
        if self.ruled_out:
            return self
        weighed = Distribution(self.sectors[: self.count], self.chances[: self.count], 0, 0.0)
        weighed.count, weighed.total = _weigh(weighed.sectors, weighed.chances, weights)
        return weighed

    def add_to(self, totals: vec[float], weight: float) -> None:
        _add(totals, self.sectors, self.chances, self.count, weight)

    def plane(self, size: i64) -> bytearray:
        if self._plane is None:
            self._plane = plane_of_list(size, self.sectors, self.chances, self.count)
        return self._plane

    # Summaries

    def total_and_highest(self, weights: vec[float]) -> tuple[float, float]:
        """Those of `weighed(weights)`, without making it."""
        total = highest = 0.0
        for index in range(self.count):
            chance = self.chances[index] * weights[i64(self.sectors[index])]
            total += chance
            highest = max(highest, chance)
        return total, highest

    def mean(self, values: vec[float]) -> float:
        return self.total_and_highest(values)[0]

    def highest(self) -> float:
        if self._highest == 0.0:
            for index in range(self.count):
                self._highest = max(self._highest, self.chances[index])
        return self._highest

    def peak(self) -> i64:
        """The first of the likeliest sectors, of a map that has any."""
        highest = self.highest()
        index: i64 = 0
        while self.chances[index] != highest:
            index += 1
        return i64(self.sectors[index])

    def likeliest(self, most: i64) -> Ranking:
        return rank(self.sectors, self.chances, self.count, self.total, most)

    def hotspots(self) -> Ranking:
        """The likeliest sectors, which stand in for the whole map where that is too slow."""
        if self._hotspots is None:
            self._hotspots = self.likeliest(HOTSPOTS)
        return self._hotspots


def listed(chances: vec[float], start: i64, stop: i64) -> Distribution:
    """The distribution of a plain map that has nothing outside `range(start, stop)`."""
    sectors = NO_SECTORS[: max(stop - start, 0)]
    count = _find_possible(chances, start, stop, sectors)
    found = Distribution(sectors, NO_CHANCES[:count], count, 0.0)
    found.total = _gather(chances, found.sectors, found.chances)
    return found


def only_on(sector: i64, chance: float) -> Distribution:
    return Distribution(vec[i16]([i16(sector)]), vec[float]([chance]), i64(chance > 0.0), chance)


NOBODY_THERE: Final = only_on(0, 0.0)
RULED_OUT: Final = only_on(0, 0.0)
RULED_OUT.ruled_out = True


# The loops are functions of their own, in which the C compiler keeps every value in a register.
# Two of them write down every entry and count only some, which needs no branch.


def _find_possible(chances: vec[float], start: i64, stop: i64, sectors: vec[i16]) -> i64:
    count: i64 = 0
    for sector in range(start, stop):
        sectors[count] = i16(sector)
        count += i64(chances[sector] > 0.0)
    return count


def _weigh(sectors: vec[i16], chances: vec[float], weights: vec[float]) -> tuple[i64, float]:
    """Close up over the sectors that drop out, and return the count and total of the rest."""
    count: i64 = 0
    total = 0.0
    for index in range(len(chances)):
        sector = sectors[index]
        chance = chances[index] * weights[i64(sector)]
        sectors[count], chances[count] = sector, chance
        count += i64(chance > 0.0)
        total += chance
    return count, total


def _gather(plain_map: vec[float], sectors: vec[i16], chances: vec[float]) -> float:
    total = 0.0
    for index in range(len(chances)):
        chance = chances[index] = plain_map[i64(sectors[index])]
        total += chance
    return total


def _scale(chances: vec[float], count: i64, factor: float) -> tuple[float, float]:
    """Return the new total and the highest."""
    total = highest = 0.0
    for index in range(count):
        chance = chances[index] = max(chances[index] * factor, TINY)
        total += chance
        highest = max(highest, chance)
    return total, highest


def _sum(chances: vec[float], count: i64) -> float:
    total = 0.0
    for index in range(count):
        total += chances[index]
    return total


def _add(
    totals: vec[float], sectors: vec[i16], chances: vec[float], count: i64, weight: float
) -> None:
    for index in range(count):
        totals[i64(sectors[index])] += chances[index] * weight
