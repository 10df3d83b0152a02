"""How onlookers expect an unseen player to move."""

from __future__ import annotations

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.inference.density import Density
from xenogym.envs.escape.inference.distribution import Distribution
from xenogym.envs.escape.inference.sector_maps import blank
from xenogym.envs.escape.model.zone_tables import Moves

FAINTEST_PULL: Final = 600.0  # exp(-600) is still above zero


@final
@mypyc_attr(acyclic=True)
class Gait:
    """A share of moves is aimless. The rest go for a goal, with odds exp(-haste * steps)."""

    def __init__(self, moves: Moves, aimless: float, haste: float) -> None:
        self.moves = moves
        self.purposeful_share = 1.0 - aimless
        self.aimless = blank(moves.targets.size)  # the chance of each aimless move from a sector
        for sector, actions in enumerate(moves.actions):
            if actions:
                self.aimless[sector] = aimless / float(len(actions))
        exponents = [haste * steps for steps in range(math.ceil(FAINTEST_PULL / haste))]
        self._pulls = vec[float]([math.exp(-exponent) for exponent in [*exponents, FAINTEST_PULL]])

    def pull(self, steps: i64) -> float:
        return self._pulls[min(steps, len(self._pulls) - 1)]


@final
@mypyc_attr(acyclic=True)
class MovementPrior:
    """The chance of each move, for a player with this gait and this goal."""

    def __init__(self, gait: Gait, steps_to_goal: vec[i64]) -> None:
        self.moves = gait.moves
        self._targets = targets = gait.moves.targets
        self._aimless = aimless = gait.aimless
        self._pull = pull = blank(targets.size)
        self._purposeful = purposeful = blank(targets.size)
        for sector in range(targets.size):
            pull[sector] = gait.pull(steps_to_goal[sector])
        for sector in range(targets.size):
            if aimless[sector] > 0.0:
                purposeful[sector] = gait.purposeful_share / targets.total(pull, sector)

    def chance(self, origin: i64, target: i64) -> float:
        """The chance of this legal move."""
        return self._aimless[origin] + self._purposeful[origin] * self._pull[target]

    def advance(self, before: Distribution) -> Distribution:
        """Where a player may be after one move.

        A seat that plans its move, its hunters and the filter all ask this of the same map, so
        the answer is kept on the map.
        """
        if before.ruled_out:
            return before
        after = before.advanced
        if after is None or after.advanced_by is not self:
            after = self.spread(before, True).listed()
            after.advanced_by, before.advanced = self, after
        return after

    def spread(self, before: Distribution, stuck_stay: bool) -> Density:
        """The same as a plain map. A player with no move stays put, or else is left out."""
        density = Density(self._targets.size)
        after, pull = density.chances, self._pull
        targets, width = self._targets.sectors, self._targets.width
        for index in range(before.count):
            origin, chance = i64(before.sectors[index]), before.chances[index]
            aimless = chance * self._aimless[origin]
            purposeful = chance * self._purposeful[origin]
            for slot in range(origin * width, (origin + 1) * width):
                target = i64(targets[slot])
                after[target] += aimless + purposeful * pull[target]
            if stuck_stay and self._is_stuck(origin):
                after[origin] += chance
        density.tidy_after(before, self._targets)
        return density

    def arriving(self, before: Distribution, target: i64) -> float:
        """`advance(before)[target]`, without working out the rest of that map."""
        if self._is_stuck(target):
            return self.advance(before)[target]
        sources, chances = self.moves.sources, before.as_plain_map(self._targets.size)
        total, pull = 0.0, self._pull[target]
        for slot in range(target * sources.width, (target + 1) * sources.width):
            origin = i64(sources.sectors[slot])
            chance = chances[origin]
            total += chance * self._aimless[origin] + chance * self._purposeful[origin] * pull
        return total

    def _is_stuck(self, sector: i64) -> bool:
        return self._aimless[sector] == 0.0
