"""Where each player may be, and in which role, judged from the public record alone."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.layout import roots
from xenogym.envs.escape.chances import add_into, blank, evenly, peak, product, scale, total

ROLE_LEVELS: Final = 32
SURE: Final = 1.0 - 1e-12  # the most that anything short of proof can give


@final
@mypyc_attr(acyclic=True)
class Belief:
    """One seat's chances of being on each sector if human, and if alien.

    A map is empty once its role is ruled out. `human_chance` starts even and ignores how many
    humans there are, which is only allowed for when reading: see `Outlook`. A belief never
    changes, so clones share it.
    """

    def __init__(self, human: vec[float], alien: vec[float], human_chance: float) -> None:
        self.human = human
        self.alien = alien
        self.human_chance = human_chance
        self._peak: i64 = -1
        self._plane = b""
        self._plane_level: i64 = -1

    def weighed(self, weights: vec[float]) -> Belief:
        """Allow for evidence that has these likelihoods by sector."""
        return self.revised(product(self.human, weights), product(self.alien, weights))

    def revised(self, human: vec[float], alien: vec[float]) -> Belief:
        """Take over new maps whose totals are the likelihood of the evidence in each role."""
        if_human, if_alien = total(human), total(alien)
        if if_human > 0.0:
            scale(human, 1.0 / if_human)
        if if_alien > 0.0:
            scale(alien, 1.0 / if_alien)
        if if_alien == 0.0:
            return Belief(human, blank(0), 1.0)
        if if_human == 0.0:
            return Belief(blank(0), alien, 0.0)
        for_human = self.human_chance * if_human
        chance = for_human / (for_human + (1.0 - self.human_chance) * if_alien)
        return Belief(human, alien, min(max(chance, 1.0 - SURE), SURE))

    def as_human(self) -> Belief:
        return Belief(self.human, blank(0), 1.0)

    def as_alien(self) -> Belief:
        return Belief(blank(0), self.alien, 0.0)

    def chance_at(self, sector: i64, human_chance: float) -> float:
        chance = human_chance * self.human[sector] if len(self.human) else 0.0
        return chance + (1.0 - human_chance) * self.alien[sector] if len(self.alien) else chance

    def plane(self, human_chance: float) -> bytes:
        """The chance of each sector whatever the role, for observations. All seats share it."""
        level = int(human_chance * ROLE_LEVELS + 0.5)
        if level != self._plane_level:
            self._plane = roots(self._either_role(float(level) / ROLE_LEVELS))
            self._plane_level = level
        return self._plane

    def _either_role(self, human_chance: float) -> vec[float]:
        if not len(self.human) or not len(self.alien):
            return self.prey_map()
        chances = blank(len(self.human))
        add_into(chances, self.human, human_chance)
        add_into(chances, self.alien, 1.0 - human_chance)
        return chances

    def prey_map(self) -> vec[float]:
        """The map that a hunter goes by: the human one, while there is one."""
        return self.human if len(self.human) else self.alien

    def prey_sector(self) -> i64:
        if self._peak < 0:
            self._peak = peak(self.prey_map())
        return self._peak


def human_on(size: int, sectors: list[int]) -> Belief:
    return Belief(evenly(size, sectors), blank(0), 1.0)


def alien_on(size: int, sectors: list[int]) -> Belief:
    return Belief(blank(0), evenly(size, sectors), 0.0)
