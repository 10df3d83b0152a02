"""Shutting, welding and battering the Door of Operations (A89-84)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.actions import WORK_DOOR
from xenogym.envs.aliens1989.model.components import Control
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.long_tasks import finish
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.aliens1989.rules.public import Door, Public

WORKING: Final = 2  # the Actions that it takes to open or shut
WELD_PER_TURN: Final = 3
MOST_POUNDERS: Final = 2
GRENADE_DAMAGE: Final = 5
FIRING_PENALTY: Final = 3


def _is_beside(battle: Battle, marine: Marine) -> bool:
    in_force = battle.variant.optional.door_sealing and battle.public.map().is_operations
    return in_force and battle.public.map().to_door[marine.square] == 1


def is_clear(battle: Battle) -> bool:
    door = battle.public.map().door
    return battle.alien_at(door) is None and all(marine.square != door for marine in battle.marines)


def can_work(battle: Battle, marine: Marine) -> bool:
    public = battle.public
    if not _is_beside(battle, marine):
        return False
    if public.operations.door is Door.OPEN:
        return is_clear(battle)
    return public.operations.door is Door.SHUT and not public.extras.door_welds


def work_left(battle: Battle, marine: Marine) -> i64:
    """The Actions that it would take him to finish shutting or opening it."""
    return WORKING - battle.public.extras.door_worked - marine.spent_on(WORK_DOOR)


def _work_together(position: Position, marine: Marine) -> bool:
    """What any Marines spend on it adds up. Returns whether it is done."""
    extras, spent = position.public.extras, min(position.actions, work_left(position, marine))
    position.actions -= spent
    total = extras.door_worked + spent
    position.record(Event(EventKind.WORKED, marine.number, which=WORK_DOOR, number=total))
    extras.door_worked = total % WORKING
    return total == WORKING


def work(position: Position, marine: Marine) -> None:
    if position.variant.old.door_takes_one_marine:
        done = finish(position, marine, WORK_DOOR, WORKING)
    else:
        done = _work_together(position, marine)
    if done:
        was_open = position.public.operations.door is Door.OPEN
        position.public.operations.door = Door.SHUT if was_open else Door.OPEN
        position.record(
            Event(EventKind.DOOR_WORKED if was_open else EventKind.DOOR_OPENED, marine.number)
        )


def can_weld(battle: Battle, marine: Marine) -> bool:
    variant = battle.variant
    if not _is_beside(battle, marine) or battle.public.operations.door is not Door.SHUT:
        return False
    able = variant.cards[marine.number].torch and battle.has_whole_turn(marine)
    return able and battle.public.extras.door_strength < variant.breaking_turns


def weld(position: Position, marine: Marine) -> None:
    position.actions = position.public.extras.door_worked = 0
    strength = min(
        position.public.extras.door_strength + WELD_PER_TURN, position.variant.breaking_turns
    )
    strengthen(position, strength)
    position.record(Event(EventKind.DOOR_WELDED, marine.number, number=strength))


def strengthen(position: Position, strength: i64) -> None:
    public = position.public
    public.extras.door_strength = strength
    public.extras.door_welds = max(public.extras.door_welds, strength)


def _cost_to_force(public: Public) -> i64:
    """As many Actions as have gone into shutting it, or none if there is nothing to open."""
    if public.operations.door is Door.OPEN:
        return public.extras.door_worked
    unwelded = public.operations.door is Door.SHUT and not public.extras.door_welds
    return WORKING - public.extras.door_worked if unwelded else 0


def force(position: Position, alien: Alien, actions: i64) -> i64:
    """An Alien that can reach an unwelded Door opens it. Returns the Actions left for its move."""
    public = position.public
    battle_map, cost = public.map(), _cost_to_force(public)
    if not 0 < cost <= actions or battle_map.is_past_door(alien.square):
        return actions
    # A hive may have other plans, so its Aliens must begin beside it.
    run_up = 0 if position.variant.control is Control.HIVE else actions - cost
    if battle_map.to_door[alien.square] > run_up + 1:
        return actions
    public.operations.door, public.extras.door_worked = Door.OPEN, 0
    position.record(Event(EventKind.DOOR_OPENED))
    return actions - cost


def pound(position: Position) -> None:
    """After the Aliens have moved. Without `door_pounding` they go at the pace of A89-34."""
    public = position.public
    extras = public.extras
    if public.operations.door is not Door.SHUT or not extras.door_welds:
        return
    there = [alien for alien in position.aliens if public.map().is_at_door(alien.square)]
    if position.variant.optional.door_pounding:
        batter(position, min(sum(not alien.moved for alien in there), MOST_POUNDERS))
    elif extras.door_reached:
        batter(position, 1)
    elif there:
        extras.door_reached = True
        position.record(Event(EventKind.DOOR_BATTERED, number=extras.door_strength))


def batter(position: Position, damage: i64) -> None:
    extras = position.public.extras
    extras.door_strength = max(extras.door_strength - damage, 0)
    if not extras.door_strength:
        position.public.operations.door = Door.BROKEN
        position.record(Event(EventKind.DOOR_BROKEN))
    elif damage:
        position.record(Event(EventKind.DOOR_BATTERED, number=extras.door_strength))


def can_fire_through(battle: Battle, origin: i64, target: i64) -> bool:
    """Once a third of its strength is gone, at an Alien just beyond it."""
    public = battle.public
    extras, battle_map = public.extras, public.map()
    if not battle.variant.optional.door_firing or public.operations.door is not Door.SHUT:
        return False
    holed = extras.door_welds > 0 and 3 * extras.door_strength <= 2 * extras.door_welds
    return holed and battle_map.is_past_door(origin) and battle_map.sees_past_door(origin, target)
