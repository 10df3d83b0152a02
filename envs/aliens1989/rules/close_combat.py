"""Alien attacks, melee, and the pushes that end them."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.actions import MELEE, MELEE_HERE
from xenogym.envs.aliens1989.model.components import DIE, Creature, Health, Hold, Weapon
from xenogym.envs.aliens1989.model.variant import look_up
from xenogym.envs.aliens1989.rules.battle import Battle, Prompt
from xenogym.envs.aliens1989.rules.damage import (
    displace,
    drop_body,
    follow,
    harm,
    kill_marine,
    release,
    remove_alien,
)
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import guards
from xenogym.envs.aliens1989.rules.optional import chain_of_command, hard_melee
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NONE, NOWHERE

FLAME_GOES_OFF_FROM: Final = 7
HALTED_TURNS: Final = 3


def leap(position: Position, alien: Alien, marine: Marine) -> None:
    """An Alien enters a free Marine's square."""
    alien.square = marine.square
    alien.victim = marine.number
    marine.hold = Hold.IN_COMBAT
    marine.interrupt()
    position.record(Event(EventKind.LEAPT, marine.number, marine.square).of(alien))


def _roll_attack(position: Position, alien: Alien, marine: Marine) -> str:
    """A89-07, A89-44: a roll plus the victim's Melee, on the creature's attack table."""
    variant, roll = position.variant, position.rng.roll(DIE, "attack", marine)
    position.record(Event(EventKind.ATTACKED, marine.number, roll=roll).of(alien))
    table = (
        variant.alien_attack
        if alien.kind is Creature.ALIEN
        else variant.expansion.facehugger_attack
    )
    return look_up(table, roll + variant.cards[marine.number].melee)


def attack(position: Position, alien: Alien) -> None:
    marine = position.marines[alien.victim]
    letter = _roll_attack(position, alien, marine)
    if letter == "D":
        _note_grab(position, marine)
        carry_off(position, alien)
    elif letter == "A":
        _attach(position, alien, marine)
    elif letter == "C" or (letter == "L" and hard_melee.applies(position, alien)):
        position.record(Event(EventKind.IN_COMBAT, marine.number))
    elif letter == "L":
        _drive_off(position, alien, marine)
    else:
        marine.hold = Hold.GRABBED
        position.record(Event(EventKind.GRABBED, marine.number))
        _note_grab(position, marine)
        drop_body(position, marine)
        harm(position, marine, letter)
        _risk_flame(position, marine)


def _note_grab(position: Position, marine: Marine) -> None:
    if position.variant.optional.chain_of_command:
        chain_of_command.note_grab(position, marine)
    if position.variant.optional.ammo_pouch and position.public.map().is_reactor:
        position.public.extras.alarmed = True


def _attach(position: Position, facehugger: Alien, marine: Marine) -> None:
    remove_alien(position, facehugger)
    drop_body(position, marine)
    marine.health, marine.doomed = Health.INCAPACITATED, True
    position.record(Event(EventKind.ATTACHED, marine.number, marine.square))


def _risk_flame(position: Position, marine: Marine) -> None:
    """A89-25, the Dietrich Rule."""
    in_force = position.variant.dietrich_rule and position.public.map().is_reactor
    if not in_force or marine.weapon is not Weapon.FLAME:
        return
    if position.rng.roll(DIE, "flame goes off", marine) >= FLAME_GOES_OFF_FROM:
        position.record(Event(EventKind.FLAME_WENT_OFF, marine.number))
        grid = position.public.grid()
        others = [
            comrade
            for comrade in position.marines
            if comrade is not marine and position.is_in_play(comrade)
        ]
        beside = [
            comrade
            for comrade in others
            if comrade.is_active() and grid.touches(marine.square, comrade.square)
        ]
        if beside:
            kill_marine(position, position.rng.choice(beside, "burnt"), EventKind.BURNT)


