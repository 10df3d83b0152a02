"""Grenades: launched, dropped, thrown and last (A89-20, A89-66, A89-73, A89-85)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.actions import READY_GRENADE
from xenogym.envs.aliens1989.model.components import DIE, Health, Hold
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.damage import explode
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.long_tasks import SUCCEEDS_FROM, work
from xenogym.envs.aliens1989.rules.missions import operations
from xenogym.envs.aliens1989.rules.optional import ammunition, door
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOWHERE

READYING: Final = 5  # and the throw is the sixth Action


def launch(position: Position, marine: Marine, square: i64) -> None:
    if not _pull_trigger(position, marine):
        return
    if door.can_fire_through(position, marine.square, square):
        explode(position, square, through_door=True)
        door.batter(position, door.GRENADE_DAMAGE)
    else:
        explode(position, square)


def _pull_trigger(position: Position, marine: Marine) -> bool:
    position.actions -= 1
    if not ammunition.spend(position, marine, ammunition.LAUNCHER):
        return False
    position.record(Event(EventKind.LAUNCHED, marine.number))
    return True


def arm(position: Position, marine: Marine) -> None:
    position.actions -= 1
    marine.has_grenade = False
    position.public.grenades += (marine.square,)
    position.record(Event(EventKind.ARMED, marine.number, marine.square))


def is_ready(marine: Marine) -> bool:
    return marine.spent_on(READY_GRENADE) == READYING


def can_ready(battle: Battle, marine: Marine) -> bool:
    return battle.variant.optional.thrown_grenades and marine.has_grenade and not is_ready(marine)


def ready(position: Position, marine: Marine) -> None:
    work(position, marine, READY_GRENADE, READYING)


def throw(position: Position, marine: Marine, square: i64) -> None:
    position.actions -= 1
    marine.has_grenade = False
    position.record(Event(EventKind.THREW, marine.number))
    explode(position, square)


def can_use_last(battle: Battle, marine: Marine) -> bool:
    """Not in a cocoon, nor with a Facehugger on his face."""
    if not battle.variant.optional.last_grenade or marine.health is not Health.INCAPACITATED:
        return False
    able = marine.hold is Hold.FREE and not marine.cocooned and not marine.doomed
    return able and marine.has_grenade and marine.square != NOWHERE


def use_last(position: Position, marine: Marine) -> None:
    position.actions, roll = 0, position.rng.roll(DIE, "last grenade", marine)
    position.record(Event(EventKind.TRIED_GRENADE, marine.number, roll=roll))
    if roll >= SUCCEEDS_FROM:
        marine.has_grenade = False
        explode(position, marine.square)


def can_blow_up_burke(battle: Battle, marine: Marine) -> bool:
    if not battle.variant.optional.blow_up_burke or not battle.public.operations.burke_fleeing:
        return False
    in_sight = battle.public.grid().sees(marine.square, battle.marines[battle.variant.burke].square)
    return in_sight and ammunition.can_launch(battle, marine)


def blow_up_burke(position: Position, marine: Marine) -> None:
    burke = position.marines[position.variant.burke]
    if _pull_trigger(position, marine):
        position.public.operations.burke_fleeing = False
        explode(position, burke.square)
        position.public.operations.burke_fleeing = burke.is_active()
        if not burke.is_active():
            operations.open_door(position)
