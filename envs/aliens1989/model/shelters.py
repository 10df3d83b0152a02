"""The squares near each square where an ambush is least likely."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64, mypyc_attr

from xenogym.envs.aliens1989.model.actions import MOST_AIM
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.core.engine.sentinels import NOWHERE

UNKNOWN: Final = -2
# A walk is asked to gain up to two steps, after a step that may itself have won or lost two.
LEAST_GAIN: Final = -2
GAINS: Final = 7
KEPT: Final = 3  # squares for each walk


def safest(
    grid: Grid, odds: vec[float], goal: vec[i64], walk: tuple[i64, i64, i64], taken: vec[i64]
) -> i64:
    """The square of least odds that is not taken, or NOWHERE.

    `walk` is an origin, the Actions to spend, and the fewest steps to gain on the goal. Of equal
    squares it gives the farthest, which is the least likely to be taken at another time.
    """
    origin, actions, gain = walk
    best = i64(NOWHERE)
    for square in grid.reach(origin, actions):
        end = i64(square)
        is_better = best == NOWHERE or odds[end] <= odds[best]
        if is_better and goal[origin] - goal[end] >= gain and end not in taken:
            best = end
    return best


@final
@mypyc_attr(acyclic=True)
class Shelters:
    """Remembers what `safest` says on one map, for one goal and one turn's odds.

    For each walk it keeps the best squares on a map with no pieces, since one is usually free.
    """

    def __init__(self, grid: Grid, odds: vec[float], goal: vec[i64]) -> None:
        self._grid: Final = grid
        self._odds = odds
        self._goal = goal
        self._squares = vec[i16]([UNKNOWN] * (MOST_AIM * grid.size * GAINS * KEPT))

    def safest(self, origin: i64, actions: i64, gain: i64, taken: vec[i64]) -> i64:
        if 1 <= actions <= MOST_AIM and LEAST_GAIN <= gain < LEAST_GAIN + GAINS:
            start = (actions - 1) * self._grid.size + origin
            first = (start * GAINS + gain - LEAST_GAIN) * KEPT
            if self._squares[first] == UNKNOWN:
                self._keep(first, (origin, actions, gain))
            for index in range(first, first + KEPT):
                if (square := i64(self._squares[index])) not in taken:
                    return square
        return safest(self._grid, self._odds, self._goal, (origin, actions, gain), taken)

    def _keep(self, first: i64, walk: tuple[i64, i64, i64]) -> None:
        better = vec[i64]()
        for index in range(first, first + KEPT):
            square = safest(self._grid, self._odds, self._goal, walk, better)
            self._squares[index] = i16(square)
            better = append(better, square)
