"""Where each player may be, and in which role, judged from the log alone."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.escape.inference.density import BlankMaps, Density
from xenogym.envs.escape.inference.distribution import RULED_OUT, Distribution, listed, only_on
from xenogym.envs.escape.inference.planes import blank_plane, paste
from xenogym.envs.escape.inference.sector_maps import evenly

ROLE_LEVELS: Final = 32
SURE: Final = 1.0 - 1e-12  # the most that anything short of proof can give


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Belief:
    """One seat's chances of being on each sector if human, and if alien.

    `human_chance` starts even and ignores how many humans there are, which is only allowed for
    when reading: see `SeatBeliefs`. A belief never changes, so clones share it.
    """

    def __init__(self, human: Distribution, alien: Distribution, human_chance: float) -> None:
        self.human = human
        self.alien = alien
        self.human_chance = human_chance
        self._either_role: bytearray | None = None
        self._role_level: i64 = NONE
        self._open_pods: i64 = NONE
        self._steps_to_go = 0.0

    def weighed(self, weights: vec[float]) -> Belief:
        """Allow for evidence that has these likelihoods by sector."""
        return self.revised(self.human.weighed(weights), self.alien.weighed(weights))

    def not_on(self, sectors: list[int]) -> Belief:
        human, alien = self.human, self.alien
        for sector in sectors:
            human, alien = human.without(sector), alien.without(sector)
        if human is self.human and alien is self.alien and (human.ruled_out or alien.ruled_out):
            return self
        return self.revised(human, alien)

    def seen_on(self, sector: i64) -> Belief:
        human = self.human if self.human.ruled_out else only_on(sector, self.human[sector])
        alien = self.alien if self.alien.ruled_out else only_on(sector, self.alien[sector])
        return self.revised(human, alien)

    def revised(self, human: Distribution, alien: Distribution) -> Belief:
        """Take over new maps whose totals are the likelihood of the evidence in each role."""
        if_human, if_alien = human.total, alien.total
        human.normalise()
        alien.normalise()
        if if_alien == 0.0:
            return Belief(human, RULED_OUT, 1.0)
        if if_human == 0.0:
            return Belief(RULED_OUT, alien, 0.0)
        for_human = self.human_chance * if_human
        chance = for_human / (for_human + (1.0 - self.human_chance) * if_alien)
        return Belief(human, alien, min(max(chance, 1.0 - SURE), SURE))

    def as_human(self) -> Belief:
        return Belief(self.human, RULED_OUT, 1.0)

    def as_alien(self) -> Belief:
        return Belief(RULED_OUT, self.alien, 0.0)

    def in_role(self, human: bool) -> Distribution:
        return self.human if human else self.alien

    def chance_at(self, sector: i64, human_chance: float) -> float:
        return human_chance * self.human[sector] + (1.0 - human_chance) * self.alien[sector]

    def prey_map(self) -> Distribution:
        """The map that a hunter goes by: the human one, while there is one."""
        return self.alien if self.human.ruled_out else self.human

    def draw(self, data: bytearray, at: i32, blanks: BlankMaps, human_chance: float) -> None:
        """Draw the chance of each sector, whatever the role, on the blank plane at `data[at]`."""
        if self.human.ruled_out or self.alien.ruled_out:
            self.prey_map().draw(data, at, blanks.size)
            return
        level: i64 = int(human_chance * ROLE_LEVELS + 0.5)
        if level == 0 or level == ROLE_LEVELS:
            self.in_role(level > 0).draw(data, at, blanks.size)
        else:
            paste(data, at, self._mixed_plane(blanks, level))

    def _mixed_plane(self, blanks: BlankMaps, level: i64) -> bytearray:
        if self._either_role is None or level != self._role_level:
            share, chances = float(level) / ROLE_LEVELS, Density(blanks)
            chances.add(self.human, share)
            chances.add(self.alien, 1.0 - share)
            self._either_role, self._role_level = blank_plane(blanks.size), level
            chances.draw(self._either_role, 0)
        return self._either_role

    def steps_to_go(self, open_pods: i64, pod_steps: vec[float]) -> float:
        """The steps to one of these pods that are expected of this seat, if it is human."""
        if open_pods != self._open_pods:
            self._open_pods, self._steps_to_go = open_pods, self.human.mean(pod_steps)
        return self._steps_to_go


def human_on(size: i64, sectors: list[int]) -> Belief:
    return Belief(listed(evenly(size, sectors), 0, size), RULED_OUT, 1.0)


def alien_on(size: i64, sectors: list[int]) -> Belief:
    return Belief(RULED_OUT, listed(evenly(size, sectors), 0, size), 0.0)
