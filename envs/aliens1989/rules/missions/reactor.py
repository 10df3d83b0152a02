"""Damage to the reactor, and the countdown to its explosion (A89-57)."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, NEVER, WEAPONS, Mission, Weapon
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.position import Battle
from xenogym.envs.core.engine.writer import index_of

RISKY_UP_TO: Final = 9


def is_at_risk(battle: Battle) -> bool:
    """Whether gunfire would bring the countdown nearer."""
    is_raid = battle.mission() is Mission.ASSAULT or battle.mission() is Mission.HUNT
    return is_raid and battle.lair.countdown == NEVER


def shake(battle: Battle, weapon: Weapon) -> None:
    if is_at_risk(battle):
        _damage(battle, battle.rules.expansion.reactor_damage[index_of(weapon, WEAPONS)])


def blast(battle: Battle) -> None:
    if is_at_risk(battle):
        _damage(battle, battle.rng.roll(DIE))
        if battle.lair.countdown == NEVER:
            battle.record(Event(Kind.REACTOR_DAMAGED, number=battle.lair.damage))


def _damage(battle: Battle, points: int) -> None:
    lair, critical = battle.lair, battle.rules.expansion.critical_damage
    lair.damage = min(lair.damage + points, critical)
    if lair.damage == critical:
        lair.countdown = critical
        battle.record(Event(Kind.COUNTDOWN, number=critical))


def count_down(battle: Battle) -> bool:
    """As a turn begins. Returns whether the reactor explodes."""
    if battle.lair.countdown == NEVER:
        return False
    battle.lair.countdown -= 1
    battle.record(Event(Kind.COUNTDOWN, number=battle.lair.countdown))
    return battle.lair.countdown == 0


def catches_the_elevator(battle: Battle) -> bool:
    count = battle.lair.countdown
    if count == NEVER or count > RISKY_UP_TO:
        return False
    roll = battle.rng.roll(DIE)
    battle.record(Event(Kind.RACED_THE_BLAST, number=count, roll=roll))
    return roll >= count
