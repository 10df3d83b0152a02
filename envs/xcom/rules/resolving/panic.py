"""UFOs and panic."""

from mypy_extensions import i64

from xenogym.envs.xcom.model import bits, tallies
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


def add_ufos(position: Position, zone: i64, number: i64) -> None:
    """Those for a fallen continent go to orbit (XC-37), and the supply is the limit (XC-07)."""
    public = position.public
    zone = ORBIT if public.has_fallen(zone) else zone
    for _ in range(min(number, public.ufos_in_supply())):
        public.add_ufos(zone, 1)
        position.record(EventKind.UFO, zone=zone)


def destroy_ufos(position: Position, zone: i64, number: i64) -> None:
    for _ in range(min(number, position.public.ufos_at(zone))):
        position.public.add_ufos(zone, -1)
        position.record(EventKind.DESTROYED, zone=zone)


def descend(position: Position, continent: i64) -> None:
    position.public.add_ufos(ORBIT, -1)
    position.public.add_ufos(continent, 1)
    position.record(EventKind.DESCENDED, zone=continent)


def lift(position: Position, continent: i64) -> None:
    position.public.add_ufos(continent, -1)
    position.public.add_ufos(ORBIT, 1)
    position.record(EventKind.LIFTED, zone=continent)


def change_panic(position: Position, continent: i64, change: i64, is_reward: bool = False) -> None:
    public = position.public
    if public.cause is None and bits.has(
        public.where_panic_can_change(change, is_reward), continent
    ):
        level = min(max(public.panic_at(continent) + change, 0), FALLEN)
        public.panic = tallies.with_count(public.panic, continent, level)
        position.record(EventKind.PANIC, zone=continent, number=level)
        if public.has_fallen(continent):
            _fall(position, continent)


def _fall(position: Position, continent: i64) -> None:
    """With `panic_loss=at_once`, the second fall does not wait for the summary (XC-38)."""
    position.record(EventKind.FELL, zone=continent)
    if position.variant.panic_loses_at_once and position.public.fallen_count() >= LOSING_FALLS:
        ending.end(position, LOST_TO_PANIC)


def spread_panic(position: Position) -> None:
    """Each continent gains one panic for each UFO that is left on it (XC-22)."""
    for continent in range(CONTINENTS):
        change_panic(position, continent, position.public.ufos_at(continent))


def leave_fallen_continents(position: Position) -> None:
    """At the summary, the UFOs on a fallen continent go to orbit (XC-38)."""
    for continent in range(CONTINENTS):
        while position.public.has_fallen(continent) and position.public.ufos_at(continent):
            lift(position, continent)
