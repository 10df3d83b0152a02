"""The Elevator: sharing its squares, calling it and going up (A89-48, A89-58, A89-73)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIE, Hold, Terrain
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.damage import drop_body, escape, kill_marine
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.expansion_state import AWAY, GONE_UP
from xenogym.envs.aliens1989.rules.missions import reactor
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NONE

SQUARE_HOLDS: Final = 2


def _car_at(battle: Battle, square: i64) -> i64:
    return int(square in battle.public.map().lair.cars[1])


def is_shut(battle: Battle, square: i64) -> bool:
    """Whether this is a square of a car that is elsewhere."""
    public = battle.public
    inside = public.grid().terrain[square] is Terrain.ELEVATOR
    return inside and public.lair.cars[_car_at(battle, square)] > public.turn


def has_room(battle: Battle, marine: Marine, square: i64) -> bool:
    """Whether he may stop on a square that holds another Marine."""
    if battle.public.grid().terrain[square] is not Terrain.ELEVATOR:
        return False
    others = sum(
        comrade.square == square and comrade is not marine and comrade.is_active()
        for comrade in battle.marines
    )
    return others < SQUARE_HOLDS


def arrange(position: Position) -> None:
    """Of two in a square, the one under attack is in front, or else the earlier in the order."""
    terrain = position.public.grid().terrain
    fronts: list[int] = []
    inside: list[Marine] = []
    for number in position.public.order:
        marine = position.marines[number]
        marine.tucked = False
        if marine.is_active() and terrain[marine.square] is Terrain.ELEVATOR:
            inside.append(marine)
    for marine in inside:
        passing = marine.number == position.actor and not has_room(position, marine, marine.square)
        if marine.hold is Hold.FREE and not passing:
            marine.tucked = marine.square in fronts or _is_raided(position, marine.square)
            fronts.append(marine.square)


def _is_raided(battle: Battle, square: i64) -> bool:
    """Whether a creature has stopped there, as opposed to one that is moving or being pushed."""
    return any(
        alien.square == square and (index != battle.mover or alien.victim != NOBODY)
        for index, alien in enumerate(battle.aliens)
    )


def _car_to_call(battle: Battle, marine: Marine) -> i64:
    public = battle.public
    for car, squares in enumerate(public.map().lair.cars):
        is_away = public.lair.cars[car] == AWAY
        if is_away and any(public.grid().touches(marine.square, square) for square in squares):
            return car
    return NONE


def can_call(battle: Battle, marine: Marine) -> bool:
    return battle.variant.optional.elevator_delay and _car_to_call(battle, marine) != NONE


def call(position: Position, marine: Marine) -> None:
    position.actions -= 1
    due = position.public.turn + position.rng.roll(DIE, "elevator")
    _set_car(position, _car_to_call(position, marine), due)
    position.record(Event(EventKind.ELEVATOR_CALLED, marine.number, number=due))


def _set_car(position: Position, car: i64, due: i64) -> None:
    position.public.lair.cars = tuple(
        [due if index == car else old for index, old in enumerate(position.public.lair.cars)]
    )


def release_empty_cars(position: Position) -> None:
    """A car that the squad has left empty goes away, but one that has been called waits."""
    for car, squares in enumerate(position.public.map().lair.cars):
        if position.public.lair.cars[car] == 0 and not any(
            marine.square in squares for marine in position.marines
        ):
            _set_car(position, car, AWAY)
            position.record(Event(EventKind.ELEVATOR_LEFT))


def can_go_up(battle: Battle, marine: Marine) -> bool:
    inside = battle.public.grid().terrain[marine.square] is Terrain.ELEVATOR
    return inside and not is_shut(battle, marine.square)


def passengers(battle: Battle, marine: Marine) -> list[Marine]:
    """Those who would go up with him. Nobody goes who is under attack."""
    plan = battle.public.map().lair
    his_car = plan.cars[_car_at(battle, marine.square)]
    squares = his_car if battle.variant.optional.elevator_delay else plan.elevator
    return [
        comrade
        for comrade in battle.marines
        if comrade.square in squares and comrade.hold is Hold.FREE
    ]


def go_up(position: Position, marine: Marine) -> None:
    aboard = passengers(position, marine)
    for car in range(len(position.public.lair.cars)):
        if car == _car_at(position, marine.square) or not position.variant.optional.elevator_delay:
            _set_car(position, car, GONE_UP)
    position.record(Event(EventKind.WENT_UP, marine.number))
    caught = reactor.catches_the_elevator(position)
    for carrier in position.marines:
        if carrier.carrying != NOBODY and position.marines[carrier.carrying] in aboard:
            drop_body(position, carrier)
    for passenger in aboard:
        if caught:
            kill_marine(position, passenger, EventKind.BLOWN_UP)
        else:
            escape(position, passenger)


def has_gone(battle: Battle) -> bool:
    return all(due == GONE_UP for due in battle.public.lair.cars)
