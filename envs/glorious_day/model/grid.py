"""The floor of one mission: its walls and doors, and the steps between squares."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.drawing.squares import square_name
from xenogym.envs.glorious_day.model.components import BOARD, DIRECTIONS, NOWHERE, SIDE, SQUARES

FAR: Final = 999
# What lies between two squares that are side by side. Doors are numbered from 0.
CLEAR: Final = -1
WALL: Final = -2


def name(square: int) -> str:
    return square_name((square % SIDE, square // SIDE))


def distance(first: i64, second: i64) -> i64:
    """GD-15: range counts a diagonal as one."""
    columns, rows = first % SIDE - second % SIDE, first // SIDE - second // SIDE
    return max(max(columns, -columns), max(rows, -rows))


def board_of(square: int) -> int:
    return square // SIDE // BOARD * 2 + square % SIDE // BOARD


def beside(square: int, direction: int) -> int:
    columns, rows = DIRECTIONS[direction]
    column, row = square % SIDE + columns, square // SIDE + rows
    return row * SIDE + column if 0 <= column < SIDE and 0 <= row < SIDE else NOWHERE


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
                other = beside(square, direction)
                pair = min(square, other), max(square, other)
                if pair in doors:
                    self._edges[4 * square + direction] = doors.index(pair)
                elif other != NOWHERE and pair not in walls:
                    self._edges[4 * square + direction] = CLEAR
        self.neighbours = vec[vec[i64]]([self._neighbours(one) for one in range(SQUARES)])
        """In the order in which Aliens prefer to step."""
        self._steps = vec[vec[i64]]([vec[i64]() for _ in range(SQUARES)])
        self._nearest: dict[int, list[int]] = {}

    def is_floor(self, square: int) -> bool:
        return square != NOWHERE and self.symbols[square] not in "#~"

    def edge(self, square: i64, direction: i64) -> i64:
        """CLEAR, WALL or a door's number, for one of the first four directions."""
        return self._edges[4 * square + direction]

    def door_between(self, first: i64, second: i64) -> i64:
        """For two neighbours. CLEAR if there is none."""
        change = second - first
        if change == 1 or change == -1:
            return self._edges[4 * first + 2 - change]
        if change == SIDE or change == -SIDE:
            return self._edges[4 * first + (2 if change > 0 else 0)]
        return CLEAR

    def _neighbours(self, square: int) -> vec[i64]:
        """GD-13, GD-15."""
        found = []
        for direction in range(len(DIRECTIONS) if self.is_floor(square) else 0):
            target = beside(square, direction)
            if direction < 4:
                is_open = self.edge(square, direction) != WALL
            else:
                one, other = direction - 4, (direction - 3) % 4
                is_open = self._is_clear(square, one, other) or self._is_clear(square, other, one)
            if is_open and self.is_floor(target):
                found.append(target)
        return vec[i64](found)

    def _is_clear(self, square: int, first: int, second: int) -> bool:
        """Whether one of a diagonal's two L-shaped routes is free."""
        corner = beside(square, first)
        if not self.is_floor(corner):
            return False
        return self.edge(square, first) == CLEAR and self.edge(corner, second) == CLEAR

    def steps_to(self, target: i64) -> vec[i64]:
        if not len(self._steps[target]):
            steps = vec[i64]([FAR] * SQUARES)
            steps[target] = 0
            queue = [int(target)]
            for square in queue:
                for other in self.neighbours[square]:
                    if steps[other] == FAR:
                        steps[other] = steps[square] + 1
                        queue.append(other)
            self._steps[target] = steps
        return self._steps[target]

    def steps(self, origin: i64, target: i64) -> i64:
        return self.steps_to(target)[origin]

    def nearest_first(self, origin: int) -> list[int]:
        """GD-34: every square that can be reached, by steps and then in reading order."""
        if origin not in self._nearest:
            steps = self.steps_to(origin)
            ranked = sorted([int(steps[one]) * SQUARES + one for one in self.floor])
            self._nearest[origin] = [rank % SQUARES for rank in ranked if rank < FAR * SQUARES]
        return self._nearest[origin]
