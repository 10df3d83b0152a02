"""Setting up each battle of a scenario."""

from typing import Final

from xenogym.envs.aliens1989.model.components import (
    NOWHERE,
    Mission,
)
from xenogym.envs.aliens1989.model.variant import Rules
from xenogym.envs.aliens1989.rules import arming, roster
from xenogym.envs.aliens1989.rules.events import Contacts, Event, Kind
from xenogym.envs.aliens1989.rules.expansion_state import AWAY, Extras, Lair, Story
from xenogym.envs.aliens1989.rules.missions import captives, lair
from xenogym.envs.aliens1989.rules.optional import ammo_bag, apc_delay, sentry_guns
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Battle, Decision, Operations, Phase
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.log import Log

BURKES_DROP: Final = 6  # he starts on red 7


def new_battle(rules: Rules, rng: Rng) -> Battle:
    marines = [Marine(number) for number in range(len(rules.cards))]
    battle = Battle(rules, rng, marines, Log(), Lair(), Extras(), Story())
    issued = rules.hand_grenades or rules.optional.thrown_grenades or rules.optional.last_grenade
    for marine in battle.marines:
        marine.has_grenade = issued and marine.number != rules.newt  # A89-66
    set_up(battle)
    return battle


def clear_the_map(battle: Battle) -> None:
    rules = battle.rules
    battle.aliens, battle.grenades, battle.fires, battle.extras = [], (), (), Extras()
    battle.arrivals, battle.aliens_expected = (), 0
    if rules.fog:
        battle.contacts = [Contacts([], [], [NOWHERE] * len(rules.cards))] * (
            rules.marine_seats + 1
        )


def set_up(battle: Battle) -> None:
    """A89-19, A89-22, A89-28, A89-60: bring on the Marines who fight on this map."""
    rules, site = battle.rules, battle.site()
    battle.record(Event(Kind.BATTLE, number=battle.part))
    clear_the_map(battle)
    battle.operations, battle.lair = Operations(), Lair()
    battle.earlier_turns += battle.turn
    battle.turn = battle.halted_until = 0
    battle.phase = Phase.SET_UP
    squad = roster.squad_for(battle, battle.mission())
    if rules.branching:
        roster.regroup(battle, squad)
    for number in squad:
        roster.equip(battle, battle.marines[number])
    if site.is_ship:
        battle.order = (rules.spunkmeyer,)
        _stand(battle, rules.spunkmeyer, site.starts[0])
        return
    _line_up(battle, squad)
    if site.is_lair:
        _set_up_lair(battle, squad)
    elif site.is_operations and not rules.last_stand:
        operations = battle.operations
        operations.burke_fleeing = operations.escorting = operations.newt_waiting = True
        _stand(battle, rules.burke, site.drops["red"][BURKES_DROP])
    _set_up_options(battle)


def _line_up(battle: Battle, squad: list[int]) -> None:
    rules = battle.rules
    leading = [number for number in squad if number == rules.burke and battle.site().is_operations]
    battle.order = tuple(leading if rules.chooses_setup else squad)
    battle.unordered = tuple([number for number in squad if number not in battle.order])
    first = [number for number in (rules.ripley, rules.newt) if number in squad]
    battle.unplaced = tuple(first + [number for number in squad if number not in first + leading])


def _set_up_lair(battle: Battle, squad: list[int]) -> None:
    rules, site = battle.rules, battle.site()
    lair.set_up(battle)
    if battle.mission() is Mission.RESCUE:
        battle.unplaced = ()
        _stand(battle, rules.ripley, site.starts[0])
        captives.cocoon(battle, battle.marines[rules.newt], site.starts[1])
        if rules.optional.elevator_delay:
            battle.lair.cars = (AWAY, AWAY)
        return
    if battle.mission() is Mission.ASSAULT:
        captives.place(battle, roster.captives(battle))
    if rules.chooses_setup:
        battle.unarmed = tuple([one for one in squad if battle.marines[one].weapon is not None])


def _set_up_options(battle: Battle) -> None:
    optional = battle.rules.optional
    if optional.sentry_guns:
        sentry_guns.set_up(battle)
    if not battle.site().is_reactor:
        return
    if optional.apc_delay:
        apc_delay.shut_exit(battle)
    if optional.ammo_pouch:
        battle.extras.suspects = tuple(battle.rules.pouch_bearers)
    if optional.ammo_bag:
        ammo_bag.set_up(battle)


def arm_next(battle: Battle) -> None:
    battle.actor, battle.unarmed = battle.unarmed[0], battle.unarmed[1:]
    marine = battle.marines[battle.actor]
    arming.offer(battle, marine, arming.card_weapons(battle.rules, marine))


def put_in_order(battle: Battle, place: int) -> None:
    number = battle.unordered[place]
    battle.order += (number,)
    battle.unordered = battle.unordered[:place] + battle.unordered[place + 1 :]
    battle.record(Event(Kind.NEXT_IN_ORDER, number))


def free_starts(battle: Battle) -> list[int]:
    """The places in the map's list of the starts that nobody has taken."""
    return [place for place, one in enumerate(battle.site().starts) if battle.is_empty(one)]


def place_next(battle: Battle) -> None:
    if battle.site().is_lair:
        _board_elevator(battle)
    elif battle.rules.chooses_setup:
        battle.actor, battle.decision = battle.unplaced[0], Decision.SQUARE
    else:
        take_start(battle, free_starts(battle)[0])


def _board_elevator(battle: Battle) -> None:
    """In the order of play, from the front to the back, and then two to a square."""
    squares = battle.site().lair.elevator
    for place, number in enumerate(battle.order):
        _stand(battle, number, squares[place % len(squares)])
    battle.unplaced = ()


def take_start(battle: Battle, place: int) -> None:
    number, battle.unplaced = battle.unplaced[0], battle.unplaced[1:]
    _stand(battle, number, battle.site().starts[place])


def _stand(battle: Battle, number: int, square: int) -> None:
    battle.marines[number].square = square
    battle.record_marine_move(Event(Kind.PLACED, number, square))