def carry_off_the_grabbed(position: Position) -> None:
    for marine in position.marines:
        if marine.hold is Hold.GRABBED:
            captor = next(alien for alien in position.aliens if alien.victim == marine.number)
            carry_off(position, captor)


def carry_off(position: Position, alien: Alien) -> None:
    """A89-09: the Alien leaves the map with its victim, who counts as dead."""
    public = position.public
    marine = position.marines[alien.victim]
    if position.variant.branching and marine.hold is Hold.GRABBED and not public.map().is_ship:
        public.story.taken += ((marine.number, len(public.story.played)),)  # A89-62
    remove_alien(position, alien)
    kill_marine(position, marine, EventKind.CARRIED_OFF)
    in_force = position.variant.wheres_apone and public.map().is_reactor  # A89-25
    if in_force and marine.number == position.variant.apone:
        public.halted_until = public.turn + HALTED_TURNS
        position.record(Event(EventKind.HALTED))


def melee(position: Position, marine: Marine, alien: Alien) -> None:
    """A89-17: a roll of the Marine's Melee or less drives the Alien off."""
    roll, needed = (
        position.rng.roll(DIE, "melee", marine),
        position.variant.cards[marine.number].melee,
    )
    position.record(Event(EventKind.MELEED, marine.number, alien.square, needed, roll))
    guards.provoke(position, alien)
    if roll > needed:
        return
    if not hard_melee.applies(position, alien) or not hard_melee.withstands_blow(alien):
        _drive_off(position, alien, marine)
    elif hard_melee.strikes_back(position, alien, marine):
        _strike_back(position, alien, marine)


def _strike_back(position: Position, alien: Alien, marine: Marine) -> None:
    """A89-81: an Alien that is fighting somebody else can hurt the Marine, but cannot hold him."""
    if alien.victim != NOBODY:
        harm(position, marine, _roll_attack(position, alien, marine))
        return
    follow(position, alien.square, marine.square)
    leap(position, alien, marine)
    attack(position, alien)


def can_melee(battle: Battle, marine: Marine, alien: Alien) -> bool:
    """A89-45, A89-81: never the Queen, nor under hard melee his own attacker."""
    is_void = alien.victim == marine.number and hard_melee.applies(battle, alien)
    return not is_void and not alien.is_queen()


def _drive_off(position: Position, alien: Alien, marine: Marine) -> None:
    if alien.victim != NOBODY:
        release(position, position.marines[alien.victim])
    alien.stunned = True
    if position.public.map().is_ship and alien.square != marine.square:  # A89-51: it stays put
        position.record(Event(EventKind.STUNNED, square=alien.square))
        return
    position.mover = position.aliens.index(alien)
    position.actor = marine.number
    if any(square != NOWHERE for square in push_targets(position)):
        position.prompt = Prompt.PUSH
    else:
        push(position, position.nearest_empty(alien.square))


def push_targets(battle: Battle) -> list[int]:
    """By direction, where the Stunned Alien can be pushed: one square, or two past Marines."""
    grid = battle.public.grid()
    beside = grid.beside[battle.moving_alien().square]
    if all(square == NOWHERE or battle.marine_at(square) is not None for square in beside):
        beside = [
            NOWHERE if square == NOWHERE else grid.beside[square][direction]
            for direction, square in enumerate(beside)
        ]
    return [
        square if square != NOWHERE and battle.is_empty(square) else NOWHERE for square in beside
    ]


def push(position: Position, square: i64) -> None:
    alien = position.moving_alien()
    position.mover = NONE
    displace(position, alien, square)


def melee_squares(known: Knowledge, marine: Marine) -> list[int]:
    """A89-17: by direction, the square that he can strike at, or NOWHERE."""
    if known.variant.old.no_diagonal_melee_in_ducts:
        return known.grid.beside[marine.square]
    return known.grid.adjacent[marine.square]


def melee_square(known: Knowledge, action: i64) -> i64:
    """The square that a melee action strikes at."""
    marine = known.acting_marine()
    return marine.square if action == MELEE_HERE else melee_squares(known, marine)[action - MELEE]
