"""Shutting, welding and battering the Door of Operations (A89-84)."""

from typing import Final

from xenogym.envs.aliens1989.model.actions import WORK_DOOR
from xenogym.envs.aliens1989.model.components import Control
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.long_tasks import finish
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Battle, Door

WORKING: Final = 2  # the Actions that it takes to open or shut
WELD_PER_TURN: Final = 3
MOST_POUNDERS: Final = 2
GRENADE_DAMAGE: Final = 5
FIRING_PENALTY: Final = 3


def _is_beside(battle: Battle, marine: Marine) -> bool:
    in_force = battle.rules.optional.door_sealing and battle.site().is_operations
    return in_force and battle.site().to_door[marine.square] == 1


def is_clear(battle: Battle) -> bool:
    door = battle.site().door
    return battle.alien_at(door) is None and all(one.square != door for one in battle.marines)


def can_work(battle: Battle, marine: Marine) -> bool:
    if not _is_beside(battle, marine):
        return False
    if battle.operations.door is Door.OPEN:
        return is_clear(battle)
    return battle.operations.door is Door.SHUT and not battle.extras.door_welds


def work(battle: Battle, marine: Marine) -> None:
    if finish(battle, marine, WORK_DOOR, WORKING):
        was_open = battle.operations.door is Door.OPEN
        battle.operations.door = Door.SHUT if was_open else Door.OPEN
        battle.record(Event(Kind.DOOR_WORKED if was_open else Kind.DOOR_OPENED, marine.number))


def can_weld(battle: Battle, marine: Marine) -> bool:
    rules = battle.rules
    if not _is_beside(battle, marine) or battle.operations.door is not Door.SHUT:
        return False
    able = rules.cards[marine.number].torch and battle.has_whole_turn(marine)
    return able and battle.extras.door_strength < rules.breaking_turns


def weld(battle: Battle, marine: Marine) -> None:
    battle.actions = 0
    strength = min(battle.extras.door_strength + WELD_PER_TURN, battle.rules.breaking_turns)
    strengthen(battle, strength)
    battle.record(Event(Kind.DOOR_WELDED, marine.number, number=strength))


def strengthen(battle: Battle, strength: int) -> None:
    battle.extras.door_strength = strength
    battle.extras.door_welds = max(battle.extras.door_welds, strength)


def force(battle: Battle, alien: Alien, actions: int) -> int:
    """An Alien that can reach an unwelded Door opens it. Returns the Actions left for its move."""
    site = battle.site()
    if battle.operations.door is not Door.SHUT or battle.extras.door_welds:
        return actions
    # A hive may have other plans, so its Aliens must begin beside it.
    run_up = 0 if battle.rules.control is Control.HIVE else actions - WORKING
    in_reach = not site.is_past_door(alien.square) and site.to_door[alien.square] <= run_up + 1
    if actions < WORKING or not in_reach:
        return actions
    battle.operations.door = Door.OPEN
    battle.record(Event(Kind.DOOR_OPENED))
    return actions - WORKING


def pound(battle: Battle) -> None:
    """After the Aliens have moved. Without `door_pounding` they go at the pace of A89-34."""
    extras = battle.extras
    if battle.operations.door is not Door.SHUT or not extras.door_welds:
        return
    there = [alien for alien in battle.aliens if battle.site().is_at_door(alien.square)]
    if battle.rules.optional.door_pounding:
        batter(battle, min(sum(not alien.moved for alien in there), MOST_POUNDERS))
    elif extras.door_reached:
        batter(battle, 1)
    elif there:
        extras.door_reached = True
        battle.record(Event(Kind.DOOR_BATTERED, number=extras.door_strength))


def batter(battle: Battle, damage: int) -> None:
    extras = battle.extras
    extras.door_strength = max(extras.door_strength - damage, 0)
    if not extras.door_strength:
        battle.operations.door = Door.BROKEN
        battle.record(Event(Kind.DOOR_BROKEN))
    elif damage:
        battle.record(Event(Kind.DOOR_BATTERED, number=extras.door_strength))


def can_fire_through(battle: Battle, origin: int, target: int) -> bool:
    """Once a third of its strength is gone, at an Alien just beyond it."""
    extras, site = battle.extras, battle.site()
    if not battle.rules.optional.door_firing or battle.operations.door is not Door.SHUT:
        return False
    holed = extras.door_welds > 0 and 3 * extras.door_strength <= 2 * extras.door_welds
    return holed and site.is_past_door(origin) and site.sees_past_door(origin, target)
