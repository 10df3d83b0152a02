"""Assigning units to tasks, losing them, and bringing them home."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.xcom.model import bits
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    BASE,
    EXHAUSTED,
    EXHAUSTED_ON_TASK,
    ON_CARDS,
    PLAIN_SOLDIERS,
    POOL,
    RESERVE,
    SATELLITE,
    SCIENTIST,
)
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.forces import Forces
from xenogym.envs.xcom.rules.position import Position


def assign(position: Position, unit: i64, zone: i64) -> None:
    position.public.forces.move(unit, RESERVE, zone)
    position.record(EventKind.ASSIGNED, unit, zone)


def recall(position: Position, unit: i64, zone: i64) -> None:
    position.public.forces.move(unit, zone, RESERVE)
    position.record(EventKind.RECALLED, unit, zone)


def place_on_card(position: Position, unit: i64) -> None:
    position.public.forces.move(unit, RESERVE, ON_CARDS)
    position.record(EventKind.PLACED, unit)


def promote(position: Position, soldier: i64, place: i64) -> None:
    position.public.forces.promote(soldier, place)
    position.record(EventKind.PROMOTED, soldier)


def suffer_loss(position: Position, unit: i64, place: i64) -> None:
    """Satellites and scientists are exhausted, and other units go to the pool (XC-09)."""
    forces = position.public.forces
    if unit in (SATELLITE, SCIENTIST):
        forces.move(unit, place, EXHAUSTED if place == RESERVE else EXHAUSTED_ON_TASK)
        position.record(EventKind.EXHAUSTED, unit, place)
    else:
        forces.move(unit, place, POOL)
        position.record(EventKind.KILLED, unit, place)


def lose(position: Position, unit: i64, number: i64) -> None:
    """Each loss falls on the place that is most exposed at that moment."""
    forces = position.public.forces
    for _ in range(number):
        place = forces.most_exposed(unit)
        if place != NOWHERE:
            suffer_loss(position, _victim(forces, unit, place), place)


def _victim(forces: Forces, unit: i64, place: i64) -> i64:
    """Of the soldiers, elites go last."""
    if unit != ANY_SOLDIER:
        return unit
    soldiers = forces.soldiers(place)
    return bits.first(soldiers & PLAIN_SOLDIERS or soldiers)


def refresh_and_return(position: Position) -> None:
    """The refresh comes first, so a unit exhausted on a task misses the next round (XC-05)."""
    forces = position.public.forces
    position.public.refresh_cards()
    forces.move_all(EXHAUSTED, RESERVE)
    forces.move_all(EXHAUSTED_ON_TASK, EXHAUSTED)
    forces.move_all(ON_CARDS, RESERVE)
    for zone in range(BASE + 1):
        forces.move_all(zone, RESERVE)
