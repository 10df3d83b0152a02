"""The exact odds of the Drop Ship, worked out from the tables and not by playing it."""

from functools import lru_cache
from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, WEAPONS, Weapon
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.model.variant import Card, Variant, look_up
from xenogym.envs.aliens1989.rules.missions.drop_ship import DRAWING

SWEEPS: Final = 200  # of value iteration. Few fights last ten turns
MOST_CACHED: Final = 16


class Fight:
    """One of the crew against the Alien. Each value is the chance that it dies in the end."""

    def __init__(self, variant: Variant, card: Card, if_lost: float) -> None:
        self._card = card
        letters = [look_up(variant.alien_attack, roll + card.melee) for roll in range(DIE)]
        self._held, self._repelled = letters.count("C") / DIE, letters.count("L") / DIE
        pistol = WEAPONS.index(Weapon.PISTOL)
        aims = range(1, card.actions + 1)
        self._shots = [kill_chance(variant.hit_number(pistol, aim, 1) + card.skill) for aim in aims]
        self._melees_when_free = not variant.old.no_free_melee_on_the_ship
        self._attacked = {False: 0.0, True: 0.0}  # by whether the pistol is drawn
        self._spare_turn = [0.0] * (DRAWING + 1)  # by how much of the draw is done
        for _ in range(SWEEPS):
            self._attacked = {drawn: self.attacked(drawn, if_lost) for drawn in (False, True)}
            self._spare_turn = [self.free(done, card.actions, False) for done in range(DRAWING + 1)]

    def attacked(self, drawn: bool, if_lost: float) -> float:
        actions, progress = self._card.actions, DRAWING * drawn
        value = (1 - self._held - self._repelled) * if_lost + self._held * self._struggling(
            drawn, actions
        )
        return value + self._repelled * self.free(progress, actions, stunned=True)

    def _struggling(self, drawn: bool, actions: int) -> float:
        if not actions:
            return self._attacked[drawn]
        chance = kill_chance(self._card.melee)
        thrown_off = self.free(DRAWING * drawn, actions - 1, stunned=True)
        return chance * thrown_off + (1 - chance) * self._struggling(drawn, actions - 1)

    def free(self, progress: int, actions: int, stunned: bool) -> float:
        """With this much of the draw done. A stunned Alien allows one more turn."""
        if not actions:
            return self._spare_turn[progress] if stunned else self._attacked[progress == DRAWING]
        with_pistol = self._with_pistol(progress, actions, stunned)
        if stunned or not self._melees_when_free:
            return with_pistol
        return max(with_pistol, self._with_melee(progress, actions))

    def prefers_melee(self, progress: int, actions: int) -> bool:
        """To drawing or firing, against an Alien that is not stunned."""
        return self._with_melee(progress, actions) > self._with_pistol(progress, actions, False)

    def _with_melee(self, progress: int, actions: int) -> float:
        """A blow breaks off a draw that is half done."""
        chance, kept = kill_chance(self._card.melee), DRAWING * (progress == DRAWING)
        missed = (1 - chance) * self.free(kept, actions - 1, stunned=False)
        return chance * self.free(kept, actions - 1, stunned=True) + missed

    def _with_pistol(self, progress: int, actions: int, stunned: bool) -> float:
        if progress < DRAWING:
            return self.free(progress + 1, actions - 1, stunned)
        return max(
            chance + (1 - chance) * self.free(progress, actions - aim, stunned)
            for aim, chance in enumerate(self._shots[:actions], start=1)
        )


@lru_cache(MOST_CACHED)
def fight_of(variant: Variant, number: int) -> Fight:
    """Spunkmeyer's, once he has warned Ferro, or else hers."""
    if_lost = _ferros_chance(variant, DRAWING) if number == variant.spunkmeyer else 0.0
    return Fight(variant, variant.cards[number], if_lost)


def _ferros_chance(variant: Variant, progress: int) -> float:
    actions = variant.cards[variant.ferro].actions
    return fight_of(variant, variant.ferro).free(progress, actions, stunned=False)


def best_chance(variant: Variant) -> float:
    unwarned = _ferros_chance(variant, progress=0)
    return fight_of(variant, variant.spunkmeyer).attacked(False, unwarned)
