"""Equipping gear, using it, and playing events."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.glorious_day.model.components import Prompt
from xenogym.envs.glorious_day.rules import effects, endurance
from xenogym.envs.glorious_day.rules.effects import Source
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.marines.gear import slot_for
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.queries.surroundings import usable_gear


def offer_gear(position: Position, card: i64) -> None:
    """GD-20: a hero pays for the gear, and then says who gets it."""
    turn = position.public.turn
    position.secrets.remove_from_hand(turn.player, card)
    position.record(Event(EventKind.OFFERED, turn.actor, card=card))
    endurance.exhaust(position, position.variant.cards[card].cost)
    turn.gear_on_offer = card
    position.ask(turn.player, Prompt.BEARER)


def equip(position: Position, bearer: Character, card: i64) -> None:
    bearer.set_gear(slot_for(position.variant, bearer, card), card, position.variant.kits)
    position.record(Event(EventKind.EQUIPPED, bearer.number, card=card))


def take_off(position: Position, character: Character, slot: i64) -> None:
    """The card in this slot, if there is one, goes to the acting player's hand."""
    card = character.gear[slot]
    if card != NO_CARD:
        character.set_gear(slot, NO_CARD, position.variant.kits)
        position.secrets.add_to_hand(position.public.turn.player, card)
        position.record(Event(EventKind.UNEQUIPPED, character.number, card=card))


def use_gear(position: Position, character: Character) -> None:
    slot = usable_gear(position.public, character)
    card = character.gear[slot]
    position.record(Event(EventKind.USED, character.number, card=card))
    action = position.variant.cards[card].abilities.action
    effects.resolve(position, action, Source(character, slot))


def play_event(position: Position, seat: i64, number: i64, character: Character) -> None:
    """GD-12: an event is paid for, resolved and exhausted."""
    card = position.variant.cards[number]
    position.secrets.remove_from_hand(seat, number)
    position.record(Event(EventKind.PLAYED, seat=seat, card=number))
    endurance.exhaust(position, card.cost)
    effects.resolve(position, card.played_effects(), Source(character))
    position.secrets.exhausted.put_on_top(number, seen=True)
