"""The Rest action."""

from mypy_extensions import i64

from xenogym.envs.glorious_day.model.components import Prompt
from xenogym.envs.glorious_day.rules import effects, endurance
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.knowledge import hand_audience
from xenogym.envs.glorious_day.rules.marines.gear import recycled_by_rest
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Position


def rest(position: Position, character: Character, draws: i64) -> None:
    """GD-28: a hero draws, and then recycles from hand or exhaust. A grunt only recycles."""
    turn = position.public.turn
    position.record(Event(EventKind.RESTED, character.number))
    for _ in range(draws):
        if position.secrets.deck_size() and not position.public.mission.ending:
            effects.draw(position, turn.player, character)
    turn.recycles_left = recycled_by_rest(position.variant, character)
    _offer_recycling(position)


def recycle_from_hand(position: Position, card: i64) -> None:
    turn, secrets = position.public.turn, position.secrets
    secrets.remove_from_hand(turn.player, card)
    secrets.put_under(card, position.rng)
    audience = hand_audience(position.variant, turn.player)
    position.record(Event(EventKind.RECYCLED_CARD, seat=turn.player, card=card, audience=audience))
    turn.recycles_left -= 1
    _offer_recycling(position)


def _offer_recycling(position: Position) -> None:
    turn = position.public.turn
    has_choice = position.public.actor().is_hero() and position.secrets.hand_sizes[turn.player] > 0
    if turn.recycles_left and has_choice:
        position.ask(turn.player, Prompt.RECYCLE)
    else:
        endurance.recycle(position, turn.recycles_left)
