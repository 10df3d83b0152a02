"""UFOs and panic."""

from xenogym.envs.xcom.model.components import (
    CONTINENTS,
    FALLEN,
    LOSING_FALLS,
    LOST_TO_PANIC,
    ORBIT,
)
from xenogym.envs.xcom.rules import ending
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position


def add_ufos(position: Position, zone: int, number: int) -> None:
    """Those for a fallen continent go to orbit (XC-37), and the supply is the limit (XC-07)."""
    public = position.public
    zone = ORBIT if public.has_fallen(zone) else zone
    for _ in range(min(number, public.ufos_in_supply())):
        public.ufos[zone] += 1
        position.record(EventKind.UFO, zone=zone)


def destroy_ufos(position: Position, zone: int, number: int) -> None:
    ufos = position.public.ufos
    for _ in range(min(number, ufos[zone])):
        ufos[zone] -= 1
        position.record(EventKind.DESTROYED, zone=zone)


def descend(position: Position, continent: int) -> None:
    position.public.ufos[ORBIT] -= 1
    position.public.ufos[continent] += 1
    position.record(EventKind.DESCENDED, zone=continent)


def lift(position: Position, continent: int) -> None:
    position.public.ufos[continent] -= 1
    position.public.ufos[ORBIT] += 1
    position.record(EventKind.LIFTED, zone=continent)


def change_panic(position: Position, continent: int, change: int, is_reward: bool = False) -> None:
    public = position.public
    if public.cause is None and public.panic_can_change(continent, change, is_reward):
        public.panic[continent] = min(max(public.panic[continent] + change, 0), FALLEN)
        position.record(EventKind.PANIC, zone=continent, number=public.panic[continent])
        if public.has_fallen(continent):
            _fall(position, continent)


def _fall(position: Position, continent: int) -> None:
    """With `panic_loss=at_once`, the second fall does not wait for the summary (XC-38)."""
    position.record(EventKind.FELL, zone=continent)
    if position.variant.panic_loses_at_once and position.public.fallen_count() >= LOSING_FALLS:
        ending.end(position, LOST_TO_PANIC)


def spread_panic(position: Position) -> None:
    """Each continent gains one panic for each UFO that is left on it (XC-22)."""
    for continent in range(CONTINENTS):
        change_panic(position, continent, position.public.ufos[continent])


def leave_fallen_continents(position: Position) -> None:
    """At the summary, the UFOs on a fallen continent go to orbit (XC-38)."""
    for continent in range(CONTINENTS):
        while position.public.has_fallen(continent) and position.public.ufos[continent]:
            lift(position, continent)
