"""Playing, equipping, recycling and saving cards."""

from dataclasses import replace

from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import capital, counted
from xenogym.envs.glorious_day.display import cards
from xenogym.envs.glorious_day.display.choices.costs import ONE_ACTION, cost, shortage
from xenogym.envs.glorious_day.display.choices.fight_offers import with_fate
from xenogym.envs.glorious_day.display.names import card_key, gear_key, hand_key, name, names
from xenogym.envs.glorious_day.display.shelves import DISCARDED, SPARE
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.cards import Effect, Verb
from xenogym.envs.glorious_day.model.components import Prompt
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.queries.surroundings import bearers, usable_gear

SHOW_NOTHING = {Verb.DIAL, Verb.MOD, Verb.GRANT, Verb.RECYCLE, Verb.STAND, Verb.SPEND}


def may_reveal(effects: list[Effect]) -> bool:
    return any(effect.verb not in SHOW_NOTHING for effect in effects)


def card_offer(known: Knowledge, action: int) -> Offer:
    number = actions.card_of(action)
    card, in_hand = known.variant.cards[number], [hand_key(known.seat, number)]
    if known.prompt is Prompt.SAVE_CARD:
        effect = "It goes back in the deck."
        return Offer(action, f"Save {card.title}", [card_key(DISCARDED, number)], effect=effect)
    if known.prompt is Prompt.START_GEAR:
        return Offer(action, f"Take the {card.title}", [card_key(SPARE, number)], cost="nothing")
    if known.prompt is Prompt.RECYCLE:
        effect = "It leaves the hand, and goes under the deck in place of an exhausted card."
        return Offer(action, f"Recycle {card.title}", in_hand, effect=effect)
    paid = Offer(
        action,
        f"{'Equip the' if card.is_gear else 'Play'} {card.title}",
        in_hand,
        cost=cost(ONE_ACTION * bool(card.abilities.action and not card.is_gear), card.cost),
        risk=shortage(known, card.cost),
        reveals=card.cost > known.piles.deck,
    )
    if not card.is_gear:
        return _event(known, paid, card.played_effects())
    takers = bearers(known.public, known.public.actor(), number)
    return replace(paid, effect=f"{names(known.public, takers)} can take it.", group="Cards")


def _event(known: Knowledge, paid: Offer, effects: list[Effect]) -> Offer:
    public, is_reaction = known.public, known.prompt is Prompt.REACT
    character = public.victim() if is_reaction else public.actor()
    has_room = not (known.is_acting and public.turn.actions)  # among the buttons
    offer = replace(
        paid,
        effect=f"{capital(cards.effects_in_full(effects, name(public, character)))}.",
        reveals=paid.reveals or may_reveal(effects),
        group="" if has_room else "Cards",
        is_listed=has_room,
    )
    return with_fate(offer, public, character, effects) if is_reaction else offer


def unequip_offer(known: Knowledge, action: int) -> Offer:
    actor, slot = known.public.actor(), action - actions.UNEQUIP
    card, on = known.variant.cards[actor.gear[slot]], [gear_key(actor, slot)]
    if known.prompt is Prompt.START_GEAR:
        return Offer(action, f"Put the {card.title} back in the deck", on)
    again = f"Equipping it again costs {counted(card.cost, 'endurance card')}."
    return Offer(
        action,
        f"Unequip the {card.title}",
        on,
        effect="It goes to the hand, to be given to somebody else or recycled.",
        confirm=f"{name(known.public, actor)} loses the use of it. {again}",
        group="Cards",
    )


def gear_action_offer(known: Knowledge) -> Offer:
    public, actor = known.public, known.public.actor()
    card = known.variant.cards[actor.gear[usable_gear(public, actor)]]
    return Offer(
        actions.GEAR_ACTION,
        f"Use the {card.title}",
        cost=ONE_ACTION,
        effect=f"{capital(cards.effects_in_full(card.abilities.action, name(public, actor)))}.",
        reveals=may_reveal(card.abilities.action),
    )
