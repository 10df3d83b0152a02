"""The likeliest sectors of a map."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u16

from xenogym.envs.escape.inference.sector_maps import NO_CHANCES, NO_SECTORS

SURPLUS: Final = 5  # Sorting this many more than are wanted is cheaper than cutting them off.
GUESSES: Final = 4
FIRST_GUESS: Final = 0.22  # as a share of a chance that is known to be too high


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Ranking:
    """Sectors with the likeliest first, and the chance of each."""

    def __init__(self, count: i64) -> None:
        self.sectors = NO_SECTORS[:count]
        self.chances = NO_CHANCES[:count]


def rank(sectors: vec[u16], chances: vec[float], total: float, most: i64) -> Ranking:
    """Up to `most` of these sectors, whose chances are all above zero. Equals keep their order."""
    best = Ranking(min(len(chances), most))
    cutoff = _cutoff(chances, total, most) if len(chances) > most + 2 * SURPLUS else 0.0
    _insert_above(sectors, chances, cutoff, best.sectors, best.chances)
    return best


def _cutoff(chances: vec[float], total: float, most: i64) -> float:
    """A chance that at least `most` are above, and if possible few more.

    Counting has no branch to mispredict, so a few counts cost less than the insertions they save.
    """
    low, high = 0.0, total / float(most)
    for _ in range(GUESSES):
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
