"""One character's activation."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY, NONE
from xenogym.envs.glorious_day.model.cards import Abilities
from xenogym.envs.glorious_day.model.components import SLOTS, Prompt
from xenogym.envs.glorious_day.rules import effects
from xenogym.envs.glorious_day.rules.effects import Source
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.marines.gear import has_own_abilities, reset_dial
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Position, step

ACTIONS_EACH: Final = 2


def begin(position: Position, number: i64, seat: i64) -> None:
    """GD-18: the dial resets, and then come abilities, two actions and closing abilities."""
    character, turn = position.public.characters[number], position.public.turn
    if not character.is_ready():
        return
    character.activated = True
    turn.actor, turn.player = number, seat
    turn.actions, turn.free_moves, turn.free_attacks = ACTIONS_EACH, 0, 0
    turn.may_equip, turn.unequipped = character.is_hero(), 0
    position.record(Event(EventKind.ACTIVATES, number))
    position.agenda.push(END)
    position.agenda.push(OFFER_ACTIONS)
    reset_dial(position.variant, character)
    _use_abilities(position, character, at_the_end=False)


def offer_actions(position: Position) -> None:
    """With no actions left, a hand may still hold a free event."""
    turn = position.public.turn
    has_actions = turn.actions + turn.free_moves + turn.free_attacks > 0
    has_cards = position.secrets.hand_sizes[turn.player] > 0
    if (has_actions or has_cards) and position.public.actor().is_standing():
        position.ask(turn.player, Prompt.ACT)


def _end(position: Position) -> None:
    actor = position.public.actor()
    if actor.is_standing():
        _use_abilities(position, actor, at_the_end=True)
    position.public.turn.actor = NOBODY


def _use_abilities(position: Position, character: Character, at_the_end: bool) -> None:
    variant = position.variant
    if has_own_abilities(character):
        _trigger(
            position, variant.characters[character.number].abilities, at_the_end, character, NONE
        )
    for slot in range(SLOTS):
        card = character.gear[slot]
        if card != NO_CARD:
            _trigger(position, variant.cards[card].abilities, at_the_end, character, slot)


def _trigger(
    position: Position, abilities: Abilities, at_the_end: bool, character: Character, slot: i64
) -> None:
    listed = abilities.end_of_activation if at_the_end else abilities.on_activation
    if listed:
        effects.resolve(position, listed, Source(character, slot))


OFFER_ACTIONS: Final = step(offer_actions)
END: Final = step(_end)
