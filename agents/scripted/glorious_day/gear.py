"""What the scripted squad makes of weapons and equipment, going by their figures alone."""

from typing import Final

from xenogym.agents.scripted.glorious_day.style import NEVER, STYLE
from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.glorious_day.analysis.advice import worth_of
from xenogym.envs.glorious_day.analysis.odds import firepower
from xenogym.envs.glorious_day.model.cards import Card, Verb, has_verb
from xenogym.envs.glorious_day.model.components import (
    AIM,
    BACKUP,
    DEATH_ROLL,
    DEFENCE,
    DEFENCE_ROLL,
    DEFENSIVE_RANGE,
    MAIN,
    MELEE,
    SPEED,
    TECH,
    CardType,
)
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.queries.surroundings import bearers

HELPFUL: Final = [Verb.PEEK, Verb.RECYCLE, Verb.SALVAGE, Verb.DIAL, Verb.MOD, Verb.STAND, Verb.SEAL]


def gain_for(variant: Variant, bearer: Character, card: Card) -> float:
    """What this card would add to a character who has room for it."""
    gain = _protection(card) * worth_of(bearer) + _usefulness(card)
    if card.type is not CardType.WEAPON:
        return gain
    other = bearer.gear[MAIN if card.backup else BACKUP]
    held = 0.0 if other == NO_CARD else _strength(variant.cards[other])
    return gain + STYLE.weapon * max(_strength(card) - held, STYLE.second_weapon * _strength(card))


def _strength(weapon: Card) -> float:
    """A weapon loses by a short range, by not firing in defence, and by lasting for one shot."""
    reach = 1.0 if weapon.range > DEFENSIVE_RANGE else 0.4 + 0.1 * float(weapon.range)
    handling = (0.6 if weapon.cumbersome else 1.0) * (0.5 if weapon.spent else 1.0)
    return firepower(weapon) * reach * handling


def _protection(card: Card) -> float:
    bonuses, rerolls = card.abilities.bonuses, card.abilities.rerolls
    points = float(bonuses[DEFENCE]) + 0.3 * float(bonuses[MELEE])
    points += 2.0 * float(rerolls & DEFENCE_ROLL != 0) + float(rerolls & DEATH_ROLL != 0)
    return STYLE.armour * points


def _usefulness(card: Card) -> float:
    abilities, bonuses = card.abilities, card.abilities.bonuses
    listed = abilities.action + abilities.on_activation + abilities.end_of_activation
    points = float(bonuses[AIM] + 2 * bonuses[SPEED]) + 0.25 * float(bonuses[TECH])
    for effect in listed:
        points += 2.0 if effect.verb is Verb.GRANT else 0.5 * float(effect.verb in HELPFUL)
    return STYLE.gadget * (points + float(has_verb(listed, Verb.STAND)))


def best_gain(known: Knowledge, number: int) -> float:
    """For the best of those to whom the actor could hand this card."""
    card, hero = known.variant.cards[number], known.public.actor()
    gains = [gain_for(known.variant, one, card) for one in bearers(known.public, hero, number)]
    return max(gains) if gains else NEVER


def upgrade(variant: Variant, hero: Character, card: Card) -> float:
    """What a hero would gain by taking off a weapon to make room for this one."""
    worn = hero.gear[BACKUP if card.backup else MAIN]
    clashes = card.bulky and hero.gear[BACKUP] != NO_CARD
    if card.type is not CardType.WEAPON or worn == NO_CARD or clashes:
        return NEVER
    return STYLE.weapon * (_strength(card) - _strength(variant.cards[worn])) - STYLE.swap


def swap_value(known: Knowledge, slot: int) -> float:
    """Of emptying a slot, for the best card in hand that would go there."""
    best = NEVER
    for number in known.hands[known.seat]:
        card = known.variant.cards[number]
        if slot == (BACKUP if card.backup else MAIN) and known.piles.deck > card.cost:
            best = max(best, upgrade(known.variant, known.public.actor(), card))
    return best
