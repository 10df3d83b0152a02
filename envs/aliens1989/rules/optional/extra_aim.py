"""Aim that is carried over to a later turn (A89-71)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.actions import AIM
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.long_tasks import work
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position

MOST_EXTRA: Final = 2
EXTRA_BONUS: Final = 2


def _most_to_bank(battle: Battle, marine: Marine) -> i64:
    """The shot itself takes the last Action."""
    return battle.variant.cards[marine.number].actions + MOST_EXTRA - 1


def can_aim(battle: Battle, marine: Marine) -> bool:
    armed = battle.variant.optional.extra_aim and marine.weapon is not None
    return armed and marine.spent_on(AIM) < _most_to_bank(battle, marine)


def aim(position: Position, marine: Marine) -> None:
    work(position, marine, AIM, _most_to_bank(position, marine))


def bonus(actions_past_the_card: i64) -> i64:
    return EXTRA_BONUS * min(actions_past_the_card, MOST_EXTRA)
