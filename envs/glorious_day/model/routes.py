"""The search for an Alien's way to its prey (GD-32, GD-34)."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64, mypyc_attr

from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.glorious_day.model.components import SQUARES
from xenogym.envs.glorious_day.model.grid import Grid, take_step

EMPTY_FLOOR: Final = bytearray(SQUARES)
NO_ROUTE: Final = vec[i64]()
LONGEST_PROBE: Final = 100  # steps, which bounds the recursion
LONGEST_DETOUR: Final = 2  # steps; beyond it, probing again costs more than flooding the floor


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class RouteSearch:
    """Finds the shortest route. Of several, it takes the step that Aliens prefer at each square.

    The grid knows the steps to the prey on an empty floor. Pieces and barricades seldom add much to
    those, so a probe that follows them looks at few squares but those of the route itself.

    Args:
        grid: The floor.
        prey: The squares to any of which the route may lead.
        occupants: Non-zero for each square that the route may not cross.
        barricades: A bit for each door that it may not pass.
    """

    def __init__(self, grid: Grid, prey: vec[i64], occupants: bytearray, barricades: i64) -> None:
        self._grid = grid
        self._prey = prey
        self._occupants = occupants
        self._barricades = barricades
        self._steps_to_prey = vec[vec[i16]]()  # for each that is near enough for this probe
        self._too_few = EMPTY_FLOOR[:]  # for each square, the most steps that have failed from it
        self._route = NO_ROUTE

    def first_squares(self, origin: i64, count: i64) -> vec[i64]:
        """Up to `count` squares of the route, or none if there is no way."""
        least = self._grid.steps_to_nearest(origin, self._prey)
        if least == FAR:
            return NO_ROUTE
        for length in range(least, min(least + LONGEST_DETOUR, LONGEST_PROBE) + 1):
            for square in self._prey:
                if self._grid.steps(square, origin) == length:
                    self._steps_to_prey = append(self._steps_to_prey, self._grid.steps_to(square))
            self._route = vec[i64]([origin] * min(count, length))
            if self._probe(origin, 0, length):
                return self._route
        return self._descend(self._flood(origin), origin, count)

    def _probe(self, square: i64, taken: i64, left: i64) -> bool:
        """Whether `left` steps lead from this square to the prey. If so, they are noted."""
        steps = self._grid.ways_from(square, self._barricades)
        while steps:
            onward, steps = take_step(square, steps)
            if self._might_lead_on(onward, left - 1) and (
                left == 1 or self._probe(onward, taken + 1, left - 1)
            ):
                if taken < len(self._route):
                    self._route[taken] = onward
                return True
        self._too_few[square] = left
        return False

    def _might_lead_on(self, square: i64, left: i64) -> bool:
        for index in range(len(self._steps_to_prey)):
            if i64(self._steps_to_prey[index][square]) <= left:
                return left == 0 or (not self._occupants[square] and self._too_few[square] < left)
        return False

    def _flood(self, origin: i64) -> vec[i16]:
        """The steps from the prey to each square that is nearer to it than `origin` is."""
        grid, occupants, barricades = self._grid, self._occupants, self._barricades
        counts, queue = vec[i16]([FAR] * SQUARES), vec[i16]([0] * len(grid.floor))
        done: i64 = 0
        size: i64 = 0
        for square in self._prey:
            counts[square], queue[size] = 0, i16(square)
            size += 1
        while done < size and counts[origin] == FAR:
            square = i64(queue[done])
            done += 1
            steps = grid.ways_from(square, barricades)
            while steps:
                onward, steps = take_step(square, steps)
                if counts[onward] == FAR and (onward == origin or not occupants[onward]):
                    counts[onward], queue[size] = counts[square] + 1, i16(onward)
                    size += 1
        return counts

    def _descend(self, counts: vec[i16], square: i64, count: i64) -> vec[i64]:
        if counts[square] == FAR:
            return NO_ROUTE
        route = vec[i64]([square] * min(count, i64(counts[square])))
        for index in range(len(route)):
            onward, steps = take_step(square, self._grid.ways_from(square, self._barricades))
            while counts[onward] >= counts[square]:
                onward, steps = take_step(square, steps)
            route[index] = square = onward
        return route
