"""What cards and items are worth wherever the pieces are, in points of the Hero's tracks."""

from typing import Final

from xenogym.envs.alone.model.cards import ANY, SPEED, Card, Effect, Item, Use, Verb

AN_ACTION: Final = 1.6
AN_ADRENALINE: Final = 1.2
A_CHARGE: Final = 0.2
A_DANGER_TOKEN: Final = 0.35
A_LIGHT: Final = 0.1
A_MODIFIER: Final = 0.25
# How often each timing comes up in a turn
FREQUENCIES: Final = (0.6, 0.1, 0.2, 0.05, 0.15, 0.15, 0.0, 0.15, 1.0)


def plain_value(effect: Effect) -> float:
    """The worth of an effect that hardly depends on the map."""
    verb, number = effect.verb, float(effect.number)
    if verb is Verb.LIFE or verb is Verb.SELF_CONTROL:
        return -number
    if verb is Verb.ADRENALINE:
        return -AN_ADRENALINE * number
    if verb is Verb.DRAIN:
        return A_CHARGE * number
    if verb is Verb.DANGER:
        return A_DANGER_TOKEN * number
    if verb is Verb.MOD_ACTION:
        return A_MODIFIER * abs(number)
    return AN_ACTION if verb is Verb.CANCEL else A_LIGHT if verb is Verb.CONCEAL else 0.0


def promise(card: Card) -> float:
    """What a card is worth keeping for."""
    total, frequency = 0.0, 0.0
    for effect in card.branches[0]:
        if effect.verb is Verb.MOVE:
            steps = 1.5 if effect.number == SPEED else float(effect.number)
            total += steps * (0.6 if effect.subject == ANY else 0.3)
        elif effect.verb is Verb.SPAWN:
            total += 0.6 - 0.3 * float(effect.number)
        elif effect.verb is Verb.BUFF_IT or effect.verb is Verb.BUFF_ALL:
            total += 0.25 * float(effect.number)
        else:
            total += 0.8 if effect.verb is Verb.PULL else plain_value(effect)
    for timing in card.timings:
        frequency += FREQUENCIES[timing]
    return total * min(1.0, 2.0 * frequency)


def charge_value(item: Item) -> float:
    """What one charge of an item is worth to the Hero."""
    if item.use is not Use.FREE:
        return 1.0 if item.use is Use.ARMOUR else 0.55
    worth = 0.0
    for effect in item.effects:
        is_recovery = effect.verb in (Verb.LIFE, Verb.SELF_CONTROL, Verb.ADRENALINE)
        worth += float(effect.number) if is_recovery else 1.2 if effect.verb is Verb.GUIDE else 0.3
    return worth
