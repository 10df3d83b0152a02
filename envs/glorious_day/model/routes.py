"""The search for an Alien's way to its prey (GD-32, GD-34)."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64, mypyc_attr, u8

from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.glorious_day.model.components import NAMES, SQUARES
from xenogym.envs.glorious_day.model.grid import Grid, take_step

# Copying one of these is quicker than filling a new one.
EMPTY_FLOOR: Final = vec[u8]([0] * SQUARES)
UNCOUNTED: Final = vec[i16]([FAR] * SQUARES)
EMPTY_QUEUE: Final = vec[i16]([0] * (SQUARES + len(NAMES)))
NO_ROUTE: Final = vec[i64]()
LONGEST_PROBE: Final = 100  # steps, which bounds the recursion


@final
@mypyc_attr(acyclic=True)
class Enclosure:
    """The part of the floor round some prey that pieces and barricades have cut off from the rest.

    A squad is often hemmed in for a whole Alien phase. This answers for all the figures outside,
    for as long as the prey stays inside and the same pieces stand in the gaps.
    """

    def __init__(self, barricades: i64, counts: vec[i16], gaps: vec[i64]) -> None:
        self._barricades = barricades
        self._counts = counts  # FAR for each square outside
        self._gaps = gaps  # the occupied squares that border it

    def shuts_out(self, origin: i64, prey: vec[i64], occupants: vec[u8], barricades: i64) -> bool:
        if barricades != self._barricades or self._counts[origin] != FAR:
            return False
        is_inside = all(self._counts[square] != FAR for square in prey)
        return is_inside and all(occupants[gap] != 0 and gap != origin for gap in self._gaps)


@final
class RouteFinder:
    """Finds the shortest route. Of several, it takes at each square the step that Aliens prefer."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        # The last that was found, in any game. It is checked against the pieces before each use.
        self._enclosure: Enclosure | None = None

    def round_pieces(
        self, origin: i64, prey: vec[i64], occupants: vec[u8], barricades: i64, count: i64
    ) -> vec[i64]:
        """The start of a route that crosses no piece and no barricade.

        The grid knows the steps on an empty floor. A probe that follows them looks at little but
        the route itself, so the floor is flooded only if every route of that length is blocked.

        Args:
            origin: Where the route begins.
            prey: The squares to any of which it may lead.
            occupants: Non-zero for each square that it may not cross.
            barricades: A bit for each door that it may not pass.
            count: The most squares to return.

        Returns:
            The squares after `origin`, or none if there is no way.
        """
        grid, enclosure = self._grid, self._enclosure
        if enclosure is not None and enclosure.shuts_out(origin, prey, occupants, barricades):
            return NO_ROUTE
        length = grid.steps_to_nearest(origin, prey)
        if length == FAR:
            return NO_ROUTE
        if length <= LONGEST_PROBE:
            route = vec[i64]([origin] * min(count, length))
            rows = _rows_of_nearest(grid, origin, prey, length)
            if _probe(grid, rows, occupants[:], barricades, route, origin, 0, length):
                return route
        counts = self._flood(origin, prey, occupants, barricades)
        return (
            NO_ROUTE if counts[origin] == FAR else _descend(grid, counts, barricades, origin, count)
        )

    def direct(self, origin: i64, prey: vec[i64], count: i64) -> vec[i64]:
        """The same as if there were no pieces or barricades."""
        grid = self._grid
        length = grid.steps_to_nearest(origin, prey)
        if length == FAR:
            return NO_ROUTE
        rows, square = _rows_of_nearest(grid, origin, prey, length), origin
        route = vec[i64]([origin] * min(count, length))
        for taken in range(len(route)):
            onward, steps = take_step(square, grid.ways_from(square, 0))
            while not _is_within(grid.step_table, rows, onward, length - taken - 1):
                onward, steps = take_step(square, steps)
            route[taken] = square = onward
        return route

    def _flood(self, origin: i64, prey: vec[i64], occupants: vec[u8], barricades: i64) -> vec[i16]:
        """The steps from the prey to `origin`, and to each square that is nearer to the prey."""
        grid, counts, queue, gaps = self._grid, UNCOUNTED[:], EMPTY_QUEUE[:], vec[i64]()
        done = size = i64(0)
        for square in prey:
            counts[square], queue[size] = 0, i16(square)
            size += 1
        while done < size and i64(queue[done]) != origin:
            square = i64(queue[done])
            done += 1
            count, steps = counts[square] + 1, grid.ways_from(square, barricades)
            if occupants[square] and count > 1:
                gaps, steps = append(gaps, square), 0
            while steps:
                # Only a new square stays in the queue. An `if` here would often be mispredicted.
                onward, steps = take_step(square, steps)
                before, queue[size] = counts[onward], i16(onward)
                size += i64(before == FAR)
                counts[onward] = min(before, count)
        for square in gaps:
            counts[square] = FAR
        if counts[origin] == FAR:
            self._enclosure = Enclosure(barricades, counts, gaps)
        return counts


def _rows_of_nearest(grid: Grid, origin: i64, prey: vec[i64], length: i64) -> vec[i64]:
    """The rows in the grid's table for each of the prey that are `length` steps away."""
    rows = vec[i64](capacity=len(prey))
    for square in prey:
        if grid.steps(square, origin) == length:
            rows = append(rows, grid.row_of(square))
    return rows


def _is_within(table: vec[i16], rows: vec[i64], square: i64, steps: i64) -> bool:
    """`table` is the grid's `step_table`."""
    return any(i64(table[row + square]) <= steps for row in rows)


def _probe(
    grid: Grid,
    rows: vec[i64],
    closed: vec[u8],
    barricades: i64,
    route: vec[i64],
    square: i64,
    taken: i64,
    left: i64,
) -> bool:
    """Whether `left` steps lead on from this square. If so, the first of them go in `route`.

    A square from which they do not is closed, so that it is never tried again.
    """
    table, steps = grid.step_table, grid.ways_from(square, barricades)
    while steps:
        onward, steps = take_step(square, steps)
        if (left > 1 and closed[onward]) or not _is_within(table, rows, onward, left - 1):
            continue
        if left == 1 or _probe(grid, rows, closed, barricades, route, onward, taken + 1, left - 1):
            if taken < len(route):
                route[taken] = onward
            return True
    closed[square] = 1
    return False


def _descend(grid: Grid, counts: vec[i16], barricades: i64, square: i64, count: i64) -> vec[i64]:
    """Follow the counts of a flood back to the prey."""
    route = vec[i64]([square] * min(count, i64(counts[square])))
    for taken in range(len(route)):
        onward, steps = take_step(square, grid.ways_from(square, barricades))
        while counts[onward] >= counts[square]:
            onward, steps = take_step(square, steps)
        route[taken] = square = onward
    return route
