"""The order in which characters activate (GD-17, GD-19)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.glorious_day.model.components import MOST_PLAYERS, Prompt
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.marines import activation
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Position, step
from xenogym.envs.glorious_day.rules.queries.squad import (
    first_players,
    has_ready_grunt,
)


def begin(position: Position) -> None:
    """GD-17: the leader picks who goes first. GD-19: grunts who get no order go last."""
    position.agenda.push(OFFER_LEFTOVER)
    if first_players(position.public):
        position.ask(position.public.leader(), Prompt.FIRST_HERO)


def pass_left_from(position: Position, first: i64) -> None:
    position.record(Event(EventKind.GOES_FIRST, seat=first))
    players = position.variant.players
    turns = [TURN_OF[(first + offset) % players] for offset in range(players)]
    position.agenda.push_in_order(turns)


def _player_turn(position: Position, seat: i64) -> None:
    hero = position.public.hero_of(seat)
    if hero is None:
        return
    steps = [
        step(activation.begin, character.number, seat)
        for character in position.public.characters
        if character.seat == seat
    ]
    steps.append(step(_offer_grunt, hero.number, position.variant.characters[hero.number].rank))
    position.agenda.push_in_order(steps)


def _offer_grunt(position: Position, number: i64, orders: i64) -> None:
    """GD-19: a hero who is standing may activate as many grunts as their rank."""
    hero = position.public.characters[number]
    may_order = orders > 0 and hero.is_standing() and has_ready_grunt(position.public)
    position.public.turn.orders_left = orders if may_order else i64(0)
    if may_order:
        position.ask(hero.seat, Prompt.ORDER_GRUNT)


def order_grunt(position: Position, grunt: Character, seat: i64) -> None:
    hero = position.public.hero_of(seat)
    assert hero is not None
    position.agenda.push(step(_offer_grunt, hero.number, position.public.turn.orders_left - 1))
    position.agenda.push(step(activation.begin, grunt.number, seat))


def _offer_leftover(position: Position) -> None:
    """GD-19: a hero who was promoted or helped up after their player's turn still activates."""
    late = [hero for hero in position.public.characters if hero.is_hero() and hero.is_ready()]
    if late and not position.variant.old.late_heroes_lose_their_activation:
        activate_leftover(position, late[0], late[0].seat)
    elif has_ready_grunt(position.public):
        position.ask(position.public.leader(), Prompt.LEFTOVER_GRUNT)


def activate_leftover(position: Position, character: Character, seat: i64) -> None:
    position.agenda.push(OFFER_LEFTOVER)
    position.agenda.push(step(activation.begin, character.number, seat))


TURN_OF: Final = [step(_player_turn, seat) for seat in range(MOST_PLAYERS)]
OFFER_LEFTOVER: Final = step(_offer_leftover)
