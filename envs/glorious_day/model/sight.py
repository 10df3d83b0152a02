"""Lines of sight (GD-16): those that the walls leave clear, and what could still block each."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64, mypyc_attr, u8

from xenogym.envs.glorious_day.model.components import (
    DIRECTIONS,
    EAST,
    NORTH,
    SIDE,
    SOUTH,
    SQUARES,
    WEST,
)
from xenogym.envs.glorious_day.model.grid import CLEAR, WALL, Grid, beside

TENTHS: Final = 10
# A square's centre and its four corners, inset by a tenth
POINTS: Final = [(5, 5), (1, 1), (9, 1), (1, 9), (9, 9)]
BLOCKED: Final = -1
# In `Sight.lines`, a square stands for itself and a door for this plus its number.
FIRST_DOOR: Final = 1000
END_OF_LINE: Final = -1
# What is known of a pair of squares
UNKNOWN: Final = 0
HIDDEN: Final = 1
VISIBLE: Final = 2
THROUGH_DOOR: Final = 3  # plus the number of a door that every line passes
# A window has a bit for each square at close range of its centre, row by row.
CLOSE_RANGE: Final = 3
WINDOW_SIDE: Final = 2 * CLOSE_RANGE + 1
ROW_BITS: Final = 6
# The table is cut into zones that are few enough to have a bit each.
ZONE_COLUMNS: Final = 4
ZONE_ROWS: Final = 3


def zone_of(square: i64) -> i64:
    """The bit of the zone that holds this square."""
    row, column = square // (SIDE * ZONE_ROWS), square % SIDE // ZONE_COLUMNS
    return 1 << (row * (SIDE // ZONE_COLUMNS) + column)


def window_place(square: i64) -> i64:
    """A square's row and column in one number, with room to subtract one from another."""
    return (square // SIDE << ROW_BITS) + square % SIDE


def _window_bit(centre: i64, place: i64) -> i64:
    """0 for a place that is not at close range of the centre."""
    offset = place - centre + (CLOSE_RANGE << ROW_BITS) + CLOSE_RANGE
    row, column = offset >> ROW_BITS, offset & ((1 << ROW_BITS) - 1)
    is_inside = 0 <= row < WINDOW_SIDE and column < WINDOW_SIDE
    return 1 << (row * WINDOW_SIDE + column) if is_inside else i64(0)


def is_in_window(window: i64, centre: i64, place: i64) -> bool:
    return window & _window_bit(centre, place) != 0


@final
@mypyc_attr(acyclic=True)
class Line:
    def __init__(self, doors: i64, squares: vec[i64]) -> None:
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
        self._known = vec[u8](bytes(SQUARES * SQUARES))
        self._zones = vec[i64]([UNKNOWN] * SQUARES)
        self._windows = vec[i64]([UNKNOWN] * SQUARES)
        self._lines = vec[vec[vec[i16]]]([vec[vec[i16]]() for _ in range(SQUARES)])

    def between(self, first: i64, second: i64) -> i64:
        """HIDDEN, VISIBLE or THROUGH_DOOR and up. In a loop, it is quicker to vary `second`."""
        known = i64(self._known[first * SQUARES + second])
        return self._look(first, second) if known == UNKNOWN else known

    def is_possible(self, first: i64, second: i64) -> bool:
        """Whether the walls leave any line at all."""
        return self.between(first, second) != HIDDEN

    def _look(self, first: i64, second: i64) -> i64:
        self.zones_from(first)  # This rules out most squares at less cost than tracing.
        if self._known[first * SQUARES + second] == HIDDEN:
            return HIDDEN
        lines = self._find(min(first, second), max(first, second))
        if lines:
            self._keep(min(first, second), max(first, second), lines)
        known = _summary(lines)
        self._known[first * SQUARES + second] = self._known[second * SQUARES + first] = u8(known)
        return known

    def close_range(self, origin: i64) -> i64:
        """The window of the squares round this one for which sight `is_possible`."""
        if self._windows[origin] == UNKNOWN:
            self._windows[origin] = self._find_window(origin)
        return self._windows[origin]

    def _find_window(self, origin: i64) -> i64:
        window: i64 = 0
        for square in self._grid.floor:
            bit = _window_bit(window_place(origin), window_place(square))
            if bit and self.is_possible(origin, square):
                window |= bit
        return window

    def zones_from(self, origin: i64) -> i64:
        """A bit for each zone that might be seen from a square. No line reaches any other."""
        if self._zones[origin] == UNKNOWN:
            self._rule_out(origin)
        return self._zones[origin]

    def _rule_out(self, origin: i64) -> None:
        """A line never turns back, so it reaches only squares that two directions lead to."""
        is_ahead = vec[u8]([0] * SQUARES)
        for quadrant in range(4):
            self._sweep(is_ahead, origin, quadrant)
        zones: i64 = 0
        for square in range(SQUARES):
            if is_ahead[square]:
                zones |= zone_of(square)
            else:
                self._known[origin * SQUARES + square] = HIDDEN
        self._zones[origin] = zones

    def _sweep(self, is_ahead: vec[u8], square: i64, quadrant: i64) -> None:
        """Set the quadrant's bit on each square that its two directions lead to."""
        if not i64(is_ahead[square]) >> quadrant & 1:
            is_ahead[square] |= u8(1 << quadrant)
            for turn in range(2):
                direction = (quadrant + turn) % 4
                if self._grid.edge(square, direction) != WALL:
                    self._sweep(is_ahead, beside(square, direction), quadrant)

    def lines(self, first: i64, second: i64) -> vec[i16]:
        """For two squares for which sight `is_possible`: all that could block each line in turn.

        They are in one flat run, since following references costs most of the time of a check.
        """
        return self._lines[min(first, second)][max(first, second)]

    def _keep(self, lower: i64, higher: i64, lines: list[Line]) -> None:
        run: list[int] = []
        for line in lines:
            run += [FIRST_DOOR + door for door in _bits_of(line.doors)]
            run += [*line.squares, END_OF_LINE]
        if not len(self._lines[lower]):
            none = vec[i16]()
            self._lines[lower] = vec[vec[i16]]([none for _ in range(SQUARES)])
        self._lines[lower][higher] = vec[i16]([i16(item) for item in run])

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
        crossed = vec[i64](capacity=2 * SIDE)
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
                crossed = append(crossed, square)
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
    if edge == WALL:
        return BLOCKED
    return i64(0) if edge == CLEAR else 1 << edge


def _bits_of(mask: i64) -> vec[i64]:
    numbers = vec[i64]()
    number: i64 = 0
    while mask >> number:
        if mask >> number & 1:
            numbers = append(numbers, number)
        number += 1
    return numbers


def _summary(lines: list[Line]) -> i64:
    if not lines:
        return HIDDEN
    for door in _bits_of(lines[0].doors):
        if all(line.doors >> door & 1 for line in lines):
            return THROUGH_DOOR + door
    return VISIBLE
