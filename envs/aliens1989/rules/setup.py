"""Setting up each battle of a scenario."""

import math
from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.actions import MOST_PICKS
from xenogym.envs.aliens1989.model.components import Mission
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules import arming, roster
from xenogym.envs.aliens1989.rules.battle import Battle, Prompt
from xenogym.envs.aliens1989.rules.events import Event, EventKind, History, no_contacts
from xenogym.envs.aliens1989.rules.expansion_state import AWAY, Extras, Lair, Story
from xenogym.envs.aliens1989.rules.missions import captives, lair
from xenogym.envs.aliens1989.rules.optional import ammo_bag, apc_delay, sentry_guns
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.aliens1989.rules.public import Operations, Public
from xenogym.envs.aliens1989.rules.secrets import Phase, Secrets
from xenogym.envs.core.engine.rng import Rng

BURKES_DROP: Final = 6  # he starts on red 7


def new_position(variant: Variant, rng: Rng) -> Position:
    public = Public(variant, Operations(), Lair(), Extras(), Story())
    marines = [Marine(number) for number in range(len(variant.cards))]
    position = Position(rng, History(), public, Secrets(), marines, [])
    optional = variant.optional
    issued = variant.hand_grenades or optional.thrown_grenades or optional.last_grenade
    for marine in position.marines:
        marine.has_grenade = issued and marine.number != variant.newt  # A89-66
    set_up(position)
    return position


def clear_the_map(position: Position) -> None:
    variant, public = position.variant, position.public
    position.aliens, position.declared, position.secrets.arrivals = [], (), ()
    public.grenades, public.fires, public.extras, public.aliens_expected = (), (), Extras(), 0
    if variant.fog:
        position.secrets.contacts = (no_contacts(len(variant.cards)),) * (variant.marine_seats + 1)


def set_up(position: Position) -> None:
    """A89-19, A89-22, A89-28, A89-60: bring on the Marines who fight on this map."""
    public = position.public
    variant, battle_map = position.variant, public.map()
    position.record(Event(EventKind.BATTLE, which=public.part))
    clear_the_map(position)
    public.operations, public.lair = Operations(), Lair()
    public.earlier_turns += public.turn
    public.turn = public.halted_until = 0
    position.secrets.phase, position.secrets.ripley_spent = Phase.SET_UP, 0
    squad = roster.squad_for(position, public.mission())
    if variant.branching:
        roster.regroup(position, squad)
    for number in squad:
        roster.equip(position, position.marines[number])
    if battle_map.is_ship:
        public.order = (variant.spunkmeyer,)
        _stand(position, variant.spunkmeyer, battle_map.starts[0])
        return
    _line_up(position, squad)
    if battle_map.is_lair:
        _set_up_lair(position, squad)
    elif battle_map.is_operations and not variant.last_stand:
        operations = public.operations
        operations.burke_fleeing = operations.escorting = operations.newt_waiting = True
        _stand(position, variant.burke, battle_map.drops["red"][BURKES_DROP])
    _set_up_options(position)


def _line_up(position: Position, squad: list[int]) -> None:
    public, variant = position.public, position.variant
    leading = [number for number in squad if number == variant.burke and public.map().is_operations]
    public.order = tuple(leading if variant.chooses_setup else squad)
    public.unordered = tuple([number for number in squad if number not in public.order])
    first = [number for number in (variant.ripley, variant.newt) if number in squad]
    public.unplaced = tuple(first + [number for number in squad if number not in first + leading])


def _set_up_lair(position: Position, squad: list[int]) -> None:
    public = position.public
    variant, battle_map = position.variant, public.map()
    lair.set_up(position)
    if public.mission() is Mission.RESCUE:
        public.unplaced = ()
        _stand(position, variant.ripley, battle_map.starts[0])
        captives.cocoon(position, position.marines[variant.newt], battle_map.starts[1])
        if variant.optional.elevator_delay:
            public.lair.cars = (AWAY, AWAY)
        return
    if public.mission() is Mission.ASSAULT:
        captives.place(position, roster.captives(position))
    if variant.chooses_setup:
        public.unarmed = tuple(
            [number for number in squad if position.marines[number].weapon is not None]
        )


def _set_up_options(position: Position) -> None:
    optional = position.variant.optional
    if optional.sentry_guns:
        sentry_guns.set_up(position)
    if not position.public.map().is_reactor:
        return
    if optional.apc_delay:
        apc_delay.shut_exit(position)
    if optional.ammo_pouch:
        position.public.extras.suspects = tuple(position.variant.pouch_bearers)
    if optional.ammo_bag:
        ammo_bag.set_up(position)


def arm_next(position: Position) -> None:
    public = position.public
    position.actor, public.unarmed = public.unarmed[0], public.unarmed[1:]
    marine = position.marines[position.actor]
    arming.offer(position, marine, arming.card_weapons(position.variant, marine))


def put_in_order(position: Position, index: i64) -> None:
    public = position.public
    number = public.unordered[index]
    public.order += (number,)
    public.unordered = public.unordered[:index] + public.unordered[index + 1 :]
    position.record(Event(EventKind.NEXT_IN_ORDER, number))


def free_starts(battle: Battle) -> list[int]:
    """The indices in the map's list of the starts that nobody has taken."""
    return [
        index for index, square in enumerate(battle.public.map().starts) if battle.is_empty(square)
    ]


def unlisted_starts(battle: Battle) -> list[int]:
    """A89-22, A89-28: the other empty squares that a Marine may choose to start on."""
    if battle.variant.old.only_listed_starts:
        return []
    return [square for square in battle.public.map().unlisted_starts if battle.is_empty(square)]


def has_unlisted_start(battle: Battle) -> bool:
    if battle.variant.old.only_listed_starts:
        return False
    return any(battle.is_empty(square) for square in battle.public.map().unlisted_starts)


def offer_area(position: Position, squares: list[int]) -> None:
    position.prompt, position.choices = Prompt.AREA, tuple(squares)


def areas(battle: Battle) -> list[list[int]]:
    """The squares on offer, in few enough groups to pick from: singly, by row, or else evenly."""
    squares, width = list(battle.choices), int(battle.public.grid().width)
    rows = sorted({square // width for square in squares})
    if len(squares) > MOST_PICKS and 1 < len(rows) <= MOST_PICKS:
        return [[square for square in squares if square // width == row] for row in rows]
    size = math.ceil(len(squares) / MOST_PICKS)
    return [squares[first : first + size] for first in range(0, len(squares), size)]


def narrow_down(position: Position, index: i64) -> None:
    area, position.choices = areas(position)[index], ()
    if len(area) > 1:
        offer_area(position, area)
    else:
        take_start(position, area[0])


def place_next(position: Position) -> None:
    if position.public.map().is_lair:
        _board_elevator(position)
    elif position.variant.chooses_setup:
        position.actor, position.prompt = position.public.unplaced[0], Prompt.SQUARE
    else:
        starts = position.public.map().starts
        take_start(position, next(square for square in starts if position.is_empty(square)))


def _board_elevator(position: Position) -> None:
    """In the order of play, from the front to the back, and then two to a square."""
    public = position.public
    squares = public.map().lair.elevator
    for index, number in enumerate(public.order):
        _stand(position, number, squares[index % len(squares)])
    public.unplaced = ()


def take_start(position: Position, square: i64) -> None:
    public = position.public
    number, public.unplaced = public.unplaced[0], public.unplaced[1:]
    _stand(position, number, square)


def _stand(position: Position, number: i64, square: i64) -> None:
    position.marines[number].square = square
    position.record_marine_move(Event(EventKind.PLACED, number, square))
