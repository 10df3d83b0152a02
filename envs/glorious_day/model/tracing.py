"""The geometry of sight (GD-16): where straight lines go on a floor with no pieces."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr, u8

from xenogym.envs.glorious_day.model.components import EAST, NORTH, SIDE, SOUTH, SQUARES, WEST
from xenogym.envs.glorious_day.model.grid import CLEAR, WALL, Grid

TENTHS: Final = 10
# A square's centre and its four corners, inset by a tenth
POINTS: Final = [(5, 5), (1, 1), (9, 1), (1, 9), (9, 9)]
BLOCKED: Final = -1
UNLIT: Final = -1.0


@final
@mypyc_attr(acyclic=True)
class Line:
    def __init__(self, doors: i64, squares: vec[i64]) -> None:
        self.doors = doors  # a bit for each that must be open
        self.squares = squares  # those between its ends, which must hold no character

    def needs_no_more_than(self, rival: "Line") -> bool:
        """Whether this line is clear whenever `rival` is. Both pass their squares in one order."""
        ours, theirs = self.squares, rival.squares
        if self.doors & ~rival.doors or len(ours) > len(theirs):
            return False
        shared: i64 = 0
        for square in theirs:
            if shared < len(ours) and ours[shared] == square:
                shared += 1
        return shared == len(ours)


def lines_between(grid: Grid, origin: i64, target: i64) -> list[Line]:
    """Those that no wall blocks, but for any that can be clear only when another is."""
    lines: list[Line] = []
    for x, y in POINTS:
        for end_x, end_y in POINTS:
            line = trace(grid, origin, x, y, target, end_x, end_y)
            if line is not None and not any(kept.needs_no_more_than(line) for kept in lines):
                lines = [kept for kept in lines if not line.needs_no_more_than(kept)]
                lines.append(line)
    return lines


def has_line(grid: Grid, origin: i64, target: i64) -> bool:
    """Whether there are any `lines_between`. On an open floor the first try settles it."""
    for x, y in POINTS:
        for end_x, end_y in POINTS:
            if trace(grid, origin, x, y, target, end_x, end_y) is not None:
                return True
    return False


def trace(
    grid: Grid, origin: i64, x: i64, y: i64, target: i64, end_x: i64, end_y: i64
) -> Line | None:
    """The line from a point of one square to a point of another, unless a wall blocks it."""
    across = (target % SIDE - origin % SIDE) * TENTHS + end_x - x
    down = (target // SIDE - origin // SIDE) * TENTHS + end_y - y
    sideways: i64 = EAST if across > 0 else WEST
    upright: i64 = SOUTH if down > 0 else NORTH
    # How far along the line the next column and the next row begin, in a common unit
    to_column = (TENTHS - x if across > 0 else x) * max(down, -down)
    to_row = (TENTHS - y if down > 0 else y) * max(across, -across)
    square, doors = origin, i64(0)
    crossed = vec[i64](capacity=2 * SIDE)
    while square != target:
        next_column, next_row = to_column <= to_row, to_row <= to_column
        passed = _doors_passed(grid, square, sideways, upright, next_column, next_row)
        if passed == BLOCKED:
            return None
        doors |= passed
        if next_column:
            square += _stride(sideways)
            to_column += TENTHS * max(down, -down)
        if next_row:
            square += _stride(upright)
            to_row += TENTHS * max(across, -across)
        if square != target:
            crossed = append(crossed, square)
    return Line(doors, crossed)


def _stride(direction: i64) -> i64:
    """What a step north, east, south or west adds to a square."""
    return SOUTH - direction if direction & 1 else SIDE * (direction - EAST)


def _doors_passed(
    grid: Grid, square: i64, sideways: i64, upright: i64, column: bool, row: bool
) -> i64:
    """A line through a corner touches all four edges that meet there."""
    if not (column and row):
        return _bit(grid.edge(square, sideways if column else upright))
    doors = _bit(grid.edge(square, sideways)) | _bit(grid.edge(square, upright))
    if doors == BLOCKED:
        return BLOCKED
    doors |= _bit(grid.edge(square + _stride(sideways), upright))
    return doors | _bit(grid.edge(square + _stride(upright), sideways))


def _bit(edge: i64) -> i64:
    """BLOCKED has every bit set, so it survives being combined with doors."""
    if edge == WALL:
        return BLOCKED
    return i64(0) if edge == CLEAR else 1 << edge


def lit_from(grid: Grid, origin: i64) -> vec[u8]:
    """1 for each square that a line from this one might reach. No line reaches any other."""
    is_lit = vec[u8]([0] * SQUARES)
    for quadrant in range(4):
        _light(grid, origin, quadrant, is_lit)
    return is_lit


def _light(grid: Grid, origin: i64, quadrant: i64, is_lit: vec[u8]) -> None:
    """A line keeps its slant, so each square passes on only the slants that can have reached it.

    A slant runs from 0 along a row to 1 along a column. The lines of a quadrant step in two
    directions, so a square's turn in the queue comes after both of those that lead to it.
    """
    lows, highs = vec[float]([1.0] * SQUARES), vec[float]([UNLIT] * SQUARES)
    lows[origin], highs[origin] = 0.0, 1.0
    queue = vec[i64]([origin])
    done: i64 = 0
    while done < len(queue):
        square = queue[done]
        done += 1
        least, most = _slants(origin, square)
        low, high = max(lows[square], least), min(highs[square], most)
        if low > high:
            continue
        is_lit[square] = 1
        for turn in range(2):
            direction = (quadrant + turn) % 4
            if grid.edge(square, direction) != WALL:
                onward = square + _stride(direction)
                if highs[onward] == UNLIT:
                    queue = append(queue, onward)
                lows[onward], highs[onward] = min(lows[onward], low), max(highs[onward], high)


def _slants(origin: i64, square: i64) -> tuple[float, float]:
    """The least and the most of any line from a part of one square to a part of another."""
    across = abs(float(square % SIDE - origin % SIDE))
    down = abs(float(square // SIDE - origin // SIDE))
    least_across, least_down = max(across - 1.0, 0.0), max(down - 1.0, 0.0)
    return least_down / (least_down + across + 1.0), (down + 1.0) / (down + 1.0 + least_across)
