"""Grenades: launched, dropped, thrown and last (A89-20, A89-66, A89-73, A89-85)."""

from typing import Final

from xenogym.envs.aliens1989.model.actions import READY_GRENADE
from xenogym.envs.aliens1989.model.components import DIE, NOWHERE, Health, Hold
from xenogym.envs.aliens1989.rules.damage import explode
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.long_tasks import SUCCEEDS_FROM, work
from xenogym.envs.aliens1989.rules.missions import operations
from xenogym.envs.aliens1989.rules.optional import ammunition, door
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Battle

READYING: Final = 5  # and the throw is the sixth Action
THROWING_RANGE: Final = 8


def launch(battle: Battle, marine: Marine, square: int) -> None:
    if not _pull_trigger(battle, marine):
        return
    if door.can_fire_through(battle, marine.square, square):
        explode(battle, square, through_door=True)
        door.batter(battle, door.GRENADE_DAMAGE)
    else:
        explode(battle, square)


def _pull_trigger(battle: Battle, marine: Marine) -> bool:
    battle.actions -= 1
    if not ammunition.spend(battle, marine, ammunition.LAUNCHER):
        return False
    battle.record(Event(Kind.LAUNCHED, marine.number))
    return True


def arm(battle: Battle, marine: Marine) -> None:
    battle.actions -= 1
    marine.has_grenade = False
    battle.grenades += (marine.square,)
    battle.record(Event(Kind.ARMED, marine.number, marine.square))


def is_ready(marine: Marine) -> bool:
    return marine.spent_on(READY_GRENADE) == READYING


def can_ready(battle: Battle, marine: Marine) -> bool:
    return battle.rules.optional.thrown_grenades and marine.has_grenade and not is_ready(marine)


def ready(battle: Battle, marine: Marine) -> None:
    work(battle, marine, READY_GRENADE, READYING)


def throw(battle: Battle, marine: Marine, square: int) -> None:
    battle.actions -= 1
    marine.has_grenade = False
    battle.record(Event(Kind.THREW, marine.number))
    explode(battle, square)


def can_use_last(battle: Battle, marine: Marine) -> bool:
    """Not in a cocoon, nor with a Facehugger on his face."""
    if not battle.rules.optional.last_grenade or marine.health is not Health.INCAPACITATED:
        return False
    able = marine.hold is Hold.FREE and not marine.cocooned and not marine.doomed
    return able and marine.has_grenade and marine.square != NOWHERE


def use_last(battle: Battle, marine: Marine) -> None:
    battle.actions, roll = 0, battle.rng.roll(DIE)
    battle.record(Event(Kind.TRIED_GRENADE, marine.number, roll=roll))
    if roll >= SUCCEEDS_FROM:
        marine.has_grenade = False
        explode(battle, marine.square)


def can_blow_up_burke(battle: Battle, marine: Marine) -> bool:
    if not battle.rules.optional.blow_up_burke or not battle.operations.burke_fleeing:
        return False
    in_sight = battle.grid().sees(marine.square, battle.marines[battle.rules.burke].square)
    return in_sight and ammunition.can_launch(battle, marine)


def blow_up_burke(battle: Battle, marine: Marine) -> None:
    burke = battle.marines[battle.rules.burke]
    if _pull_trigger(battle, marine):
        battle.operations.burke_fleeing = False
        explode(battle, burke.square)
        battle.operations.burke_fleeing = burke.is_active()
        if not burke.is_active():
            operations.open_door(battle)
