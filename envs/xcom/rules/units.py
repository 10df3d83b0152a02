"""Assigning units to tasks, losing them, and bringing them home."""

from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    BASE,
    CARDS,
    EXHAUSTED,
    EXHAUSTED_ON_TASK,
    FIRST_LAB,
    NONE,
    ON_CARDS,
    POOL,
    RESERVE,
    SATELLITE,
    SCIENTIST,
    SQUAD_LIMIT,
    TASK_LIMIT,
    UNIT_NAMES,
    ZONES,
    is_elite,
    is_lab,
    unit_for,
)
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.position import Play


def has_room(play: Play, zone: int) -> bool:
    if zone == BASE:
        return True
    if zone > BASE:
        return len(play.slots(zone)) > 0 and play.forces.at(zone) < SQUAD_LIMIT
    if is_lab(zone) and play.labs[zone - FIRST_LAB] == NONE:
        return False
    return play.forces.at(zone) < TASK_LIMIT


def can_assign(play: Play, zone: int) -> bool:
    return has_room(play, zone) and play.forces.count(RESERVE, unit_for(zone)) > 0


def assign(play: Play, unit: int, zone: int) -> None:
    play.forces.move(unit, RESERVE, zone)
    play.tell(Kind.ASSIGNED, UNIT_NAMES[unit], zone)


def recall(play: Play, unit: int, zone: int) -> None:
    play.forces.move(unit, zone, RESERVE)
    play.tell(Kind.RECALLED, UNIT_NAMES[unit], zone)


def place_on_card(play: Play, unit: int) -> None:
    play.forces.move(unit, RESERVE, ON_CARDS)
    play.tell(Kind.PLACED, UNIT_NAMES[unit])


def promote(play: Play, soldier: int, place: int) -> None:
    play.forces.promote(soldier, place)
    play.tell(Kind.PROMOTED, UNIT_NAMES[soldier])


def suffer_loss(play: Play, unit: int, place: int) -> None:
    """XC-09"""
    if unit in (SATELLITE, SCIENTIST):
        play.forces.move(unit, place, EXHAUSTED if place == RESERVE else EXHAUSTED_ON_TASK)
        play.tell(Kind.EXHAUSTED, UNIT_NAMES[unit], place)
    else:
        play.forces.move(unit, place, POOL)
        play.tell(Kind.KILLED, UNIT_NAMES[unit], place)


def most_exposed(play: Play, unit: int) -> int:
    """The task that holds most of these units, or else the reserve, or else NONE."""
    place, most = NONE, 0
    for zone in range(ZONES):
        if play.forces.count(zone, unit) > most:
            place, most = zone, play.forces.count(zone, unit)
    return RESERVE if place == NONE and play.forces.count(RESERVE, unit) else place


def lose_one(play: Play, unit: int) -> None:
    place = most_exposed(play, unit)
    if place == NONE:
        return
    if unit == ANY_SOLDIER:
        soldiers = play.forces.soldiers(place)
        unit = ([one for one in soldiers if not is_elite(one)] or soldiers)[0]
    suffer_loss(play, unit, place)


def refresh_and_return(play: Play) -> None:
    """XC-05: in this order, so that a unit exhausted on a task misses the next round."""
    play.uses = [0] * CARDS
    play.forces.move_all(EXHAUSTED, RESERVE)
    play.forces.move_all(EXHAUSTED_ON_TASK, EXHAUSTED)
    play.forces.move_all(ON_CARDS, RESERVE)
    for zone in range(BASE + 1):
        play.forces.move_all(zone, RESERVE)
