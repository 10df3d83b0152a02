"""A map of chances that lists only the sectors above zero, which are usually few."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr, u16, u32

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.escape.inference.planes import blank_plane, draw_list, paste
from xenogym.envs.escape.inference.ranking import Ranking, rank, select
from xenogym.envs.escape.inference.sector_maps import NO_CHANCES, NO_SECTORS, TINY, total

HOTSPOTS: Final = 16
FEW_TO_DRAW: Final = 12  # Drawing this many sectors again is cheaper than keeping their plane.


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Distribution:
    """`sectors` ascend, and each has its chance in `chances`. Any that has none is left over.

    It must not change once it is shared, because it also keeps what is worked out from it.
    """

    def __init__(self, sectors: vec[u16], chances: vec[float], total: float) -> None:
        self.sectors = sectors
        self.chances = chances
        self.total = total
        self.ruled_out = False  # the map of a role that the seat cannot have
        # A `MovementPrior` notes here what it last made of this map, and signs its work.
        self.advanced: Distribution | None = None
        self.advanced_by: object = None
        self._is_normal = False  # If so, `normalise` would not change even a last digit.
        self._highest = 0.0
        self._hotspots: Ranking | None = None
        self._ranked_hotspots: Ranking | None = None
        self._plane: bytearray | None = None

    def __getitem__(self, sector: i64) -> float:
        index = _search(self.sectors, len(self.chances), sector)
        return 0.0 if index == NONE else self.chances[index]

    # Changing a map that nobody shares yet

    def normalise(self) -> None:
        """Make the chances add up to 1, unless there are none."""
        if self.total > 0.0 and not self._is_normal:
            self.total, self._highest = _scale(self.chances, 1.0 / self.total)
            self._is_normal = self.total == 1.0

    def multiply(self, sector: i64, factor: float) -> None:
        index = _search(self.sectors, len(self.chances), sector)
        if index != NONE:
            self.chances[index] *= factor
            self.total, self._highest, self._is_normal = total(self.chances), 0.0, False

    # Making other maps, which the caller may normalise

    def weighed(self, weights: vec[float]) -> Distribution:
        """Each chance times the weight of its sector."""
        if self.ruled_out:
            return self
        sectors = NO_SECTORS[: len(self.chances)]
        chances = NO_CHANCES[: len(self.chances)]
        count, found = _weigh(self.sectors, self.chances, weights, sectors, chances)
        return Distribution(sectors, chances if count == len(chances) else chances[:count], found)

    def without(self, sector: i64) -> Distribution:
        index = _search(self.sectors, len(self.chances), sector)
        if index == NONE:
            is_settled = self._is_normal or self.ruled_out
            return self if is_settled else Distribution(self.sectors, self.chances[:], self.total)
        sectors, chances = self.sectors[1 : len(self.chances)], self.chances[1:]
        for earlier in range(index):
            sectors[earlier], chances[earlier] = self.sectors[earlier], self.chances[earlier]
        return Distribution(sectors, chances, total(chances))

    # Showing and summing

    def draw(self, data: bytearray, at: i32, size: i64) -> None:
        """Draw it on the blank plane of `size` sectors that begins at `data[at]`."""
        if len(self.chances) <= FEW_TO_DRAW:
            draw_list(data, at, self.sectors, self.chances)
            return
        if self._plane is None:
            self._plane = blank_plane(size)
            draw_list(self._plane, 0, self.sectors, self.chances)
        paste(data, at, self._plane)

    def add_to(self, totals: vec[float], weight: float) -> None:
        _add(totals, self.sectors, self.chances, weight)

    # Summaries

    def total_and_highest(self, weights: vec[float]) -> tuple[float, float]:
        """Those of `weighed(weights)`, without making it."""
        return _weighed_total_and_highest(self.sectors, self.chances, weights)

    def mean(self, values: vec[float]) -> float:
        return self.total_and_highest(values)[0]

    def bounds(self, span: i64, size: i64) -> tuple[i64, i64]:
        """The start and stop of the sectors whose numbers are within `span` of one of its own."""
        first, last = i64(self.sectors[0]), i64(self.sectors[len(self.chances) - 1])
        return max(first - span, 0), min(last + span + 1, size)

    def highest(self) -> float:
        if self._highest == 0.0:
            for chance in self.chances:
                self._highest = max(self._highest, chance)
        return self._highest

    def peak(self) -> i64:
        """The first of the likeliest sectors, of a map that has any."""
        highest = self.highest()
        for index, chance in enumerate(self.chances):
            if chance == highest:
                return i64(self.sectors[index])
        raise ValueError("an empty map has no peak")

    def likeliest(self, most: i64) -> Ranking:
        return rank(self.sectors, self.chances, self.total, most)

    def hotspots(self) -> Ranking:
        """The likeliest sectors, which stand in for the whole map where that is too slow."""
        if self._hotspots is None:
            self._hotspots = select(self.sectors, self.chances, self.total, HOTSPOTS)
        return self._hotspots

    def ranked_hotspots(self) -> Ranking:
        """The same with the likeliest first, for a sum whose last digit could change a feature."""
        if self._ranked_hotspots is None:
            self._ranked_hotspots = self.likeliest(HOTSPOTS)
        return self._ranked_hotspots


def listed(plain_map: vec[float], start: i64, stop: i64) -> Distribution:
    """The distribution of a plain map that has nothing outside `range(start, stop)`."""
    sectors = NO_SECTORS[start:stop]
    chances = NO_CHANCES[: _find_possible(plain_map, start, stop, sectors)]
    return Distribution(sectors, chances, _gather(plain_map, sectors, chances))


def only_on(sector: i64, chance: float) -> Distribution:
    chances = vec[float]([chance]) if chance > 0.0 else vec[float]()
    return Distribution(vec[u16]([u16(sector)]), chances, chance)


NOBODY_THERE: Final = only_on(0, 0.0)
RULED_OUT: Final = only_on(0, 0.0)
RULED_OUT.ruled_out = True

# The loops are functions of their own, in which the C compiler keeps every value in a register.
# The first three are written without a branch that the processor would mispredict.


def _search(sectors: vec[u16], count: i64, sector: i64) -> i64:
    """The sector's place among the first `count`, or NONE."""
    if not 0 < count <= len(sectors) or not i64(sectors[0]) <= sector <= i64(sectors[count - 1]):
        return NONE
    index, left = u16(0), u16(count)
    while left > 1:
        half = left >> 1
        index += half * u16(i64(sectors[i64(index + half)]) <= sector)
        left -= half
    return i64(index) if i64(sectors[i64(index)]) == sector else i64(NONE)


