"""What a careful Marine makes of each square that he might stand on."""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.analysis import queueing
from xenogym.envs.aliens1989.analysis.ambush_odds import shelters_of
from xenogym.envs.aliens1989.analysis.standoff import Squad, Standoff
from xenogym.envs.aliens1989.model.shelters import safest
from xenogym.envs.aliens1989.rules.aiming import blast_harm
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.parts.graph import FAR

WHOLE_MAP: Final = 1000  # a radius
NO_SQUARES: Final = vec[i64]()


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Spot:
    """The facts about one square, which `Footing.spot` finds in one go."""

    def __init__(self, square: i64) -> None:
        self.square = square
        self.to_goal = 0.0  # in steps
        self.lead: i64 = 0  # the steps by which it is nearer the goal than the last free Marine
        self.lag = 0.0  # the steps by which it is farther from the goal than the squad's middle
        self.apart = 0.0  # its distance from the squad's middle, as the crow flies
        self.is_taken = False  # A comrade of his stands there.
        self.neighbours: i64 = 0  # the comrades next to it
        self.splashes: i64 = 0  # the Aliens whose acid would reach it
        self.threats: i64 = 0  # the Aliens that could reach it next turn, but nobody else
        self.to_body: i64 = FAR  # the steps to the nearest Marine whom he could pick up


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Footing:
    """It is about the acting Marine.

    Nearly every question is about a square within a step of him, so the pieces that are too far
    off to bear on those are left out, until some square beyond them is asked about.
    """

    def __init__(
        self, known: Knowledge, standoff: Standoff, ambush: vec[float], goal: vec[i64]
    ) -> None:
        marine = known.acting_marine()
        self.known: Final = known
        self.marine: Final = marine
        self.ambush: Final = ambush
        self.goal: Final = goal
        self._grid: Final = known.grid
        self._standoff: Final = standoff
        self._ranges: Final = known.grid.ranges_from(marine.square)
        self._shelters: Final = shelters_of(known)
        self._bodies: Final = _bodies(known, marine) if standoff.squad.lying else NO_SQUARES
        self._find_comrades(standoff.squad)
        self._gather(1)
        self.here: Final = self.spot(marine.square)

    def _find_comrades(self, squad: Squad) -> None:
        columns, rows, goal, posts = self._grid.columns, self._grid.rows, self.goal, squad.posts
        here, acting, grabbed = self.marine.square, squad.acting, squad.grabbed
        column_sum, row_sum, steps = columns[here], rows[here], goal[here]
        taken, last_steps = vec[i64](capacity=len(posts)), i64(0)
        for place in range(len(posts)):
            if not acting >> place & 1:
                square = posts[place]
                taken = append(taken, square)
                column_sum, row_sum = column_sum + columns[square], row_sum + rows[square]
                steps += goal[square]
                if not grabbed >> place & 1:
                    last_steps = max(last_steps, goal[square])
        count = float(len(taken) + 1)
        self.taken: vec[i64] = taken  # the squares of his comrades who are on their feet
        self._last_steps: i64 = last_steps
        self._middle_column: float = float(column_sum) / count
        self._middle_row: float = float(row_sum) / count
        self._middle_steps: float = float(steps) / count

    def _gather(self, radius: i64) -> None:
        """List the squares of the pieces that can bear on a square within this range of him."""
        known, ranges, reach = self.known, self._ranges, self.known.variant.alien_actions
        squares, to_comrades = self._standoff.squares, self._standoff.to_comrades
        near, splashers, prowlers = vec[i64](capacity=len(self.taken)), vec[i64](), vec[i64]()
        for square in self.taken:
            if i64(ranges[square]) - radius <= 1:
                near = append(near, square)
        for index in range(len(squares)):
            distance = i64(ranges[squares[index]]) - radius
            if distance <= 1:
                splashers = append(splashers, squares[index])
            if distance <= reach < to_comrades[index] and _prowls(known.aliens[index]):
                prowlers = append(prowlers, squares[index])
        self._radius: i64 = radius
        self._near: vec[i64] = near  # These are his comrades, and the rest are Aliens.
        self._splashers: vec[i64] = splashers
        self._prowlers: vec[i64] = prowlers  # They can reach none of his comrades.

    def spot(self, square: i64) -> Spot:
        if i64(self._ranges[square]) > self._radius:
            self._gather(WHOLE_MAP)
        grid, spot, steps = self._grid, Spot(square), self.goal[square]
        right = float(grid.columns[square]) - self._middle_column
        down = float(grid.rows[square]) - self._middle_row
        spot.to_goal = self.to_goal(square)
        spot.lead = max(self._last_steps - steps, 0)
        spot.lag = max(float(steps) - self._middle_steps, 0.0)
        spot.apart = math.sqrt(right * right + down * down)
        self._count_pieces(spot)
        return spot

    def _count_pieces(self, spot: Spot) -> None:
        known, square = self.known, spot.square
        for other in self._near:
            spot.neighbours += i64(self._grid.range(other, square) == 1)
            if other == square:
                spot.is_taken = True
        for origin in self._splashers:
            if self._grid.touches(origin, square):
                spot.splashes += 1
        for origin in self._prowlers:
            if known.alien_grid.cost(origin, square) <= known.variant.alien_actions:
                spot.threats += 1
        for body in self._bodies:
            spot.to_body = min(spot.to_body, self._grid.cost(square, body))

    def to_goal(self, square: i64) -> float:
        """Steps to the goal, bent to keep the Marine in his place in Operations."""
        steps = float(self.goal[square])
        if self.known.map.is_operations:
            return steps + queueing.extra_steps(self.known, self.marine, square)
        return steps

    def from_free_alien(self, square: i64) -> i64:
        """The steps to this square for the nearest Alien that is free to come."""
        known, steps = self.known, i64(FAR)
        for alien in known.aliens:
            if _prowls(alien):
                steps = min(steps, known.alien_grid.cost(alien.square, square))
        return steps

    def is_in_queens_reach(self, square: i64) -> bool:
        """Whether she could ram or strike a Marine on this square next turn."""
        known = self.known
        queen = known.queen() if known.map.is_lair else None
        if queen is None:
            return False
        awake = not queen.asleep or known.public.lair.queen_free_on == known.public.turn + 1
        reach = known.variant.expansion.queen_actions + 1
        return awake and known.alien_grid.cost(queen.square, square) <= reach

    def blast_due(self, square: i64) -> float:
        """The harm to expect on this square from what will explode before he can move again."""
        known, public, harm = self.known, self.known.public, 0.0
        for blast in public.grenades:
            harm += blast_harm(known, self._grid, blast, square).to(self.marine.health)
        burning = public.extras.burning_ammo
        if burning != NOWHERE and public.extras.ammo_explodes_on <= public.turn + 1:
            harm += blast_harm(known, self._grid, burning, square).to(self.marine.health)
        return harm

    def least_ambush(self, origin: i64, actions: i64, ahead: i64) -> float:
        """Among the free squares in reach of this one that gain him at least so many steps."""
        gain = ahead + self.goal[origin] - self.goal[self.marine.square]
        if not actions:
            end = origin if gain <= 0 and origin not in self.taken else i64(NOWHERE)
        elif self._shelters is not None:
            end = self._shelters.safest(origin, actions, gain, self.taken)
        else:
            end = safest(self._grid, self.ambush, self.goal, (origin, actions, gain), self.taken)
        return math.inf if end == NOWHERE else self.ambush[end]


def _prowls(alien: Alien) -> bool:
    return alien.victim == NOBODY and not alien.stunned and not alien.asleep


def _bodies(known: Knowledge, marine: Marine) -> vec[i64]:
    squares = vec[i64]()
    if marine.carrying == NOBODY and marine.number != known.variant.newt:
        for body in known.marines:
            if body.is_lying() and not body.doomed:
                squares = append(squares, body.square)
    return squares
