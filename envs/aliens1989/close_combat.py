"""Alien attacks, melee, and the pushes that end them."""

from typing import Final

from xenogym.envs.aliens1989.battle import Battle, Decision
from xenogym.envs.aliens1989.components import DIE, NO_ONE, NOWHERE, Hold, Weapon
from xenogym.envs.aliens1989.events import Event, Kind
from xenogym.envs.aliens1989.harm import drop_body, harm, kill_marine, release, remove_alien
from xenogym.envs.aliens1989.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules import look_up

FLAME_GOES_OFF_FROM: Final = 7
HALTED_TURNS: Final = 3


def leap(battle: Battle, alien: Alien, marine: Marine) -> None:
    """An Alien enters a free Marine's square."""
    alien.square = marine.square
    alien.victim = marine.number
    marine.hold = Hold.IN_COMBAT
    battle.record(Event(Kind.LEAPT, marine.number, marine.square))


def attack(battle: Battle, alien: Alien) -> None:
    """A89-07."""
    marine = battle.marines[alien.victim]
    roll = battle.rng.roll(DIE)
    battle.record(Event(Kind.ATTACKED, marine.number, roll=roll))
    letter = look_up(battle.rules.alien_attack, roll + battle.rules.cards[marine.number].melee)
    if letter == "D":
        carry_off(battle, alien)
    elif letter == "C":
        battle.record(Event(Kind.IN_COMBAT, marine.number))
    elif letter == "L":
        _drive_off(battle, alien, marine)
    else:
        marine.hold = Hold.GRABBED
        battle.record(Event(Kind.GRABBED, marine.number))
        drop_body(battle, marine)
        harm(battle, marine, letter)
        _risk_flame(battle, marine)


def _risk_flame(battle: Battle, marine: Marine) -> None:
    """A89-25, the Dietrich Rule."""
    in_force = battle.rules.dietrich_rule and not battle.site().is_operations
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
    remove_alien(battle, alien)
    kill_marine(battle, marine, Kind.CARRIED_OFF)
    in_force = battle.rules.wheres_apone and not battle.site().is_operations  # A89-25
    if in_force and marine.number == battle.rules.apone:
        battle.halted_until = battle.turn + HALTED_TURNS
        battle.record(Event(Kind.HALTED))


def melee(battle: Battle, marine: Marine, alien: Alien) -> None:
    """A89-17."""
    roll, needed = battle.rng.roll(DIE), battle.rules.cards[marine.number].melee
    battle.record(Event(Kind.MELEED, marine.number, alien.square, needed, roll))
    if roll <= needed:
        _drive_off(battle, alien, marine)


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
    if square == NOWHERE:  # only on a map with no empty square left
        remove_alien(battle, alien)
    else:
        alien.square = square
        battle.record(Event(Kind.PUSHED, square=square))
