"""What a character's card and gear add up to."""

from xenogym.envs.glorious_day.model.cards import Abilities, Card
from xenogym.envs.glorious_day.model.components import (
    AIM,
    BACKUP,
    MAIN,
    MARINE_DIE,
    MOST_SPEED,
    NEWT,
    NO_CARD,
    NO_ONE,
    SLOTS,
    SPEED,
    CardType,
)
from xenogym.envs.glorious_day.model.variant import Rules
from xenogym.envs.glorious_day.rules.pieces import Character


def abilities(rules: Rules, character: Character) -> list[Abilities]:
    """A grunt has no ability of its own, but for Newt, and GD-37 silences those who are down."""
    if not character.is_standing():
        return []
    found = [rules.cards[card].abilities for card in character.gear if card != NO_CARD]
    if character.seat != NO_ONE or character.number == NEWT:
        found.append(rules.characters[character.number].abilities)
    return found


def stat(rules: Rules, character: Character, which: int) -> int:
    card = rules.characters[character.number]
    value = (card.grunt if character.seat == NO_ONE else card.hero)[which]
    value += character.changes[which]
    if character.is_standing():  # as `abilities` has it, without the cost of a list
        for gear in character.gear:
            value += 0 if gear == NO_CARD else rules.cards[gear].abilities.bonuses[which]
        if character.seat != NO_ONE or character.number == NEWT:
            value += card.abilities.bonuses[which]
    return max(min(value, MOST_SPEED) if which == SPEED else value, 0)


def set_dial(character: Character, value: int) -> None:
    """GD-22."""
    character.dial = min(max(value, 1), MARINE_DIE)


def reset_dial(rules: Rules, character: Character) -> None:
    set_dial(character, stat(rules, character, AIM))


def use_reroll(rules: Rules, character: Character, roll: int) -> bool:
    """GD-29. Each kind of reroll is taken at the first such failure of a round."""
    if character.rerolled & roll or not any(
        one.rerolls & roll for one in abilities(rules, character)
    ):
        return False
    character.rerolled |= roll
    return True


def fire_cost(rules: Rules, character: Character, weapon: Card) -> int:
    cost = weapon.fire
    for ability in abilities(rules, character):
        cost += ability.fire_costs.get(weapon.name, 0) if ability.fire_costs else 0
    return max(cost, 0)


def weapon_range(rules: Rules, character: Character, weapon: Card) -> int:
    main = character.gear[MAIN]
    if weapon.grenade and main != NO_CARD:
        return max(weapon.range, rules.cards[main].grenade_range)
    return weapon.range


def slot_for(rules: Rules, character: Character, number: int) -> int:
    """GD-02, GD-03, GD-25: the empty slot that may take this card, or NO_CARD."""
    card, gear = rules.cards[number], character.gear
    if number in gear or not card.is_gear:
        return NO_CARD
    if card.type is CardType.EQUIPMENT:
        empty = [slot for slot in range(BACKUP + 1, SLOTS) if gear[slot] == NO_CARD]
        return empty[0] if empty else NO_CARD
    slot, other = (BACKUP, gear[MAIN]) if card.backup else (MAIN, gear[BACKUP])
    clash = other != NO_CARD and (card.bulky or rules.cards[other].bulky)
    return NO_CARD if character.number == NEWT or gear[slot] != NO_CARD or clash else slot
