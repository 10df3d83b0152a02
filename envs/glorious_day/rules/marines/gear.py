"""What a character's card and gear add up to."""

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD, NONE
from xenogym.envs.glorious_day.model.cards import Abilities, Card
from xenogym.envs.glorious_day.model.components import (
    AIM,
    BACKUP,
    MAIN,
    MOST_SPEED,
    NEWT,
    RECYCLED_BY_REST,
    REST,
    SLOTS,
    SPEED,
    CardType,
)
from xenogym.envs.glorious_day.model.kits import NO_CHANGES
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.pieces import Character


def has_own_abilities(character: Character) -> bool:
    """A grunt has none, but for Newt."""
    return character.is_hero() or character.number == NEWT


def active_abilities(variant: Variant, character: Character) -> list[Abilities]:
    """GD-37: a character who is down uses no abilities."""
    if not character.is_standing():
        return []
    found = [variant.cards[card].abilities for card in character.gear if card != NO_CARD]
    if has_own_abilities(character):
        found.append(variant.characters[character.number].abilities)
    return found


def stat(variant: Variant, character: Character, which: i64) -> i64:
    return adjusted(character, printed_stats(variant, character)[which], which)


def printed_stats(variant: Variant, character: Character) -> vec[i64]:
    """GD-37: a character who is down uses no abilities."""
    uses_abilities = character.stands and has_own_abilities(character)
    return variant.card_stats(character.number, character.is_hero(), uses_abilities)


def adjusted(character: Character, value: i64, which: i64) -> i64:
    """One of the `printed_stats`, with this round's changes and what the gear adds."""
    if character.changes is not NO_CHANGES:
        value += character.changes[which]
    if character.stands and character.bonuses is not NO_CHANGES:
        value += character.bonuses[which]
    return max(min(value, MOST_SPEED) if which == SPEED else value, 0)


def reset_dial(variant: Variant, character: Character) -> None:
    character.set_dial(stat(variant, character, AIM))


def recycled_by_rest(variant: Variant, character: Character) -> i64:
    return RECYCLED_BY_REST + stat(variant, character, REST)


def use_reroll(variant: Variant, character: Character, roll: i64) -> bool:
    """GD-29: each kind of reroll is taken at the first such failure of a round."""
    allowed = any(ability.rerolls & roll for ability in active_abilities(variant, character))
    if not allowed or character.rerolled & roll:
        return False
    character.rerolled |= roll
    return True


def fire_cost(variant: Variant, character: Character, weapon: Card) -> i64:
    cost: i64 = weapon.fire
    if character.is_standing():  # This is `active_abilities`, without the cost of a list.
        for card in character.gear:
            if card != NO_CARD:
                cost += _change_in_cost(variant.cards[card].abilities, weapon)
        if has_own_abilities(character):
            cost += _change_in_cost(variant.characters[character.number].abilities, weapon)
    return max(cost, 0)


def _change_in_cost(abilities: Abilities, weapon: Card) -> i64:
    return abilities.fire_costs.get(weapon.name, 0) if len(abilities.fire_costs) else 0


def weapon_range(variant: Variant, character: Character, weapon: Card) -> i64:
    if weapon.grenade and character.is_armed():
        return max(weapon.range, variant.cards[character.gear[MAIN]].grenade_range)
    return weapon.range


def slot_for(variant: Variant, character: Character, number: i64) -> i64:
    """The empty slot that may take this card, or NONE.

    GD-03: nobody has two of one card. GD-02: Newt holds no weapon. GD-25: Bulky allows no Backup.
    """
    card, gear = variant.cards[number], character.gear
    if not card.is_gear or any(held == number for held in gear):
        return NONE
    if card.type is CardType.EQUIPMENT:
        for slot in range(BACKUP + 1, SLOTS):
            if gear[slot] == NO_CARD:
                return slot
        return NONE
    slot, second_weapon = (BACKUP, gear[MAIN]) if card.backup else (MAIN, gear[BACKUP])
    clash = second_weapon != NO_CARD and (card.bulky or variant.cards[second_weapon].bulky)
    return NONE if character.number == NEWT or gear[slot] != NO_CARD or clash else slot
