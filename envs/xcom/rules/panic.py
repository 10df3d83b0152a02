"""UFOs and panic."""

from xenogym.envs.xcom.model.components import CONTINENTS, FALLEN, ORBIT, UFOS
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.position import Play


def add_ufos(play: Play, zone: int, number: int) -> None:
    """Those beyond the supply are ignored (XC-07)."""
    zone = ORBIT if play.has_fallen(zone) else zone
    for _ in range(min(number, UFOS - sum(play.ufos))):
        play.ufos[zone] += 1
        play.tell(Kind.UFO, zone=zone)


def destroy_ufos(play: Play, zone: int, number: int) -> None:
    for _ in range(min(number, play.ufos[zone])):
        play.ufos[zone] -= 1
        play.tell(Kind.DESTROYED, zone=zone)


def descend(play: Play, continent: int) -> None:
    play.ufos[ORBIT] -= 1
    play.ufos[continent] += 1
    play.tell(Kind.DESCENDED, zone=continent)


def lift(play: Play, continent: int) -> None:
    play.ufos[continent] -= 1
    play.ufos[ORBIT] += 1
    play.tell(Kind.LIFTED, zone=continent)


def panic_can_change(play: Play, continent: int, change: int, is_reward: bool = False) -> bool:
    """XC-37"""
    if play.has_fallen(continent):
        return change < 0 and is_reward
    return change > 0 or (change < 0 and play.panic[continent] > 0)


def change_panic(play: Play, continent: int, change: int, is_reward: bool = False) -> None:
    if panic_can_change(play, continent, change, is_reward):
        play.panic[continent] = min(max(play.panic[continent] + change, 0), FALLEN)
        play.tell(Kind.PANIC, zone=continent, number=play.panic[continent])
        if play.has_fallen(continent):
            play.tell(Kind.FELL, zone=continent)


def most_panicked(play: Play) -> list[int]:
    """Among those that have not fallen."""
    return _unfallen_at(play, max([0] + [panic for panic in play.panic if panic < FALLEN]))


def least_panicked(play: Play) -> list[int]:
    return _unfallen_at(play, min(play.panic))


def _unfallen_at(play: Play, panic: int) -> list[int]:
    return [zone for zone in play.unfallen() if play.panic[zone] == panic]


def spread_panic(play: Play) -> None:
    """XC-22"""
    for continent in range(CONTINENTS):
        change_panic(play, continent, play.ufos[continent])


def leave_fallen_continents(play: Play) -> None:
    """XC-38"""
    for continent in range(CONTINENTS):
        while play.has_fallen(continent) and play.ufos[continent]:
            lift(play, continent)
