"""Carrying the bag of spare ammunition (A89-87). Its loss is in `ammo_fate`."""

from xenogym.envs.aliens1989.model.components import DIE, NO_ONE, NOWHERE
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Battle, Decision


def is_borne_by(battle: Battle, marine: Marine) -> bool:
    return battle.rules.optional.ammo_bag and battle.extras.bearer == marine.number


def set_up(battle: Battle) -> None:
    bearers = battle.rules.pouch_bearers
    if battle.rules.chooses_setup:
        battle.actor, battle.decision, battle.choices = bearers[0], Decision.BEARER, tuple(bearers)
    else:
        give(battle, bearers[0])


def give(battle: Battle, number: int) -> None:
    battle.extras.bearer, battle.extras.ammo_square, battle.choices = number, NOWHERE, ()
    battle.record(Event(Kind.HAS_AMMO, number))


def drop(battle: Battle, square: int) -> None:
    battle.extras.bearer, battle.extras.ammo_square = NO_ONE, square
    battle.record(Event(Kind.AMMO_DROPPED, square=square))


def lose(battle: Battle) -> None:
    battle.extras.bearer = NO_ONE
    battle.record(Event(Kind.AMMO_LOST))


def takes_the_acid(battle: Battle) -> bool:
    """An even roll destroys the bag, and spares its bearer unless it is a 0."""
    roll = battle.rng.roll(DIE)
    if roll % 2 == 0:
        lose(battle)
    return roll % 2 == 0 and roll > 0
