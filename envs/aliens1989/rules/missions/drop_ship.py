"""The fight aboard the Drop Ship (A89-51), and Ferro's way out (A89-85)."""

from typing import Final

from xenogym.envs.aliens1989.model.actions import DRAW
from xenogym.envs.aliens1989.model.components import NO_ONE, NOWHERE, Health, Hold, Weapon
from xenogym.envs.aliens1989.rules import arming
from xenogym.envs.aliens1989.rules.close_combat import carry_off, leap
from xenogym.envs.aliens1989.rules.damage import kill_marine
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.long_tasks import finish, roll_initiative
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Battle, Phase

DRAWING: Final = 2


def board(battle: Battle) -> None:
    """The Alien falls on Spunkmeyer as the first turn begins."""
    spunkmeyer = battle.marines[battle.rules.spunkmeyer]
    battle.aliens.append(Alien(spunkmeyer.square))
    leap(battle, battle.aliens[0], spunkmeyer)


def watch(battle: Battle) -> bool:
    """Move the fight on to Ferro when it is time. Returns whether it is over."""
    rules, story = battle.rules, battle.story
    defender = battle.marines[battle.order[0]]
    if story.ship_saved or story.ejected:
        return True
    if defender.hold is Hold.GRABBED:
        carry_off(battle, battle.aliens[0])
    if defender.is_active():
        survived_attack = defender.number == rules.spunkmeyer and battle.phase is Phase.MARINES_ACT
        if survived_attack and not battle.extras.alarmed:
            battle.extras.alarmed = True
            battle.record(Event(Kind.WARNED))
    elif defender.number == rules.spunkmeyer:
        _enter_cabin(battle, battle.marines[rules.ferro])
    return defender.number == rules.ferro and not defender.is_active()


def _enter_cabin(battle: Battle, ferro: Marine) -> None:
    ferro.square = battle.site().starts[1]
    battle.record(Event(Kind.PLACED, ferro.number, ferro.square))
    battle.aliens = [Alien(ferro.square - 1)]
    battle.record(Event(Kind.APPEARED, square=ferro.square - 1))
    if battle.extras.alarmed:
        arming.take(battle, ferro, Weapon.PISTOL)
    battle.order, battle.phase = (ferro.number,), Phase.MARINES_ACT
    battle.actor, battle.next_in_order = NO_ONE, 0


def land(battle: Battle) -> None:
    """Settle what becomes of the crew."""
    rules, story = battle.rules, battle.story
    battle.record(Event(Kind.SHIP_SAVED if story.ship_saved else Kind.SHIP_CRASHED))
    for number in (rules.spunkmeyer, rules.ferro):
        marine = battle.marines[number]
        if marine.health is not Health.DEAD and (story.ship_saved or story.ejected):
            marine.square, marine.escaped = NOWHERE, True
        elif marine.health is not Health.DEAD:
            kill_marine(battle, marine, Kind.LEFT_BEHIND)


def can_draw(battle: Battle, marine: Marine) -> bool:
    return battle.site().is_ship and marine.weapon is None


def draw(battle: Battle, marine: Marine) -> None:
    if finish(battle, marine, DRAW, DRAWING):
        arming.take(battle, marine, Weapon.PISTOL)


def can_roll_to_eject(battle: Battle, marine: Marine) -> bool:
    in_force = battle.rules.optional.ferro_eject and battle.site().is_ship
    return in_force and marine.number == battle.rules.ferro and battle.has_whole_turn(marine)


def roll_to_eject(battle: Battle, marine: Marine) -> None:
    battle.actions, marine.has_initiative = 0, roll_initiative(battle, marine)


def can_eject(battle: Battle, marine: Marine) -> bool:
    won_last_turn = marine.has_initiative and marine.rolled_on == battle.turn - 1
    return won_last_turn and can_roll_to_eject(battle, marine)


def eject(battle: Battle, marine: Marine) -> None:
    battle.story.ejected = True
    battle.record(Event(Kind.EJECTED, marine.number))
    if marine.weapon is None:
        arming.take(battle, marine, Weapon.PISTOL)
