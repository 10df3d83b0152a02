"""Aliens that never lose a fight, and take three blows to drive off (A89-81)."""

from typing import Final

from xenogym.envs.aliens1989.model.components import NO_ONE, Creature, Hold
from xenogym.envs.aliens1989.rules.damage import release
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Battle

BLOWS_TO_STUN: Final = 3


def applies(battle: Battle, alien: Alien) -> bool:
    return battle.rules.optional.hard_melee and alien.kind is Creature.ALIEN


def withstands_blow(alien: Alien) -> bool:
    alien.blows += 1
    return alien.blows < BLOWS_TO_STUN


def strikes_back(battle: Battle, alien: Alien, marine: Marine) -> bool:
    """If it does, it lets go of any Marine that it is in combat with."""
    victim = None if alien.victim == NO_ONE else battle.marines[alien.victim]
    if alien.struck_back or alien.stunned or (victim is not None and victim.hold is Hold.GRABBED):
        return False
    if victim is not None:
        release(battle, victim)
    alien.struck_back = True
    battle.record(Event(Kind.STRUCK_BACK, marine.number))
    return True
