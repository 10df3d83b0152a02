"""Lines of sight (GD-16): those that the walls leave clear, and what could still block each."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from xenogym.envs.glorious_day.model.components import (
    DIRECTIONS,
    EAST,
    NORTH,
    SIDE,
    SOUTH,
    SQUARES,
    WEST,
)
from xenogym.envs.glorious_day.model.grid import CLEAR, WALL, Grid

TENTHS: Final = 10
# A square's centre and its four corners, inset by a tenth
POINTS: Final = [(5, 5), (1, 1), (9, 1), (1, 9), (9, 9)]
BLOCKED: Final = -1
UNKNOWN: Final = 0
HIDDEN: Final = 1
VISIBLE: Final = 2


@final
@mypyc_attr(acyclic=True)
class Line:
    def __init__(self, doors: i64, squares: list[int]) -> None:
        self.doors = doors  # a bit for each that must be open
        self.squares = squares  # those between its ends, which must hold no character

    def needs_no_more_than(self, rival: "Line") -> bool:
        """Whether this line is clear whenever `rival` is."""
        if self.doors & ~rival.doors:
            return False
        return all(square in rival.squares for square in self.squares)


@final
class Sight:
    """The lines between each pair of squares, which are traced when first wanted."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._known = vec[u8]([UNKNOWN] * (SQUARES * SQUARES))
        self._lines: dict[int, list[Line]] = {}

    def is_possible(self, first: i64, second: i64) -> bool:
        """Whether the walls leave any line at all."""
        pair = min(first, second) * SQUARES + max(first, second)
        if self._known[pair] == UNKNOWN:
            lines = self._find(pair // SQUARES, pair % SQUARES)
            self._known[pair] = VISIBLE if lines else HIDDEN
            if lines:
                self._lines[pair] = lines
        return self._known[pair] == VISIBLE

    def lines(self, first: i64, second: i64) -> list[Line]:
        """For two squares for which sight `is_possible`."""
        return self._lines[min(first, second) * SQUARES + max(first, second)]

    def arcs(self, guns: list[int], facings: list[int]) -> bytes:
        """GD-45: for each square, a bit for each sentry gun that can see it ahead."""
        arcs = bytearray(SQUARES)
        for index, gun in enumerate(guns):
            right, down = DIRECTIONS[facings[index]]
            for square in self._grid.floor:
                ahead = (square % SIDE - gun % SIDE) * right + (square // SIDE - gun // SIDE) * down
                if ahead > 0 and self.is_possible(gun, square):
                    arcs[square] |= 1 << index
        return bytes(arcs)

    def _find(self, origin: i64, target: i64) -> list[Line]:
        lines: list[Line] = []
        for start in POINTS:
            for end in POINTS:
                line = self._trace(origin, start[0], start[1], target, end[0], end[1])
                if line is not None and not any(kept.needs_no_more_than(line) for kept in lines):
                    lines = [kept for kept in lines if not line.needs_no_more_than(kept)] + [line]
        return lines

    def _trace(
        self, origin: i64, x: i64, y: i64, target: i64, end_x: i64, end_y: i64
    ) -> Line | None:
        across = (target % SIDE - origin % SIDE) * TENTHS + end_x - x
        down = (target // SIDE - origin // SIDE) * TENTHS + end_y - y
        sideways: i64 = EAST if across > 0 else WEST
        upright: i64 = SOUTH if down > 0 else NORTH
        # How far along the line the next column and the next row begin, in a common unit
        to_column = (TENTHS - x if across > 0 else x) * max(down, -down)
        to_row = (TENTHS - y if down > 0 else y) * max(across, -across)
        square, doors = origin, i64(0)
        crossed: list[int] = []
        while square != target:
            next_column, next_row = to_column <= to_row, to_row <= to_column
            passed = self._doors_passed(square, sideways, upright, next_column, next_row)
            if passed == BLOCKED:
                return None
            doors |= passed
            if next_column:
                square += 2 - sideways
                to_column += TENTHS * max(down, -down)
            if next_row:
                square += SIDE * (upright - 1)
                to_row += TENTHS * max(across, -across)
            if square != target:
                crossed.append(square)
        return Line(doors, crossed)

    def _doors_passed(
        self, square: i64, sideways: i64, upright: i64, column: bool, row: bool
    ) -> i64:
        """A line through a corner touches all four edges that meet there."""
        grid = self._grid
        if not (column and row):
            return _bit(grid.edge(square, sideways if column else upright))
        doors = _bit(grid.edge(square, sideways)) | _bit(grid.edge(square, upright))
        if doors == BLOCKED:
            return BLOCKED
        doors |= _bit(grid.edge(square + 2 - sideways, upright))
        return doors | _bit(grid.edge(square + SIDE * (upright - 1), sideways))


def _bit(edge: i64) -> i64:
    """BLOCKED has every bit set, so it survives being combined with doors."""
    return BLOCKED if edge == WALL else 0 if edge == CLEAR else 1 << edge
