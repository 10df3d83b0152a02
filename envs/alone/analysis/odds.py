"""The arithmetic of the dice, for agents and action features."""

from typing import Final

from xenogym.envs.alone.model.components import OPPORTUNITY_DICE
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import SeatKnowledge
from xenogym.envs.alone.rules.public import Public

THIRD: Final = 1.0 / 3.0


def hit_chance(partials_hit: bool) -> float:
    return 2.0 * THIRD if partials_hit else THIRD


def chance_of_hits(dice: int, chance: float, wanted: int) -> float:
    """The chance of at least `wanted` hits, if each die hits with `chance`."""
    exactly, fewer = 1.0, 0.0
    for _ in range(dice):
        exactly *= 1.0 - chance
    for hits in range(min(wanted, dice + 1)):
        fewer += exactly
        exactly *= float(dice - hits) / float(hits + 1) * chance / (1.0 - chance)
    return max(0.0, 1.0 - fewer)


def kill_chance(known: SeatKnowledge, target: aiming.Target, mode: int) -> float:
    chance = hit_chance(known.notebook.sightings[target.cell].lit)
    wanted = known.public.toughness(target.glimpse.is_boss) - target.glimpse.wounds
    return chance_of_hits(aiming.dice(known.public, mode), chance, wanted)


def opportunity(public: Public, kind: int, is_boss: bool, lit: bool, danger: bool) -> float:
    """The life lost to one opportunity attack."""
    dice = public.attack_dice(kind, is_boss, lit) + public.hero.mod(OPPORTUNITY_DICE)
    return float(max(0, dice)) * hit_chance(danger)


def encounter(public: Public, kind: int, is_boss: bool, lit: bool, danger: bool) -> float:
    """The life lost to one attack, and to one more as the Hero leaves."""
    dice = public.attack_dice(kind, is_boss, lit)
    return float(dice + max(0, dice + public.hero.mod(OPPORTUNITY_DICE))) * hit_chance(danger)
