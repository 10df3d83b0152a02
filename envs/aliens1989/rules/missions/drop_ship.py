"""The fight aboard the Drop Ship (A89-51), and Ferro's way out (A89-85)."""

from typing import Final

from xenogym.envs.aliens1989.model.actions import DRAW
from xenogym.envs.aliens1989.model.components import Health, Hold, Weapon
from xenogym.envs.aliens1989.rules import arming
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.close_combat import carry_off, leap
from xenogym.envs.aliens1989.rules.damage import kill_marine
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.long_tasks import finish, roll_initiative
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.aliens1989.rules.secrets import Phase
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE

DRAWING: Final = 2


def board(position: Position) -> None:
    """The Alien falls on Spunkmeyer as the first turn begins."""
    spunkmeyer = position.marines[position.variant.spunkmeyer]
    position.aliens.append(Alien(spunkmeyer.square))
    leap(position, position.aliens[0], spunkmeyer)


def watch(position: Position) -> bool:
    """Move the fight on to Ferro when it is time. Returns whether it is over."""
    public = position.public
    variant, story = position.variant, public.story
    defender = position.marines[public.order[0]]
    if story.ship_saved or story.ejected:
        return True
    if defender.hold is Hold.GRABBED:
        carry_off(position, position.aliens[0])
    if defender.is_active():
        survived_attack = (
            defender.number == variant.spunkmeyer and position.secrets.phase is Phase.MARINES_ACT
        )
        if survived_attack and not public.extras.warned:
            public.extras.warned = True
            position.record(Event(EventKind.WARNED))
    elif defender.number == variant.spunkmeyer:
        _enter_cabin(position, position.marines[variant.ferro])
    return defender.number == variant.ferro and not defender.is_active()


def _enter_cabin(position: Position, ferro: Marine) -> None:
    public = position.public
    ferro.square = public.map().starts[1]
    position.record(Event(EventKind.PLACED, ferro.number, ferro.square))
    position.aliens = [Alien(ferro.square - 1)]
    position.record(Event(EventKind.APPEARED, square=ferro.square - 1))
    if public.extras.warned:
        arming.take(position, ferro, Weapon.PISTOL)
    public.order, position.secrets.phase = (ferro.number,), Phase.MARINES_ACT
    position.actor, position.next_in_order = NOBODY, 0


def land(position: Position) -> None:
    """Settle what becomes of the crew."""
    variant, story = position.variant, position.public.story
    position.record(Event(EventKind.SHIP_SAVED if story.ship_saved else EventKind.SHIP_CRASHED))
    for number in (variant.spunkmeyer, variant.ferro):
        marine = position.marines[number]
        if marine.health is not Health.DEAD and (story.ship_saved or story.ejected):
            marine.square, marine.escaped = NOWHERE, True
        elif marine.health is not Health.DEAD:
            kill_marine(position, marine, EventKind.LEFT_BEHIND)


def can_draw(battle: Battle, marine: Marine) -> bool:
    return battle.public.map().is_ship and marine.weapon is None


def draw(position: Position, marine: Marine) -> None:
    if finish(position, marine, DRAW, DRAWING):
        arming.take(position, marine, Weapon.PISTOL)


def can_roll_to_eject(battle: Battle, marine: Marine) -> bool:
    in_force = battle.variant.optional.ferro_eject and battle.public.map().is_ship
    return in_force and marine.number == battle.variant.ferro and battle.has_whole_turn(marine)


def roll_to_eject(position: Position, marine: Marine) -> None:
    position.actions, marine.has_initiative = 0, roll_initiative(position, marine)


def can_eject(battle: Battle, marine: Marine) -> bool:
    won_last_turn = marine.has_initiative and marine.rolled_on == battle.public.turn - 1
    return won_last_turn and can_roll_to_eject(battle, marine)


def eject(position: Position, marine: Marine) -> None:
    position.public.story.ejected = True
    position.record(Event(EventKind.EJECTED, marine.number))
    if marine.weapon is None:
        arming.take(position, marine, Weapon.PISTOL)
