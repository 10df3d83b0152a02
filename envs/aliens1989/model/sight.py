"""Tracing lines of sight across one map (A89-13)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

CORNERS: Final = 4
NO_PIECES: Final = vec[i64]()


@final
@mypyc_attr(acyclic=True)
class Sight:
    """A line runs to the centre of its target, and only obstacles block it.

    It starts at the centre of its origin, or at a corner which that shares with an obstacle.
    """

    def __init__(self, walls: bytes, obstacles: bytes, width: i64) -> None:
        self._walls = walls
        self._obstacles = obstacles
        self._width = width
        self._height: i64 = len(walls) // width
        self._cover = bytes([self._covered_corners(square) for square in range(len(walls))])

    def is_clear(self, origin: i64, target: i64, pieces: vec[i64]) -> bool:
        """Whether some line gets there, and crosses none of the squares in `pieces`."""
        if self._obstacles[target]:
            return False
        if self._trace(origin, 0, 0, target, pieces, None):
            return True
        for corner in range(i64(CORNERS)):
            if self._cover[origin] >> corner & 1:
                right, down = _way_to(corner)
                if self._trace(origin, right, down, target, pieces, None):
                    return True
        return False

    def clear_lines(self, origin: i64, target: i64) -> list[list[int]]:
        """For each clear line, the squares that it crosses."""
        if self._obstacles[target]:
            return []
        covered = [
            _way_to(corner) for corner in range(CORNERS) if self._cover[origin] >> corner & 1
        ]
        lines: list[list[int]] = []
        for right, down in [(i64(0), i64(0)), *covered]:
            crossed: list[int] = []
            if self._trace(origin, right, down, target, NO_PIECES, crossed):
                lines.append(crossed)
        return lines

    def is_linked(self, square: i64, right: i64, down: i64) -> bool:
        """Whether two walls meet across this diagonal."""
        return self._walls[square + right] > 0 and self._walls[square + down * self._width] > 0

    def _covered_corners(self, square: i64) -> i64:
        """A bit for each corner that it shares with an obstacle."""
        column, row, corners = square % self._width, square // self._width, i64(0)
        for corner in range(i64(CORNERS)):
            right, down = _way_to(corner)
            beside = self._is_obstacle(column + right, row) or self._is_obstacle(column, row + down)
            if beside or self._is_obstacle(column + right, row + down):
                corners |= 1 << corner
        return corners

    def _is_obstacle(self, column: i64, row: i64) -> bool:
        inside = 0 <= column < self._width and 0 <= row < self._height
        return inside and self._obstacles[row * self._width + column] > 0

    def _trace(
        self, origin: i64, x: i64, y: i64, target: i64, pieces: vec[i64], crossed: list[int] | None
    ) -> bool:
        """Follow a line that starts (x, y) half squares from the origin's centre."""
        width, square = self._width, origin
        across = 2 * (target % width - origin % width) - x
        down = 2 * (target // width - origin // width) - y
        right: i64 = 1 if across > 0 else -1
        below: i64 = 1 if down > 0 else -1
        # How far along the line the next column and the next row begin, in a common unit
        to_column, to_row = (1 - x * right) * abs(down), (1 - y * below) * abs(across)
        while square != target:
            if to_column == to_row and self.is_linked(square, right, below):
                return False
            leaves_column, leaves_row = to_column <= to_row, to_row <= to_column
            if leaves_column:
                square, to_column = square + right, to_column + 2 * abs(down)
            if leaves_row:
                square, to_row = square + below * width, to_row + 2 * abs(across)
            if self._obstacles[square] or (square != target and square in pieces):
                return False
            if crossed is not None and square != target:
                crossed.append(square)
        return True


def _way_to(corner: i64) -> tuple[i64, i64]:
    """The corners are numbered in reading order."""
    return 2 * (corner % 2) - 1, 2 * (corner // 2) - 1
