"""The floor of one mission: its walls and doors, and the steps between squares."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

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
    WEST,
)

ROCK: Final = "#"
IMPASSABLE: Final = "~"
# What lies between two squares that are side by side. Doors are numbered from 0.
CLEAR: Final = -1
WALL: Final = -2
MOST_GRAPHS_KEPT: Final = 64


def name_of(square: int) -> str:
    return square_name((square % SIDE, square // SIDE))


def distance(first: i64, second: i64) -> i64:
    """GD-15: range counts a diagonal as one."""
    columns, rows = first % SIDE - second % SIDE, first // SIDE - second // SIDE
    return max(max(columns, -columns), max(rows, -rows))


def board_of(square: i64) -> int:
    return square // SIDE // BOARD_SIDE * 2 + square % SIDE // BOARD_SIDE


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
                neighbour = beside(square, direction)
                pair = min(square, neighbour), max(square, neighbour)
                if pair in doors:
                    self._edges[4 * square + direction] = doors.index(pair)
                elif neighbour != NOWHERE and pair not in walls:
                    self._edges[4 * square + direction] = CLEAR
        # Each square's neighbours are in the order in which Aliens prefer to step.
        self.graph = Graph([self._neighbours(square) for square in range(SQUARES)])
        self._nearest: dict[int, list[int]] = {}
        self._barred_graphs: dict[int, Graph] = {}

    def is_floor(self, square: int) -> bool:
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

    def _neighbours(self, square: int) -> list[int]:
        """GD-13: steps go in eight directions, but not through walls or off the floor."""
        if not self.is_floor(square):
            return []
        return [
            beside(square, direction)
            for direction in range(len(DIRECTIONS))
            if self._is_open(square, direction) and self.is_floor(beside(square, direction))
        ]

    def _is_open(self, square: int, direction: int) -> bool:
        """GD-15: a diagonal needs one of its two L-shaped routes to be clear."""
        if direction < 4:
            return self.edge(square, direction) != WALL
        left, right = direction - 4, (direction - 3) % 4
        return self._is_clear(square, left, right) or self._is_clear(square, right, left)

    def _is_clear(self, square: int, first: int, second: int) -> bool:
        corner = beside(square, first)
        if not self.is_floor(corner):
            return False
        return self.edge(square, first) == CLEAR and self.edge(corner, second) == CLEAR

    def graph_without(self, doors: i64) -> Graph:
        """The steps that are left when some doors, with a bit for each, count as walls."""
        if doors not in self._barred_graphs:
            if len(self._barred_graphs) == MOST_GRAPHS_KEPT:
                self._barred_graphs.clear()
            neighbours = [list(squares) for squares in self.graph.neighbours]
            for door, (first, second) in enumerate(self.doors):
                if doors >> door & 1:
                    neighbours[first].remove(second)
                    neighbours[second].remove(first)
            self._barred_graphs[doors] = Graph(neighbours)
        return self._barred_graphs[doors]

    def steps_to(self, target: i64) -> vec[i64]:
        """The steps from every square, or FAR where there is no way."""
        return self.graph.distances_from(target)

    def steps(self, origin: i64, target: i64) -> i64:
        return self.graph.distance(target, origin)

    def is_one_step(self, origin: i64, target: i64) -> bool:
        # Most pairs are rows apart, which is cheaper to see than their distance.
        return -SIDE - 1 <= target - origin <= SIDE + 1 and self.steps(origin, target) == 1

    def nearest_first(self, origin: int) -> list[int]:
        """GD-34: every square that can be reached, by steps and then in reading order."""
        if origin not in self._nearest:
            steps = self.steps_to(origin)
            ranked = sorted([int(steps[square]) * SQUARES + square for square in self.floor])
            self._nearest[origin] = [rank % SQUARES for rank in ranked if rank < FAR * SQUARES]
        return self._nearest[origin]
