"""Carrying the bag of spare ammunition (A89-87). Its loss is in `ammo_fate`."""

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIE
from xenogym.envs.aliens1989.rules.battle import Battle, Prompt
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE


def is_borne_by(battle: Battle, marine: Marine) -> bool:
    return battle.variant.optional.ammo_bag and battle.public.extras.bearer == marine.number


def set_up(position: Position) -> None:
    bearers = position.variant.pouch_bearers
    if position.variant.chooses_setup:
        position.actor = bearers[0]
        position.prompt = Prompt.BEARER
        position.choices = tuple(bearers)
    else:
        give(position, bearers[0])


def give(position: Position, number: i64) -> None:
    position.public.extras.bearer = number
    position.public.extras.ammo_square = NOWHERE
    position.choices = ()
    position.record(Event(EventKind.HAS_AMMO, number))


def drop(position: Position, square: i64) -> None:
    position.public.extras.bearer, position.public.extras.ammo_square = NOBODY, square
    position.record(Event(EventKind.AMMO_DROPPED, square=square))


def lose(position: Position) -> None:
    position.public.extras.bearer = NOBODY
    position.record(Event(EventKind.AMMO_LOST))


def takes_the_acid(position: Position) -> bool:
    """An even roll destroys the bag, and spares its bearer unless it is a 0."""
    roll = position.rng.roll(DIE, "acid on the bag")
    if roll % 2 == 0:
        lose(position)
    return roll % 2 == 0 and roll > 0
