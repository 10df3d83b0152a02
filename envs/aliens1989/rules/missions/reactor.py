"""Damage to the reactor, and the countdown to its explosion (A89-57)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import (
    DIE,
    NEVER,
    Mission,
    Weapon,
    weapon_index,
)
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.position import Position

RISKY_UP_TO: Final = 9


def is_at_risk(battle: Battle) -> bool:
    """Whether gunfire would bring the countdown nearer."""
    public = battle.public
    is_raid = public.mission() is Mission.ASSAULT or public.mission() is Mission.HUNT
    return is_raid and public.lair.countdown == NEVER


def shake(position: Position, weapon: Weapon) -> None:
    if is_at_risk(position):
        _damage(position, position.variant.expansion.reactor_damage[weapon_index(weapon)])


def blast(position: Position) -> None:
    if is_at_risk(position):
        _damage(position, position.rng.roll(DIE, "reactor damage"))
        if position.public.lair.countdown == NEVER:
            position.record(Event(EventKind.REACTOR_DAMAGED, number=position.public.lair.damage))


def _damage(position: Position, points: i64) -> None:
    lair, critical = position.public.lair, position.variant.expansion.critical_damage
    lair.damage = min(lair.damage + points, critical)
    if lair.damage == critical:
        lair.countdown = critical
        position.record(Event(EventKind.COUNTDOWN, number=critical))


def count_down(position: Position) -> bool:
    """As a turn begins. Returns whether the reactor explodes."""
    public = position.public
    if public.lair.countdown == NEVER:
        return False
    public.lair.countdown -= 1
    position.record(Event(EventKind.COUNTDOWN, number=public.lair.countdown))
    return public.lair.countdown == 0


def catches_the_elevator(position: Position) -> bool:
    count = position.public.lair.countdown
    if count == NEVER or count > RISKY_UP_TO:
        return False
    roll = position.rng.roll(DIE, "race the blast")
    position.record(Event(EventKind.RACED_THE_BLAST, number=count, roll=roll))
    return roll >= count
