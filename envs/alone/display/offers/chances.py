"""The exact odds of the dice, with the abilities and the armour that the bots' estimates omit."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.model.components import ACCURACY, AGILITY, OPPORTUNITY_DICE
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import HeroKnowledge
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.sightings import Glimpse, Sighting


class Attack(NamedTuple):
    """One creature's attack on the Hero, while he is in `place`."""

    attacker: Glimpse
    place: Sighting
    is_opportunity: bool = False

    def dice(self, public: Public) -> int:
        who = self.attacker
        dice = public.species(who.kind, who.is_boss).dice(self.place.lit) + who.dice
        if self.is_opportunity:
            dice += who.opportunity + public.hero.mod(OPPORTUNITY_DICE)
        return 0 if who.stunned else max(0, dice)


def kill_chance(known: HeroKnowledge, target: aiming.Target, mode: int) -> float:
    """Accuracy saves a roll that is one hit short, if one of its dice is a miss and then hits."""
    public, chance = known.public, odds.kill_chance(known, target, mode)
    dice, is_lit = aiming.dice(public, mode), known.notebook.sighting(target.cell).lit
    short = public.toughness(target.glimpse.is_boss) - target.glimpse.wounds - 1
    if dice <= short:
        return 0.0
    if not public.hero.has_ability(ACCURACY):
        return chance
    hit, has_miss = odds.hit_chance(is_lit), 1 if is_lit else 1 - 0.5 ** (dice - short)
    return chance + _exactly(dice, hit, short) * has_miss * hit


def _exactly(dice: int, chance: float, hits: int) -> float:
    return odds.chance_of_hits(dice, chance, hits) - odds.chance_of_hits(dice, chance, hits + 1)


def losses(public: Public, attacks: Sequence[Attack]) -> dict[int, float]:
    """The chance of each loss of life to these attacks."""
    armour = sum(charges for item, charges in public.hero.items if item in public.variant.armour)
    chances = {(0, armour): 1.0}
    for attack in attacks:
        after: dict[tuple[int, int], float] = defaultdict(float)
        for hits, chance in _hits(public, attack).items():
            for (lost, left), before in chances.items():
                stopped = min(1, hits, left)
                after[lost + hits - stopped, left - stopped] += before * chance
        chances = after
    totals: dict[int, float] = defaultdict(float)
    for (lost, _), chance in chances.items():
        totals[lost] += chance
    return totals


def _hits(public: Public, attack: Attack) -> dict[int, float]:
    dice, plain = attack.dice(public), odds.hit_chance(attack.place.danger)
    # Each reroll gives the dice that still show a miss another chance.
    each = plain * sum(odds.THIRD**rolls for rolls in range(attack.attacker.rerolls + 1))
    dodged = (1 - plain) * public.hero.has_ability(AGILITY)
    chances: dict[int, float] = defaultdict(float)
    for hits in range(dice + 1):
        chance = _exactly(dice, each, hits)
        chances[hits] += chance * (1 - dodged)
        chances[max(0, hits - 1)] += chance * dodged
    return chances
