"""The arithmetic of the dice, for agents and action features."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import SeatKnowledge

THIRD: Final = 1.0 / 3.0


def hit_chance(partials_hit: bool) -> float:
    return 2.0 * THIRD if partials_hit else THIRD


def chance_of_hits(dice: i64, chance: float, wanted: i64) -> float:
    """The chance of at least `wanted` hits, if each die hits with `chance`."""
    exactly, fewer = 1.0, 0.0
    for _die in range(dice):
        exactly *= 1.0 - chance
    for hits in range(min(wanted, dice + 1)):
        fewer += exactly
        exactly *= float(dice - hits) / float(hits + 1) * chance / (1.0 - chance)
    return max(0.0, 1.0 - fewer)


def kill_chance(known: SeatKnowledge, target: aiming.Target, mode: i64) -> float:
    chance = hit_chance(known.notebook.sighting(target.cell).lit)
    wanted = known.public.toughness(target.glimpse.is_boss) - target.glimpse.wounds
    return chance_of_hits(aiming.dice(known.public, mode), chance, wanted)


def opportunity(dice: i64, extra: i64, danger: bool) -> float:
    """The life lost to a creature's opportunity attack, which has `extra` dice more."""
    return float(max(dice + extra, 0)) * hit_chance(danger)


def encounter(dice: i64, extra: i64, danger: bool) -> float:
    """The life lost to one attack, and to such an opportunity attack as the Hero leaves."""
    return float(dice + max(dice + extra, 0)) * hit_chance(danger)
