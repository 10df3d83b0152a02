"""How onlookers expect an unseen player to move."""

from __future__ import annotations

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u16

from xenogym.envs.escape.inference.density import BlankMaps, Density
from xenogym.envs.escape.inference.distribution import Distribution, listed, only_on
from xenogym.envs.escape.inference.sector_maps import NO_CHANCES, blank, total, total_at, wipe
from xenogym.envs.escape.model.reach import Reach
from xenogym.envs.escape.model.zone_tables import Moves

FAINTEST_PULL: Final = 600.0  # exp(-600) is still above zero


@final
@mypyc_attr(acyclic=True)
class Gait:
    """A share of moves is aimless. The rest go for a goal, with odds exp(-haste * steps)."""

    def __init__(self, blanks: BlankMaps, moves: Moves, aimless: float, haste: float) -> None:
        self.blanks = blanks
        self.moves = moves
        self.purposeful_share = 1.0 - aimless
        self.aimless = blank(blanks.size)  # the chance of each aimless move from a sector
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
        self._blanks = gait.blanks
        targets = gait.moves.targets
        size = gait.blanks.size
        self._aimless = aimless = gait.aimless
        self._pull = pull = blank(size)
        self._purposeful = purposeful = blank(size)
        for sector in range(size):
            pull[sector] = gait.pull(steps_to_goal[sector])
        for sector in range(size):
            if aimless[sector] > 0.0:
                purposeful[sector] = gait.purposeful_share / total_at(pull, targets.rows[sector])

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
            after = self._moved(before, self.moves.targets, True)
            after.advanced_by, before.advanced = self, after
        return after

    def spread(self, before: Distribution, stuck_stay: bool) -> Density:
        """The same as a plain map. A player with no move stays put, or else is left out."""
        after = Density(self._blanks)
        after.prepare_for(before, self.moves.targets.span)
        self._share_out(before, self.moves.targets, after.chances, stuck_stay)
        return after

    def advance_onto(self, before: Distribution, some_targets: Reach) -> Distribution:
        """The part of `advance(before)` on some of the targets, on a zone with no dead end."""
        return self._moved(before, some_targets, False)

    def _moved(self, before: Distribution, targets: Reach, stuck_stay: bool) -> Distribution:
        if len(before.chances) == 0:
            return only_on(0, 0.0)
        if len(before.chances) == 1 and self._aimless[i64(before.sectors[0])] > 0.0:
            return self._moved_from(i64(before.sectors[0]), before.chances[0], targets)
        plain_map = self._blanks.take()
        self._share_out(before, targets, plain_map, stuck_stay)
        start, stop = before.bounds(targets.span, len(plain_map))
        after = listed(plain_map, start, stop)
        wipe(plain_map, start, stop)
        self._blanks.give_back(plain_map)
        return after

    def _moved_from(self, origin: i64, chance: float, targets: Reach) -> Distribution:
        """A player whose sector is known, as after an attack, needs no plain map."""
        ends, pull = targets.rows[origin], self._pull
        evenly, by_pull = chance * self._aimless[origin], chance * self._purposeful[origin]
        chances = NO_CHANCES[: len(ends)]
        for index, end in enumerate(ends):
            chances[index] = evenly + by_pull * pull[i64(end)]
        return Distribution(ends, chances, total(chances))

    def _share_out(
        self, before: Distribution, targets: Reach, after: vec[float], stuck_stay: bool
    ) -> None:
        _share_out(
            before.sectors,
            before.chances,
            targets.rows,
            self._aimless,
            self._purposeful,
            self._pull,
            after,
            stuck_stay,
        )

    def arriving(self, before: Distribution, target: i64) -> float:
        """`advance(before)[target]`, without working out the rest of that map."""
        if self._aimless[target] == 0.0:  # A player who is there is stuck, and stays.
            return self.advance(before)[target]
        found, pull = 0.0, self._pull[target]
        sources = self.moves.sources.rows[target]
        index: i64 = 0
        # Both lists ascend, so one walk along them finds the sectors that they share.
        for source, chance in zip(before.sectors, before.chances):
            while index < len(sources) and sources[index] < source:
                index += 1
            if index == len(sources):
                break
            if sources[index] == source:
                origin = i64(source)
                found += chance * self._aimless[origin] + chance * self._purposeful[origin] * pull
        return found


def _share_out(
    origins: vec[u16],
    chances: vec[float],
    targets: vec[vec[u16]],
    aimless: vec[float],
    purposeful: vec[float],
    pull: vec[float],
    after: vec[float],
    stuck_stay: bool,
) -> None:
    """This is the hottest loop. With equal lengths, one check of an index serves for every map."""
    assert len(targets) > 0 and len(aimless) == len(purposeful) == len(targets)
    assert len(after) > 0 and len(pull) == len(after)
    for sector, chance in zip(origins, chances):
        origin = i64(sector)
        if stuck_stay and aimless[origin] == 0.0:
            after[origin] += chance
        evenly, by_pull = chance * aimless[origin], chance * purposeful[origin]
        for end in targets[origin]:
            target = i64(end)
            after[target] += evenly + by_pull * pull[target]
