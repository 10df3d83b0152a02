"""What cards and items are worth wherever the pieces are, in points of the Hero's tracks."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.model.cards import ANY, SPEED, Card, Effect, Item, Species, Use, Verb
from xenogym.envs.alone.model.geometry import has
from xenogym.envs.alone.model.variant import Variant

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


def _promise(card: Card) -> float:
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


@final
@mypyc_attr(acyclic=True)
class Harms:
    """What meeting each species would cost him, if opportunity attacks have so many extra dice."""

    def __init__(self, variant: Variant, extra_dice: i64) -> None:
        harms: list[float] = []
        for species in variant.creatures + variant.nightmare_creatures:
            for case in range(i64(8)):
                unmet, lit, danger = has(case, 2), has(case, 1), has(case, 0)
                fear = float(species.fear(lit)) if unmet else 0.0
                harms.append(fear + odds.encounter(species.dice(lit), extra_dice, danger))
        self._harms = vec[float](harms)

    def of(self, species: Species, unmet: bool, lit: bool, danger: bool) -> float:
        return self._harms[8 * species.number + 4 * i64(unmet) + 2 * i64(lit) + i64(danger)]


@final
class CardValues:
    """What follows from the cards and the tables alone. All of a variant's games share it."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._harms: dict[int, Harms] = {}
        self._cards = vec[float]([_promise(card) for card in variant.cards])
        decks = [variant.cards_of(deck) for deck in range(len(variant.deck_names))]
        self._decks = vec[float]([self._mean(cards) for cards in decks])

    def promise(self, card: i64) -> float:
        return self._cards[card]

    def deck_promise(self, deck: i64) -> float:
        """The mean over a whole deck."""
        return self._decks[deck]

    def harms(self, extra_dice: i64) -> Harms:
        harms = self._harms.get(extra_dice)
        if harms is None:
            harms = self._harms[extra_dice] = Harms(self._variant, extra_dice)
        return harms

    def _mean(self, cards: list[int]) -> float:
        total = 0.0
        for card in cards:
            total += self._cards[card]
        return total / float(len(cards))


def charge_value(item: Item) -> float:
    """What one charge of an item is worth to the Hero."""
    if item.use is not Use.FREE:
        return 1.0 if item.use is Use.ARMOUR else 0.55
    worth = 0.0
    for effect in item.effects:
        verb = effect.verb
        is_recovery = verb is Verb.LIFE or verb is Verb.SELF_CONTROL or verb is Verb.ADRENALINE
        worth += float(effect.number) if is_recovery else 1.2 if verb is Verb.GUIDE else 0.3
    return worth
