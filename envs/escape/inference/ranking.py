"""The likeliest sectors of a map."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u16, u32

from xenogym.envs.escape.inference.sector_maps import NO_CHANCES, NO_SECTORS

SURPLUS: Final = 5  # Sorting this many more than are wanted is cheaper than cutting them off.
GUESSES: Final = 4
FIRST_GUESS: Final = 0.22  # as a share of a chance that is known to be too high


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Ranking:
    """The likeliest sectors, and the chance of each. Any sector that has none is left over."""

    def __init__(self, sectors: vec[u16], chances: vec[float]) -> None:
        self.sectors = sectors
        self.chances = chances


def rank(sectors: vec[u16], chances: vec[float], total: float, most: i64) -> Ranking:
    """Up to `most` of these sectors, with the likeliest first. Equals keep their order."""
    count = min(len(chances), most)
    best_sectors, best = NO_SECTORS[:count], NO_CHANCES[:count]
    cutoff = _cutoff(chances, total, most) if len(chances) > most + 2 * SURPLUS else 0.0
    _insert_above(sectors, chances, cutoff, best_sectors, best)
    return Ranking(best_sectors, best)


def select(sectors: vec[u16], chances: vec[float], total: float, most: i64) -> Ranking:
    """The sectors that `rank` gives, but in any order, which spares the sorting."""
    if len(chances) <= most:
        return Ranking(sectors, chances)
    room = most + 2 * SURPLUS
    best_sectors, best = NO_SECTORS[:room], NO_CHANCES[:room]
    cutoff = _cutoff(chances, total, most) if len(chances) > most + SURPLUS else 0.0
    count = _keep_above(sectors, chances, cutoff, best_sectors, best)
    if count == room:
        return rank(sectors, chances, total, most)
    while count > most:
        _drop_lowest(best_sectors, best, count)
        count -= 1
    return Ranking(best_sectors, best[:most])


def _cutoff(chances: vec[float], total: float, most: i64) -> float:
    """A chance that at least `most` are above, and if possible few more.

    Counting has no branch to mispredict, so a few counts cost less than the insertions they save.
    """
    low, high = 0.0, total / float(most)
    for _guess in range(GUESSES):
        guess = math.sqrt(low * high) if low > 0.0 else high * FIRST_GUESS
        above = _count_above(chances, guess)
        if above < most:
            high = guess
        elif above <= most + SURPLUS:
            return guess
        else:
            low = guess
    return low


def _count_above(chances: vec[float], least: float) -> i64:
    above: i64 = 0
    for chance in chances:
        above += i64(chance > least)
    return above


def _keep_above(
    sectors: vec[u16], chances: vec[float], least: float, kept_sectors: vec[u16], kept: vec[float]
) -> i64:
    """Copy those above `least` until `kept` is full, and count them."""
    assert len(kept_sectors) == len(kept) > 0
    count: u32 = 0
    for sector, chance in zip(sectors, chances):
        if i64(count) >= len(kept):
            break
        kept_sectors[i64(count)] = sector
        kept[i64(count)] = chance
        count += u32(chance > least)
    return i64(count)


def _drop_lowest(sectors: vec[u16], chances: vec[float], count: i64) -> None:
    """Of the first `count`, take out the last of the lowest, and close the gap."""
    assert 0 < count <= len(chances) and len(sectors) == len(chances)
    lowest, place = chances[0], i64(0)
    for index in range(count):
        place += (index - place) * i64(chances[index] <= lowest)
        lowest = min(lowest, chances[index])
    for index in range(place + 1, count):
        sectors[index - 1] = sectors[index]
        chances[index - 1] = chances[index]


def _insert_above(
    sectors: vec[u16], chances: vec[float], least: float, best_sectors: vec[u16], best: vec[float]
) -> None:
    """An insertion sort, in which the last entry drops off once `best` is full."""
    if len(best) == 0:
        return
    assert len(best_sectors) == len(best) > 0
    filled: u16 = 0
    for sector, chance in zip(sectors, chances):
        if chance > least:
            place = min(i64(filled), len(best) - 1)
            filled += 1
            while place > 0 and (ahead := best[place - 1]) < chance:
                best[place] = ahead
                best_sectors[place] = best_sectors[place - 1]
                place -= 1
            best[place] = chance
            best_sectors[place] = sector
            least = max(least, best[len(best) - 1])
