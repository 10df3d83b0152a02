"""How onlookers expect an unseen player to move."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.inference.distribution import Distribution, blank
from xenogym.envs.escape.model.zone_tables import Moves

FAINTEST_PULL: Final = 600.0  # exp(-600) is still above zero


@final
@mypyc_attr(acyclic=True)
class MovementPrior:
    """A share of moves is aimless. The rest go for a goal, with odds exp(-haste * steps)."""

    def __init__(self, moves: Moves, steps_to_goal: vec[i64], aimless: float, haste: float):
        size = len(steps_to_goal)
        self.moves = moves
        self._pull = blank(size)
        self._aimless = blank(size)
        self._purposeful = blank(size)
        for sector in range(size):
            exponent = min(haste * float(steps_to_goal[sector]), FAINTEST_PULL)
            self._pull[sector] = math.exp(-exponent)
        for sector in range(size):
            targets = moves.targets[sector]
            pull = 0.0
            for target in targets:
                pull += self._pull[target]
            if len(targets):
                self._aimless[sector] = aimless / float(len(targets))
                self._purposeful[sector] = (1.0 - aimless) / pull

    def chance(self, origin: i64, target: i64) -> float:
        """The chance of this legal move."""
        return self._aimless[origin] + self._purposeful[origin] * self._pull[target]

    def advance(self, before: Distribution, stuck_stay: bool = True) -> Distribution:
        """Where a player may be after one move."""
        if before.ruled_out:
            return before
        chances, after = before.chances, blank(len(before.chances))
        pull, aimless, purposeful = self._pull, self._aimless, self._purposeful
        targets = self.moves.targets
        for origin in before.sectors():
            chance = chances[origin]
            if chance > 0.0:
                _share_out(
                    after,
                    targets[origin],
                    chance * aimless[origin],
                    chance * purposeful[origin],
                    pull,
                )
                if stuck_stay and len(targets[origin]) == 0:
                    after[origin] += chance
        return Distribution(after)


def _share_out(
    after: vec[float], targets: vec[i64], aimless: float, purposeful: float, pull: vec[float]
) -> None:
    for target in targets:
        arriving = aimless + purposeful * pull[target]
        after[target] += arriving
