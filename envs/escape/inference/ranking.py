"""The likeliest sectors of a map."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from xenogym.envs.escape.inference.sector_maps import NO_CHANCES, NO_SECTORS

SURPLUS: Final = 4  # Sorting this many more than are wanted is cheaper than cutting them off.
GUESSES: Final = 5


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Ranking:
    """The first `count` of `sectors` are the likeliest, in order, with their `chances`."""

    def __init__(self, sectors: vec[i16], chances: vec[float], count: i64) -> None:
        self.sectors = sectors
        self.chances = chances
        self.count = count

    def sector(self, rank: i64) -> i64:
        return i64(self.sectors[rank])


def rank(sectors: vec[i16], chances: vec[float], count: i64, total: float, most: i64) -> Ranking:
    """Up to `most` of the first `count` sectors. Equals keep their order."""
    if count <= most + 2 * SURPLUS:
        best = Ranking(sectors[:count], chances[:count], min(count, most))
    else:
        cutoff, contenders = _cutoff(chances, count, total, most)
        best = Ranking(NO_SECTORS[: contenders + 1], NO_CHANCES[: contenders + 1], most)
        _copy_above(sectors, chances, count, cutoff, best.sectors, best.chances)
        count = contenders
    _sort(best.sectors, best.chances, count)
    return best


def _cutoff(chances: vec[float], count: i64, total: float, most: i64) -> tuple[float, i64]:
    """A chance that at least `most` are above, but if possible few more, and how many are."""
    low, high, contenders = 0.0, total / float(most), count
    for _ in range(GUESSES):
        guess = math.sqrt(low * high) if low > 0.0 else high * 0.22
        above = _count_above(chances, count, guess)
        if above < most:
            high = guess
        else:
            low, contenders = guess, above
            if above <= most + SURPLUS:
                break
    return low, contenders


def _count_above(chances: vec[float], count: i64, least: float) -> i64:
    above: i64 = 0
    for index in range(count):
        above += i64(chances[index] > least)
    return above


def _copy_above(
    sectors: vec[i16],
    chances: vec[float],
    count: i64,
    least: float,
    kept_sectors: vec[i16],
    kept_chances: vec[float],
) -> None:
    """Every entry is copied and only some are counted, which needs no branch but a spare place."""
    kept: i64 = 0
    for index in range(count):
        chance = chances[index]
        kept_sectors[kept], kept_chances[kept] = sectors[index], chance
        kept += i64(chance > least)


def _sort(sectors: vec[i16], chances: vec[float], count: i64) -> None:
    """An insertion sort, which is stable, and the quickest for so few."""
    for index in range(1, count):
        sector, chance, place = sectors[index], chances[index], index
        while place > 0 and (ahead := chances[place - 1]) < chance:
            sectors[place], chances[place] = sectors[place - 1], ahead
            place -= 1
        sectors[place], chances[place] = sector, chance
