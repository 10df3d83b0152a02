"""Alien attacks, melee, and the pushes that end them."""

from typing import Final

from xenogym.envs.aliens1989.model.components import (
    DIE,
    NO_ONE,
    NOWHERE,
    Creature,
    Health,
    Hold,
    Weapon,
)
from xenogym.envs.aliens1989.model.variant import look_up
from xenogym.envs.aliens1989.rules.damage import (
    displace,
    drop_body,
    follow,
    harm,
    kill_marine,
    release,
    remove_alien,
)
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.missions import guards
from xenogym.envs.aliens1989.rules.optional import chain_of_command, hard_melee
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Battle, Decision

FLAME_GOES_OFF_FROM: Final = 7
HALTED_TURNS: Final = 3


def leap(battle: Battle, alien: Alien, marine: Marine) -> None:
    """An Alien enters a free Marine's square."""
    alien.square = marine.square
    alien.victim = marine.number
    marine.hold = Hold.IN_COMBAT
    marine.interrupt()
    battle.record(Event(Kind.LEAPT, marine.number, marine.square).of(alien))


def attack(battle: Battle, alien: Alien) -> None:
    """A89-07, A89-44."""
    rules, marine = battle.rules, battle.marines[alien.victim]
    roll = battle.rng.roll(DIE)
    battle.record(Event(Kind.ATTACKED, marine.number, roll=roll).of(alien))
    table = (
        rules.alien_attack if alien.kind is Creature.ALIEN else rules.expansion.facehugger_attack
    )
    letter = look_up(table, roll + rules.cards[marine.number].melee)
    if letter == "D":
        _note_grab(battle, marine)
        carry_off(battle, alien)
    elif letter == "A":
        _attach(battle, alien, marine)
    elif letter == "C" or (letter == "L" and hard_melee.applies(battle, alien)):
        battle.record(Event(Kind.IN_COMBAT, marine.number))
    elif letter == "L":
        _drive_off(battle, alien, marine)
    else:
        marine.hold = Hold.GRABBED
        battle.record(Event(Kind.GRABBED, marine.number))
        _note_grab(battle, marine)
        drop_body(battle, marine)
        harm(battle, marine, letter)
        _risk_flame(battle, marine)


def _note_grab(battle: Battle, marine: Marine) -> None:
    if battle.rules.optional.chain_of_command:
        chain_of_command.note_grab(battle, marine)
    if battle.rules.optional.ammo_pouch and battle.site().is_reactor:
        battle.extras.alarmed = True


def _attach(battle: Battle, facehugger: Alien, marine: Marine) -> None:
    remove_alien(battle, facehugger)
    drop_body(battle, marine)
    marine.health, marine.doomed = Health.INCAPACITATED, True
    battle.record(Event(Kind.ATTACHED, marine.number, marine.square))


def _risk_flame(battle: Battle, marine: Marine) -> None:
    """A89-25, the Dietrich Rule."""
    in_force = battle.rules.dietrich_rule and battle.site().is_reactor
    if not in_force or marine.weapon is not Weapon.FLAME:
        return
    if battle.rng.roll(DIE) >= FLAME_GOES_OFF_FROM:
        battle.record(Event(Kind.FLAME_WENT_OFF, marine.number))
        grid = battle.grid()
        others = [one for one in battle.marines if one is not marine and battle.is_in_play(one)]
        beside = [
            one for one in others if one.is_active() and grid.touches(marine.square, one.square)
        ]
        if beside:
            kill_marine(battle, battle.rng.choice(beside), Kind.BURNT)


def carry_off(battle: Battle, alien: Alien) -> None:
    """A89-09."""
    marine = battle.marines[alien.victim]
    if battle.rules.branching and marine.hold is Hold.GRABBED and not battle.site().is_ship:
        battle.story.taken += ((marine.number, len(battle.story.played)),)  # A89-62
    remove_alien(battle, alien)
    kill_marine(battle, marine, Kind.CARRIED_OFF)
    in_force = battle.rules.wheres_apone and battle.site().is_reactor  # A89-25
    if in_force and marine.number == battle.rules.apone:
        battle.halted_until = battle.turn + HALTED_TURNS
        battle.record(Event(Kind.HALTED))


def melee(battle: Battle, marine: Marine, alien: Alien) -> None:
    """A89-17."""
    roll, needed = battle.rng.roll(DIE), battle.rules.cards[marine.number].melee
    battle.record(Event(Kind.MELEED, marine.number, alien.square, needed, roll))
    guards.provoke(battle, alien)
    if roll > needed:
        return
    if not hard_melee.applies(battle, alien) or not hard_melee.withstands_blow(alien):
        _drive_off(battle, alien, marine)
    elif hard_melee.strikes_back(battle, alien, marine):
        follow(battle, alien.square, marine.square)
        leap(battle, alien, marine)
        attack(battle, alien)


def can_melee(battle: Battle, marine: Marine, alien: Alien) -> bool:
    """A89-45, A89-81."""
    is_void = alien.victim == marine.number and hard_melee.applies(battle, alien)
    return not is_void and not alien.is_queen()


def _drive_off(battle: Battle, alien: Alien, marine: Marine) -> None:
    if alien.victim != NO_ONE:
        release(battle, battle.marines[alien.victim])
    alien.stunned = True
    battle.mover = battle.aliens.index(alien)
    battle.actor = marine.number
    if max(push_targets(battle)) != NOWHERE:
        battle.decision = Decision.PUSH
    else:
        push(battle, battle.nearest_empty(alien.square))


def push_targets(battle: Battle) -> list[int]:
    """By direction, where the Stunned Alien can be pushed: one square, or two past Marines."""
    grid = battle.grid()
    beside = grid.beside[battle.aliens[battle.mover].square]
    if all(square == NOWHERE or battle.marine_at(square) is not None for square in beside):
        beside = [
            NOWHERE if square == NOWHERE else grid.beside[square][direction]
            for direction, square in enumerate(beside)
        ]
    return [one if one != NOWHERE and battle.is_empty(one) else NOWHERE for one in beside]


def push(battle: Battle, square: int) -> None:
    alien = battle.aliens[battle.mover]
    battle.mover = NO_ONE
    displace(battle, alien, square)
