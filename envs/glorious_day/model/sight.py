"""Lines of sight (GD-16): those that the walls leave clear, and what could still block each."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64, u8

from xenogym.envs.glorious_day.model.components import DIRECTIONS, SIDE, SQUARES
from xenogym.envs.glorious_day.model.grid import Grid
from xenogym.envs.glorious_day.model.tracing import Line, has_line, lines_between, lit_from

# In `Sight.lines`, a square stands for itself and a door for this plus its number.
FIRST_DOOR: Final = 1000
END_OF_LINE: Final = -1
# What is known of a pair of squares
UNKNOWN: Final = 0
POSSIBLE: Final = 1  # There is a line, but the others have not been traced.
HIDDEN: Final = 2
VISIBLE: Final = 3
THROUGH_DOOR: Final = 4  # plus the number of a door that every line passes
# A window has a bit for each square at close range of its centre, row by row.
CLOSE_RANGE: Final = 3
WINDOW_SIDE: Final = 2 * CLOSE_RANGE + 1
ROW_BITS: Final = 6
# The table is cut into zones that are few enough to have a bit each.
ZONE_COLUMNS: Final = 4
ZONE_ROWS: Final = 3


def _find_zone(square: i64) -> i64:
    row, column = square // (SIDE * ZONE_ROWS), square % SIDE // ZONE_COLUMNS
    return 1 << (row * (SIDE // ZONE_COLUMNS) + column)


ZONES: Final = vec[i64]([_find_zone(square) for square in range(SQUARES)])


def zone_of(square: i64) -> i64:
    """The bit of the zone that holds this square."""
    return ZONES[square]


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
        return self._look(first, second) if known < HIDDEN else known

    def is_possible(self, first: i64, second: i64) -> bool:
        """Whether the walls leave any line at all."""
        self.zones_from(first)
        if self._known[first * SQUARES + second] == UNKNOWN:
            self._note(first, second, POSSIBLE if has_line(self._grid, first, second) else HIDDEN)
        return self._known[first * SQUARES + second] != HIDDEN

    def _look(self, first: i64, second: i64) -> i64:
        self.zones_from(first)  # This rules out most squares at less cost than tracing.
        if self._known[first * SQUARES + second] == HIDDEN:
            return HIDDEN
        lines = lines_between(self._grid, min(first, second), max(first, second))
        if lines:
            self._keep(min(first, second), max(first, second), lines)
        known = _summary(lines)
        self._note(first, second, known)
        return known

    def _note(self, first: i64, second: i64, known: i64) -> None:
        self._known[first * SQUARES + second] = self._known[second * SQUARES + first] = u8(known)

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
        is_lit = lit_from(self._grid, origin)
        zones: i64 = 0
        for square in range(SQUARES):
            if is_lit[square]:
                zones |= zone_of(square)
            else:
                self._known[origin * SQUARES + square] = HIDDEN
        self._zones[origin] = zones

    def lines(self, first: i64, second: i64) -> vec[i16]:
        """For two squares that `between` has found in sight: all that could block each line.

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
