"""The Hero's likely steps to each mission, through the cells that he has seen."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.inference.chart import WALL
from xenogym.envs.alone.inference.room_beliefs import BeliefCache, RoomBeliefs
from xenogym.envs.alone.model.components import COLOURS
from xenogym.envs.alone.model.geometry import bit
from xenogym.envs.alone.rules.knowledge import HeroKnowledge
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.progress import Progress

NO_WAY: Final = 30.0  # steps
UNSEEN_WALLS: Final = 1.2  # how much longer an unknown way tends to be than it could be

# The table in `Bearings`
FEWEST: Final = 4
ROW: Final = 5
GOALS: Final = 3


@final
@mypyc_attr(acyclic=True)
class Routes:
    """They do not depend on where he stands, so they hold until his beliefs or a cost change."""

    def __init__(self, notebook: Notebook, progress: Progress, beliefs: RoomBeliefs) -> None:
        self.beliefs = beliefs
        self._pages = beliefs.chart.pages
        self._neighbours = beliefs.chart.neighbours
        self._rooms = vec[i64]([notebook.page_of_room(room) for room in progress.rooms])
        self._costs = vec[float]([1.0] * self._pages)
        self.costly: i64 = 0  # the set of the pages that cost more than a step
        # Each colour has a row of the steps left from each place, after one for a wall.
        self._row = 1 + self._pages + len(beliefs.chart.frontier)
        self._left = vec[float]([NO_WAY] * (len(COLOURS) * self._row))
        self._solved = False

    def set_cost(self, page: i64, cost: float) -> None:
        """Say what crossing a cell costs, in steps. Call `solve` afterwards."""
        if self._costs[page] != cost:
            self._costs[page] = cost
            self.costly = self.costly & ~bit(page) if cost == 1.0 else self.costly | bit(page)
            self._solved = False

    def solve(self) -> None:
        if not self._solved:
            for colour in self.beliefs.colours:
                self._begin(colour)
                while self._relax(self._first(colour), self._rooms[colour]):
                    pass
            self._solved = True

    def steps(self, colour: i64, page: i64, direction: i64) -> float:
        """The steps likely to be left to a mission's room, setting off from a cell this way."""
        return self._left[self._first(colour) + self._neighbours[4 * page + direction]]

    def _first(self, colour: i64) -> i64:
        return self._row * colour - WALL

    def _begin(self, colour: i64) -> None:
        left, first = self._left, self._first(colour)
        for page in range(self._pages):
            left[first + page] = 1.0 if page == self._rooms[colour] else NO_WAY
        for edge in range(len(self.beliefs.chart.frontier)):
            unknown = UNSEEN_WALLS * self.beliefs.steps_left(colour, edge)
            left[first + self._pages + edge] = 1.0 + unknown

    def _relax(self, first: i64, goal: i64) -> bool:
        """Shorten each cell's steps by way of its neighbours, and say whether any changed."""
        left, costs, neighbours = self._left, self._costs, self._neighbours
        improved = False
        for page in range(self._pages - 1, -1, -1):
            if page == goal:
                continue
            cost, least = costs[page], left[first + page]
            for link in range(4 * page, 4 * page + 4):
                steps = left[first + neighbours[link]] + cost
                if steps < least - 1e-9:
                    least, improved = steps, True
            left[first + page] = least
        return improved


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Bearings:
    """The steps likely to be left from where he stands, setting off in each direction."""

    def __init__(self, routes: Routes, page: i64, goals: list[int]) -> None:
        # There is a row for each colour, and one for the goals. Each ends in the least of it.
        self._steps = steps = vec[float]([NO_WAY] * (ROW * (GOALS + 1)))
        for colour in range(i64(GOALS)):
            least = math.inf
            for direction in range(i64(4)):
                left = steps[ROW * colour + direction] = routes.steps(colour, page, direction)
                least = min(least, left)
            steps[ROW * colour + FEWEST] = least
        for colour in goals:
            for column in range(i64(ROW)):
                at = ROW * GOALS + column
                steps[at] = min(steps[at], steps[ROW * colour + column])
        self.fewest_to_goal = steps[ROW * GOALS + FEWEST]

    def steps(self, colour: i64, direction: i64) -> float:
        return self._steps[ROW * colour + direction]

    def fewest(self, colour: i64) -> float:
        return self._steps[ROW * colour + FEWEST]

    def to_goal(self, direction: i64) -> float:
        """The steps to the nearest mission that he needs."""
        return self._steps[ROW * GOALS + direction]


@final
@mypyc_attr(acyclic=True)
class HeroCache:
    """What is kept of the Hero's reckoning from one decision of a game to the next."""

    def __init__(self) -> None:
        self.beliefs = BeliefCache()
        self._routes: Routes | None = None

    def routes(self, known: HeroKnowledge, beliefs: RoomBeliefs) -> Routes:
        if self._routes is None or self._routes.beliefs is not beliefs:
            self._routes = Routes(known.notebook, known.public.progress, beliefs)
        return self._routes
