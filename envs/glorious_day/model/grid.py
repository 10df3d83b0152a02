"""The floor of one mission: its walls and doors, and the steps between squares."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR, Graph
from xenogym.envs.drawing.squares import square_name
from xenogym.envs.glorious_day.model.components import (
    BOARD_SIDE,
    DIRECTIONS,
    EAST,
    NORTH,
    SIDE,
    SOUTH,
    SQUARES,
    STEP_BIAS,
    WEST,
)

ROCK: Final = "#"
IMPASSABLE: Final = "~"
# What lies between two squares that are side by side. Doors are numbered from 0.
CLEAR: Final = -1
WALL: Final = -2

# Several steps are kept in one number, the first in the lowest bits. Each is the difference between
# two squares plus `STEP_BIAS`, so that it is never 0. They are read like this:
#     while steps:
#         neighbour, steps = take_step(square, steps)
STEP_BITS: Final = 6
STEP_MASK: Final = (1 << STEP_BITS) - 1


def take_step(square: i64, steps: i64) -> tuple[i64, i64]:
    """Where the first of these steps leads from a square, and the other steps."""
    return square + (steps & STEP_MASK) - STEP_BIAS, steps >> STEP_BITS


def step_between(origin: i64, target: i64) -> i64:
    return target - origin + STEP_BIAS


def are_close(first: i64, second: i64) -> bool:
    """A quick test that all neighbours pass, and most other pairs of squares fail."""
    return -STEP_BIAS < second - first < STEP_BIAS


def name_of(square: i64) -> str:
    return square_name((square % SIDE, square // SIDE))


def distance(first: i64, second: i64) -> i64:
    """GD-15: range counts a diagonal as one."""
    columns, rows = first % SIDE - second % SIDE, first // SIDE - second // SIDE
    return max(max(columns, -columns), max(rows, -rows))


def board_of(square: i64) -> i64:
    return square // SIDE // BOARD_SIDE * 2 + square % SIDE // BOARD_SIDE


def beside(square: i64, direction: i64) -> i64:
    columns, rows = DIRECTIONS[direction]
    column, row = square % SIDE + columns, square // SIDE + rows
    return row * SIDE + column if 0 <= column < SIDE and 0 <= row < SIDE else i64(NOWHERE)


@final
class Grid:
    """Square `row * SIDE + column`. Steps go through doors, as if none were barricaded."""

    def __init__(
        self, symbols: str, walls: set[tuple[int, int]], doors: list[tuple[int, int]]
    ) -> None:
        """Each wall and each door is a pair of squares, the lower first."""
        self.symbols = symbols
        self.doors = doors
        self.floor = [square for square in range(SQUARES) if self.is_floor(square)]
        self._edges = vec[i64]([WALL] * (4 * SQUARES))
        for square in range(SQUARES):
            for direction in range(4):
                neighbour = beside(square, direction)
                pair = min(square, neighbour), max(square, neighbour)
                if pair in doors:
                    self._edges[4 * square + direction] = doors.index(pair)
                elif neighbour != NOWHERE and pair not in walls:
                    self._edges[4 * square + direction] = CLEAR
        self.graph = Graph([self._neighbours(square) for square in range(SQUARES)])
        self._ways = vec[i64]([0] * SQUARES)  # the steps out of each square
        self._touching = vec[i64]([0] * SQUARES)  # the same, as a bit for each step
        self._doors_at = vec[i64]([0] * SQUARES)
        self._door_sides = vec[i64]([square for door in doors for square in door])
        for square in self.floor:
            self._link(square)
        for door, (first, second) in enumerate(doors):
            self._doors_at[first] |= 1 << door
            self._doors_at[second] |= 1 << door
        # These are worked out for a square when they are first wanted.
        self.step_table = vec[i16]([0] * (SQUARES * SQUARES))  # Read it by `row_of`.
        self._has_row = vec[u8]([0] * SQUARES)
        self._nearest: dict[int, list[int]] = {}

    def _link(self, square: i64) -> None:
        for neighbour in reversed(self._neighbours(square)):
            step = step_between(square, neighbour)
            self._ways[square] = self._ways[square] << STEP_BITS | step
            self._touching[square] |= 1 << step

    def is_floor(self, square: i64) -> bool:
        return square != NOWHERE and self.symbols[square] not in (ROCK, IMPASSABLE)

    def edge(self, square: i64, direction: i64) -> i64:
        """CLEAR, WALL or a door's number, for one of the first four directions."""
        return self._edges[4 * square + direction]

    def door_between(self, first: i64, second: i64) -> i64:
        """The door between two neighbours, or CLEAR if there is none."""
        change = second - first
        if change == 1 or change == -1:
            return self.edge(first, EAST if change > 0 else WEST)
        if change == SIDE or change == -SIDE:
            return self.edge(first, SOUTH if change > 0 else NORTH)
        return CLEAR

    def _neighbours(self, square: i64) -> list[int]:
        """GD-13: steps go in eight directions, but not through walls or off the floor."""
        if not self.is_floor(square):
            return []
        return [
            beside(square, direction)
            for direction in range(len(DIRECTIONS))
            if self._is_open(square, direction) and self.is_floor(beside(square, direction))
        ]

    def _is_open(self, square: i64, direction: i64) -> bool:
        """GD-15: a diagonal needs one of its two L-shaped routes to be clear."""
        if direction < 4:
            return self.edge(square, direction) != WALL
        left, right = direction - 4, (direction - 3) % 4
        return self._is_clear(square, left, right) or self._is_clear(square, right, left)

    def _is_clear(self, square: i64, first: i64, second: i64) -> bool:
        corner = beside(square, first)
        if not self.is_floor(corner):
            return False
        return self.edge(square, first) == CLEAR and self.edge(corner, second) == CLEAR

    def sides_of(self, door: i64) -> tuple[i64, i64]:
        return self._door_sides[2 * door], self._door_sides[2 * door + 1]

    def doors_at(self, square: i64) -> i64:
        """A bit for each door that is next to this square."""
        return self._doors_at[square]

    def is_barred(self, first: i64, second: i64, barricades: i64) -> bool:
        """Whether the door between two neighbours, if there is one, is among these bits."""
        return barricades & self._doors_at[first] & self._doors_at[second] != 0

    def ways_from(self, square: i64, barricades: i64) -> i64:
        """The steps that pass no barricade, in the order that Aliens prefer (GD-34)."""
        if barricades and barricades & self._doors_at[square]:
            return self._ways_left(square, barricades)
        return self._ways[square]

    def _ways_left(self, square: i64, barricades: i64) -> i64:
        steps = self._ways[square]
        left: i64 = 0
        shift: i64 = 0
        while steps:
            neighbour, steps = take_step(square, steps)
            if not self.is_barred(square, neighbour, barricades):
                left |= step_between(square, neighbour) << shift
                shift += STEP_BITS
        return left

    def row_of(self, target: i64) -> i64:
        """Where the steps to this square begin in `step_table`, for a loop that reads many."""
        if not self._has_row[target]:
            self._count_steps(target)
        return target * SQUARES

    def _count_steps(self, target: i64) -> None:
        steps = self.graph.distances_from_any([target])
        for square in range(SQUARES):
            self.step_table[target * SQUARES + square] = i16(steps[square])
        self._has_row[target] = 1

    def steps(self, origin: i64, target: i64) -> i64:
        """FAR if there is no way. In a loop, it is quicker to vary `origin`."""
        at = self.row_of(target) + origin
        return i64(self.step_table[at])

    def steps_to_nearest(self, origin: i64, targets: vec[i64]) -> i64:
        """FAR if none can be reached."""
        row = self.row_of(origin)
        least: i64 = FAR
        for target in targets:
            least = min(least, i64(self.step_table[row + target]))
        return least

    def is_one_step(self, origin: i64, target: i64, barricades: i64) -> bool:
        if not are_close(origin, target):
            return False
        touches = self._touching[origin] >> step_between(origin, target) & 1 == 1
        return touches and not self.is_barred(origin, target, barricades)

    def nearest_first(self, origin: i64) -> list[int]:
        """GD-34: every square that can be reached, by steps and then in reading order."""
        if origin not in self._nearest:
            ranked = sorted(
                [self.steps(square, origin) * SQUARES + square for square in self.floor]
            )
            self._nearest[origin] = [rank % SQUARES for rank in ranked if rank < FAR * SQUARES]
        return self._nearest[origin]
