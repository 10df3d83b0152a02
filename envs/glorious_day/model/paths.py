"""The search for a character's moves (GD-21).

A decision can offer over a hundred paths, so each is one number and not an object. From its lowest
bits up it holds its steps, their count, how many end where a sentry gun faces, its last square, and
the action that takes it.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from xenogym.envs.glorious_day.model.actions import move_to
from xenogym.envs.glorious_day.model.components import MOST_SPEED, SIDE, SQUARES
from xenogym.envs.glorious_day.model.grid import STEP_BITS, Grid, step_between, take_step

COUNT_BITS: Final = 3
COUNT_MASK: Final = (1 << COUNT_BITS) - 1
SQUARE_BITS: Final = 10
LENGTH_AT: Final = 30  # This is `MOST_SPEED * STEP_BITS`, as a literal that the compiler can fold.
COVERED_AT: Final = LENGTH_AT + COUNT_BITS
END_AT: Final = COVERED_AT + COUNT_BITS
MOVE_AT: Final = END_AT + SQUARE_BITS

# Every path is better than the first of these, and none is better than the second.
UNREACHED: Final = COUNT_MASK << COVERED_AT
CLOSED: Final = 0
USUAL_QUEUE: Final = 48
ALL_UNREACHED: Final = vec[i64]([UNREACHED] * SQUARES)
NO_ARCS: Final = b""


def steps_of(path: i64) -> i64:
    """In the form that `take_step` reads."""
    return path & ((1 << LENGTH_AT) - 1)


def length_of(path: i64) -> i64:
    return path >> LENGTH_AT & COUNT_MASK


def covered_on(path: i64) -> i64:
    """How many of its squares a sentry gun faces."""
    return path >> COVERED_AT & COUNT_MASK


def end_of(path: i64) -> i64:
    return path >> END_AT & ((1 << SQUARE_BITS) - 1)


def move_of(path: i64) -> i64:
    return path >> MOVE_AT


def _extended(path: i64, square: i64, covered: i64) -> i64:
    length = length_of(path)
    steps = steps_of(path) | step_between(end_of(path), square) << (length * STEP_BITS)
    return steps | (length + 1) << LENGTH_AT | covered << COVERED_AT | square << END_AT


@final
class PathFinder:
    """Finds the way to each square that passes fewest sentries, and of those the shortest.

    Characters pass through each other, so they play no part here. The paths come in the order of
    their actions, and must not be changed.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._unhindered = vec[vec[i64]]([vec[i64]() for _ in range(SQUARES * MOST_SPEED)])

    def unhindered(self, origin: i64, speed: i64) -> vec[i64]:
        """With no Alien, barricade or sentry gun in reach, the paths are the same in every game."""
        index = origin * MOST_SPEED + speed - 1
        if not len(self._unhindered[index]):
            self._unhindered[index] = self.search(origin, speed, vec[i64](), 0, NO_ARCS)
        return self._unhindered[index]

    def search(
        self, origin: i64, speed: i64, hostile: vec[i64], barricades: i64, arcs: bytes
    ) -> vec[i64]:
        """`hostile` has the squares of the Aliens and blips that are within `speed` steps."""
        grid, first = self._grid, origin - speed * (SIDE + 1)
        best = ALL_UNREACHED[: 2 * (origin - first) + 1]  # for each square from `first` on
        best[origin - first] = CLOSED
        for square in hostile:
            best[square - first] = CLOSED
        queue = append(vec[i64](capacity=USUAL_QUEUE), origin << END_AT)
        has_arcs = len(arcs) > 0
        done: i64 = 0
        while done < len(queue):
            path = queue[done]
            done += 1
            steps = grid.ways_from(end_of(path), barricades)
            while steps:
                square, steps = take_step(end_of(path), steps)
                covered = covered_on(path) + (1 if has_arcs and arcs[square] else 0)
                if covered < covered_on(best[square - first]):
                    onward = best[square - first] = _extended(path, square, covered)
                    if length_of(onward) < speed and not self._meets(square, hostile, barricades):
                        queue = append(queue, onward)
        return _as_moves(origin, best)

    def _meets(self, square: i64, hostile: vec[i64], barricades: i64) -> bool:
        """GD-21: a move ends beside an Alien or a blip."""
        return any(self._grid.is_one_step(square, other, barricades) for other in hostile)


def _as_moves(origin: i64, best: vec[i64]) -> vec[i64]:
    """The paths among `best`, which is used up, each with its action."""
    count: i64 = 0
    for path in best:
        if length_of(path):
            best[count] = path | move_to(origin, end_of(path)) << MOVE_AT
            count += 1
    return best[:count]
