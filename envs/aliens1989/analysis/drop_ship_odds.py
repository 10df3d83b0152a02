"""The exact odds of the Drop Ship, worked out from the tables and not by playing it."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, WEAPONS, Weapon
from xenogym.envs.aliens1989.model.variant import Card, Variant, look_up
from xenogym.envs.aliens1989.rules.aiming import kill_chance
from xenogym.envs.aliens1989.rules.missions.drop_ship import DRAWING

SWEEPS: Final = 200  # of value iteration. Few fights last ten turns


class Fight:
    """One of the crew against the Alien. Each value is the chance that it dies in the end."""

    def __init__(self, variant: Variant, card: Card, if_lost: float) -> None:
        self._card = card
        letters = [look_up(variant.alien_attack, roll + card.melee) for roll in range(DIE)]
        self._held, self._repelled = letters.count("C") / DIE, letters.count("L") / DIE
        pistol = WEAPONS.index(Weapon.PISTOL)
        aims = range(1, card.actions + 1)
        self._shots = [kill_chance(variant.hit_number(pistol, aim, 1) + card.skill) for aim in aims]
        self._attacked = {False: 0.0, True: 0.0}  # by whether the pistol is drawn
        for _ in range(SWEEPS):
            self._attacked = {drawn: self.attacked(drawn, if_lost) for drawn in (False, True)}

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
            return (
                self.free(progress, self._card.actions, False)
                if stunned
                else self._attacked[progress == DRAWING]
            )
        if progress < DRAWING:
            return self.free(progress + 1, actions - 1, stunned)
        return max(
            chance + (1 - chance) * self.free(progress, actions - aim, stunned)
            for aim, chance in enumerate(self._shots[:actions], start=1)
        )


def best_chance(variant: Variant) -> float:
    ferro_card = variant.cards[variant.ferro]
    ferro = Fight(variant, ferro_card, if_lost=0.0)
    warned = ferro.free(DRAWING, ferro_card.actions, False)
    unwarned = ferro.free(0, ferro_card.actions, False)
    return Fight(variant, variant.cards[variant.spunkmeyer], warned).attacked(False, unwarned)
