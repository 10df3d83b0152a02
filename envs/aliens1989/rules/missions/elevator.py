"""The Elevator: sharing its squares, calling it and going up (A89-48, A89-58, A89-73)."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, NO_ONE, Hold, Terrain
from xenogym.envs.aliens1989.rules.damage import drop_body, escape, kill_marine
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.expansion_state import AWAY, GONE_UP
from xenogym.envs.aliens1989.rules.missions import reactor
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Battle

SQUARE_HOLDS: Final = 2


def _car_at(battle: Battle, square: int) -> int:
    return int(square in battle.site().lair.cars[1])


def is_shut(battle: Battle, square: int) -> bool:
    """Whether this is a square of a car that is elsewhere."""
    inside = battle.grid().terrain[square] is Terrain.ELEVATOR
    return inside and battle.lair.cars[_car_at(battle, square)] > battle.turn


def has_room(battle: Battle, marine: Marine, square: int) -> bool:
    """Whether he may stop on a square that holds another Marine."""
    if battle.grid().terrain[square] is not Terrain.ELEVATOR:
        return False
    others = sum(
        one.square == square and one is not marine and one.is_active() for one in battle.marines
    )
    return others < SQUARE_HOLDS


def arrange(battle: Battle) -> None:
    """Of two in a square, the one under attack is in front, or else the earlier in the order."""
    terrain = battle.grid().terrain
    fronts: list[int] = []
    inside: list[Marine] = []
    for number in battle.order:
        marine = battle.marines[number]
        marine.tucked = False
        if marine.is_active() and terrain[marine.square] is Terrain.ELEVATOR:
            inside.append(marine)
    for marine in inside:
        passing = marine.number == battle.actor and not has_room(battle, marine, marine.square)
        if marine.hold is Hold.FREE and not passing:
            marine.tucked = marine.square in fronts or _is_raided(battle, marine.square)
            fronts.append(marine.square)


def _is_raided(battle: Battle, square: int) -> bool:
    """Whether a creature has stopped there, as opposed to one that is moving or being pushed."""
    return any(
        one.square == square and (place != battle.mover or one.victim != NO_ONE)
        for place, one in enumerate(battle.aliens)
    )


def _car_to_call(battle: Battle, marine: Marine) -> int:
    for car, squares in enumerate(battle.site().lair.cars):
        is_away = battle.lair.cars[car] == AWAY
        if is_away and any(battle.grid().touches(marine.square, one) for one in squares):
            return car
    return NO_ONE


def can_call(battle: Battle, marine: Marine) -> bool:
    return battle.rules.optional.elevator_delay and _car_to_call(battle, marine) != NO_ONE


def call(battle: Battle, marine: Marine) -> None:
    battle.actions -= 1
    due = battle.turn + battle.rng.roll(DIE)
    _set_car(battle, _car_to_call(battle, marine), due)
    battle.record(Event(Kind.ELEVATOR_CALLED, marine.number, number=due))


def _set_car(battle: Battle, car: int, due: int) -> None:
    battle.lair.cars = tuple(
        [due if place == car else old for place, old in enumerate(battle.lair.cars)]
    )


def release_empty_cars(battle: Battle) -> None:
    """A car that the squad has left empty goes away, but one that has been called waits."""
    for car, squares in enumerate(battle.site().lair.cars):
        if battle.lair.cars[car] == 0 and not any(one.square in squares for one in battle.marines):
            _set_car(battle, car, AWAY)
            battle.record(Event(Kind.ELEVATOR_LEFT))


def can_go_up(battle: Battle, marine: Marine) -> bool:
    inside = battle.grid().terrain[marine.square] is Terrain.ELEVATOR
    return inside and not is_shut(battle, marine.square)


def passengers(battle: Battle, marine: Marine) -> list[Marine]:
    """Those who would go up with him. Nobody goes who is under attack."""
    plan = battle.site().lair
    his_car = plan.cars[_car_at(battle, marine.square)]
    squares = his_car if battle.rules.optional.elevator_delay else plan.elevator
    return [one for one in battle.marines if one.square in squares and one.hold is Hold.FREE]


def go_up(battle: Battle, marine: Marine) -> None:
    aboard = passengers(battle, marine)
    for car in range(len(battle.lair.cars)):
        if car == _car_at(battle, marine.square) or not battle.rules.optional.elevator_delay:
            _set_car(battle, car, GONE_UP)
    battle.record(Event(Kind.WENT_UP, marine.number))
    caught = reactor.catches_the_elevator(battle)
    for other in battle.marines:
        if other.carrying != NO_ONE and battle.marines[other.carrying] in aboard:
            drop_body(battle, other)
    for passenger in aboard:
        if caught:
            kill_marine(battle, passenger, Kind.BLOWN_UP)
        else:
            escape(battle, passenger)


def has_gone(battle: Battle) -> bool:
    return min(battle.lair.cars) == GONE_UP
