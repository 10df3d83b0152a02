"""The paths that a walk of one click takes, and those along which a move is shown."""

import heapq
from collections.abc import Callable, Collection
from typing import NamedTuple

from xenogym.envs.aliens1989.model.actions import STEP
from xenogym.envs.aliens1989.model.grid import LONGEST_MOVE, Grid
from xenogym.envs.core.engine.sentinels import NOWHERE


class Route(NamedTuple):
    """Of two routes the lesser is the better, and the rest of a best route is best too."""

    cost: int
    toll: int
    diagonals: int
    squares: tuple[int, ...]
    """From the one on which it begins."""

    def first_step(self, grid: Grid) -> int:
        return STEP + grid.steps[self.squares[0]].index(self.squares[1])


def best_routes(
    grid: Grid,
    origin: int,
    actions: int,
    can_step: Callable[[int, int, int], bool],
    toll: Callable[[int], int],
) -> dict[int, Route]:
    """The cheapest route to each square in reach, the origin included.

    Args:
        grid: The map as this piece moves on it.
        origin: Where the piece stands.
        actions: What it has left to spend.
        can_step: Whether it may go from one square to the next, with so many Actions left.
        toll: How much to shun a square, among routes that cost the same.
    """
    found: dict[int, Route] = {}
    queue = [Route(0, 0, 0, (origin,))]
    while queue:
        cost, tolls, diagonals, squares = route = heapq.heappop(queue)
        here = squares[-1]
        if found.setdefault(here, route) is not route:
            continue
        for direction, square in enumerate(grid.steps[here]):
            if square == NOWHERE or square in found or cost + grid.entry[square] > actions:
                continue
            if can_step(here, square, actions - cost):
                onward = cost + grid.entry[square], tolls + toll(square), diagonals + direction % 2
                heapq.heappush(queue, Route(*onward, (*squares, square)))
    return found


def path_between(grid: Grid, origin: int, end: int, shunned: Collection[int] = ()) -> list[int]:
    """The log tells only where a move began and ended, so this is a shortest way between them."""
    costs, path = grid.costs_to(end), [origin]
    while (here := path[-1]) != end:
        nearer = [
            (costs[square] + grid.entry[square], square in shunned, direction % 2, square)
            for direction, square in enumerate(grid.steps[here])
            if square != NOWHERE and costs[square] < costs[here]
        ]
        path.append(min(nearer)[-1] if nearer else end)
    if all(square not in shunned for square in path[1:-1]):
        return path
    detours = best_routes(
        grid, origin, LONGEST_MOVE, lambda _, to, __: to == end or to not in shunned, lambda _: 0
    )
    return list(detours[end].squares) if end in detours else path
