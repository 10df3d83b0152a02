"""What cards are worth to the scripted squad before their moment comes: to draw, keep or save."""

from typing import Final

from xenogym.agents.scripted.glorious_day import gear
from xenogym.agents.scripted.glorious_day.style import NEVER, STYLE
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.glorious_day.model.cards import Effect, Verb
from xenogym.envs.glorious_day.model.components import MOST_DRAWS
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import slot_for
from xenogym.envs.glorious_day.rules.queries.supplies import face_down_copies

SAFE_ENDURANCE: Final = 8  # With fewer cards than this, a hazard could end the mission.
SQUAD_SHARE: Final = 3.0  # how many characters gain from an effect on everyone
REVEAL_CHANCE: Final = 0.3


def endurance_value(known: Knowledge) -> float:
    """What one card of the deck is worth as fuel."""
    short = max(1.0 - float(known.piles.deck) / STYLE.low_deck, 0.0)
    return STYLE.card + STYLE.scarce_card * short


def promise(known: Knowledge, number: int) -> float:
    """What a card can be expected to bring once it is drawn, going by its effects and its cost."""
    card = known.variant.cards[number]
    if card.is_hazard:
        return STYLE.hazard * _usual_value(card.abilities.now)
    if card.is_gear:
        hero = known.public.hero_of(known.seat)
        value = 0.0 if hero is None else gear.upgrade(known.variant, hero, card)
        for bearer in known.public.characters:
            if bearer.is_standing() and slot_for(known.variant, bearer, number) != NONE:
                value = max(value, STYLE.gear_in_hand * gear.gain_for(known.variant, bearer, card))
    else:
        value = _usual_value(card.played_effects()) - STYLE.action * float(
            bool(card.abilities.action)
        )
    return max(value - float(card.cost) * STYLE.card, 0.0)


def _usual_value(effects: list[Effect]) -> float:
    return sum(
        [_usual(effect) * (SQUAD_SHARE if effect.everyone else 1.0) for effect in effects], 0.0
    )


def _usual(effect: Effect) -> float:
    verb, number = effect.verb, float(effect.number)
    if verb is Verb.GRANT:
        return STYLE.usual_move if effect.word == "move" else STYLE.usual_attack
    if verb is Verb.DIAL:
        return STYLE.usual_dial * min(number, 5.0)
    if verb is Verb.MOD:
        lasts = effect.word == "defence" or effect.word == "speed"
        return STYLE.usual_defence * min(number, 5.0) * (1.0 if lasts else 0.2)
    if verb is Verb.HIT:
        return STYLE.usual_hit * min(number, 4.0)
    if verb is Verb.REVEAL:
        return REVEAL_CHANCE * _usual_value(effect.then)
    if verb is Verb.RECYCLE or verb is Verb.SALVAGE:
        return STYLE.usual_recycle * number
    if verb is Verb.STAND or verb is Verb.SEAL:
        return STYLE.usual_defence
    return side_effect_value(effect, STYLE.card)


def side_effect_value(effect: Effect, fuel: float) -> float:
    """For the effects that are worth about the same at any moment."""
    verb, number = effect.verb, float(max(effect.number, 1))
    if verb is Verb.EXHAUST or verb is Verb.DISCARD:
        return -fuel * number * (2.0 if verb is Verb.DISCARD else 1.0)
    if verb is Verb.SPAWN or verb is Verb.HUGGER:
        return -STYLE.new_blip * number
    if verb is Verb.SURGE or verb is Verb.BREACH:
        return -0.2 * STYLE.new_blip * number
    return 0.01 * number if verb is Verb.PEEK else 0.0


def draw_value(known: Knowledge) -> float:
    """Of drawing one card, from the mean promise of all that this seat has not seen."""
    if known.piles.endurance() < SAFE_ENDURANCE + MOST_DRAWS:
        return NEVER
    unseen = face_down_copies(known.public)
    for hand in known.hands:
        for card in hand:
            unseen[card] -= 1
    total, count = 0.0, 0
    for card, copies in enumerate(unseen):
        if copies > 0:
            total += float(copies) * promise(known, card)
            count += copies
    crowding = 1.0 + STYLE.full_hand * float(len(known.hands[known.seat]))
    return STYLE.draw * total / float(count) / crowding - endurance_value(known)
