"""Aliens that never lose a fight, and take three blows to drive off (A89-81)."""

from typing import Final

from xenogym.envs.aliens1989.model.components import Creature, Hold
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.damage import release
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY

BLOWS_TO_STUN: Final = 3


def applies(battle: Battle, alien: Alien) -> bool:
    return battle.variant.optional.hard_melee and alien.kind is Creature.ALIEN


def withstands_blow(alien: Alien) -> bool:
    alien.blows += 1
    return alien.blows < BLOWS_TO_STUN


def strikes_back(position: Position, alien: Alien, marine: Marine) -> bool:
    """It does so once a turn, unless it is stunned or has grabbed somebody."""
    victim = None if alien.victim == NOBODY else position.marines[alien.victim]
    if alien.struck_back or alien.stunned or (victim is not None and victim.hold is Hold.GRABBED):
        return False
    if victim is not None and position.variant.old.striking_back_frees_the_victim:
        release(position, victim)
    alien.struck_back = True
    position.record(Event(EventKind.STRUCK_BACK, marine.number))
    return True
