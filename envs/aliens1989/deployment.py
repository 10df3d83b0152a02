"""Setting up each battle of a scenario."""

from typing import Final

from xenogym.envs.aliens1989.battle import Battle, Decision, Operations, Phase
from xenogym.envs.aliens1989.components import NOWHERE, REACTOR_SQUAD, Health
from xenogym.envs.aliens1989.events import Contacts, Event, Kind
from xenogym.envs.aliens1989.pieces import Marine
from xenogym.envs.aliens1989.rules import Rules
from xenogym.envs.core.log import Log
from xenogym.envs.core.rng import Rng

BURKES_DROP: Final = 6  # he starts on red 7


def new_battle(rules: Rules, rng: Rng) -> Battle:
    battle = Battle(rules, rng, [Marine(number) for number in range(len(rules.cards))], Log())
    for marine in battle.marines:
        marine.has_grenade = rules.hand_grenades and marine.number != rules.newt  # A89-66
    set_up(battle)
    return battle


def set_up(battle: Battle) -> None:
    """A89-19, A89-22, A89-28, A89-60: bring on the Marines who fight on this map."""
    rules, site = battle.rules, battle.site()
    battle.record(Event(Kind.BATTLE, number=battle.part))
    battle.aliens, battle.grenades, battle.operations = [], (), Operations()
    battle.earlier_turns += battle.turn
    battle.turn = battle.halted_until = battle.aliens_expected = 0
    battle.phase = Phase.SET_UP
    if rules.fog:
        battle.contacts = [Contacts([], [], [NOWHERE] * len(rules.cards))] * (
            rules.marine_seats + 1
        )
    squad = [number for number in rules.order if _takes_part(battle, battle.marines[number])]
    for number in squad:
        _equip(battle, battle.marines[number])
    leading = [number for number in squad if number == rules.burke]
    battle.order = tuple(leading if rules.chooses_setup else squad)
    battle.unordered = tuple([number for number in squad if number not in battle.order])
    first = [number for number in (rules.ripley, rules.newt) if number in squad]
    battle.unplaced = tuple(first + [number for number in squad if number not in first + leading])
    if site.is_operations and not rules.last_stand:
        operations = battle.operations
        operations.burke_fleeing = operations.escorting = operations.newt_waiting = True
        _stand(battle, rules.burke, site.drops["red"][BURKES_DROP])


def _takes_part(battle: Battle, marine: Marine) -> bool:
    in_this_fight = battle.site().is_operations or marine.number < len(REACTOR_SQUAD)
    return in_this_fight and marine.health is not Health.DEAD


def _equip(battle: Battle, marine: Marine) -> None:
    card = battle.rules.cards[marine.number]
    marine.weapon = card.bottom if battle.site().is_operations else card.top
    marine.health = Health.WOUNDED if marine.health is Health.INCAPACITATED else Health.HEALTHY
    marine.escaped = False


def put_in_order(battle: Battle, place: int) -> None:
    number = battle.unordered[place]
    battle.order += (number,)
    battle.unordered = battle.unordered[:place] + battle.unordered[place + 1 :]
    battle.record(Event(Kind.NEXT_IN_ORDER, number))


def free_starts(battle: Battle) -> list[int]:
    """The places in the map's list of the starts that nobody has taken."""
    return [place for place, one in enumerate(battle.site().starts) if battle.is_empty(one)]


def place_next(battle: Battle) -> None:
    if battle.rules.chooses_setup:
        battle.actor, battle.decision = battle.unplaced[0], Decision.SQUARE
    else:
        take_start(battle, free_starts(battle)[0])


def take_start(battle: Battle, place: int) -> None:
    number, battle.unplaced = battle.unplaced[0], battle.unplaced[1:]
    _stand(battle, number, battle.site().starts[place])


def _stand(battle: Battle, number: int, square: int) -> None:
    battle.marines[number].square = square
    battle.record_marine_move(Event(Kind.PLACED, number, square))