def _find_possible(plain_map: vec[float], start: i64, stop: i64, sectors: vec[u16]) -> i64:
    """Fill `sectors` with those that are above zero, and count them."""
    assert start >= 0 and stop <= len(plain_map) and len(sectors) > 0
    count: u32 = 0
    for sector in range(start, stop):
        sectors[i64(count)] = u16(sector)
        count += u32(plain_map[sector] > 0.0)
    return i64(count)


def _weigh(
    sectors: vec[u16],
    chances: vec[float],
    weights: vec[float],
    kept_sectors: vec[u16],
    kept: vec[float],
) -> tuple[i64, float]:
    """Keep the sectors that do not fall to zero, and return their count and their total."""
    assert len(weights) > 0 and len(kept_sectors) == len(kept)
    count: u32 = 0
    found = 0.0
    for sector, chance in zip(sectors, chances):
        weighed = chance * weights[i64(sector)]
        kept_sectors[i64(count)] = sector
        kept[i64(count)] = weighed
        found += weighed
        count += u32(weighed > 0.0)
    return i64(count), found


def _gather(plain_map: vec[float], sectors: vec[u16], chances: vec[float]) -> float:
    assert len(plain_map) > 0
    found = 0.0
    for index in range(len(chances)):
        chance = chances[index] = plain_map[i64(sectors[index])]
        found += chance
    return found


def _scale(chances: vec[float], factor: float) -> tuple[float, float]:
    """Return the new total and the highest."""
    found = highest = 0.0
    for index in range(len(chances)):
        chance = chances[index] = max(chances[index] * factor, TINY)
        found += chance
        highest = max(highest, chance)
    return found, highest


def _add(totals: vec[float], sectors: vec[u16], chances: vec[float], weight: float) -> None:
    assert len(totals) > 0
    for sector, chance in zip(sectors, chances):
        totals[i64(sector)] += chance * weight


def _weighed_total_and_highest(
    sectors: vec[u16], chances: vec[float], weights: vec[float]
) -> tuple[float, float]:
    assert len(weights) > 0
    found = highest = 0.0
    for sector, chance in zip(sectors, chances):
        weighed = chance * weights[i64(sector)]
        found += weighed
        highest = max(highest, weighed)
    return found, highest
