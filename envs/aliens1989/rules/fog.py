"""Fog of war: what each side can sense of the other."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.events import Contacts, Event, EventKind
from xenogym.envs.aliens1989.rules.knowledge import is_fogged
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.parts.events import only

EARSHOT: Final = 3  # so that no legal step or push depends on an unseen Alien
TRACKER_RANGE: Final = 8
SCENT_RANGE: Final = 8


def look(position: Position, seat: i64) -> None:
    """Bring a seat's contacts up to date before it decides, and tell it of any change."""
    if not is_fogged(position.public, seat):
        return
    is_hive = seat == position.variant.alien_seat
    contacts = _hive_looks(position) if is_hive else _marines_look(position, seat)
    if contacts.summary() != position.secrets.contacts[seat].summary():
        event = Event(EventKind.CONTACTS)
        event.audience, event.contacts = only(seat), contacts
        position.record(event)
    position.secrets.set_contacts(seat, contacts)


def _hive_looks(position: Position) -> Contacts:
    watchers = [alien.square for alien in position.aliens]
    squares = [NOWHERE] * len(position.marines)
    for marine in position.marines:
        on_map = marine.square != NOWHERE
        if marine.cocooned or (
            on_map and is_sensed(position, watchers, marine.square, SCENT_RANGE)
        ):
            squares[marine.number] = marine.square
    return Contacts([], (), squares)


def _marines_look(position: Position, seat: i64) -> Contacts:
    watchers = lookouts(position, seat)
    seen: list[Alien] = []
    blips: list[int] = []
    for alien in by_square(position.aliens):
        if is_public(alien) or is_sensed(position, watchers, alien.square, EARSHOT):
            seen.append(alien.clone())
            seen[-1].waiting = seen[-1].rerouting = False
        elif alien.moved and _is_tracked(position, watchers, alien.square):
            blips.append(alien.square)
    return Contacts(seen, tuple(blips), [NOWHERE] * len(position.marines))


def by_square(aliens: list[Alien]) -> list[Alien]:
    """In reading order, since the order in which they appeared is a secret."""
    ranked = sorted([(alien.square, index) for index, alien in enumerate(aliens)])
    return [aliens[index] for _, index in ranked]


def lookouts(battle: Battle, seat: i64) -> list[int]:
    """The squares of the Marines who see for this seat."""
    marines = [battle.marines[seat]] if battle.variant.per_marine else battle.marines
    return [marine.square for marine in marines if marine.is_active() and battle.is_in_play(marine)]


def is_sensed(battle: Battle, watchers: list[int], square: i64, within: i64) -> bool:
    """Whether any of the watchers sees the square, or is within this range of it."""
    grid = battle.public.grid()
    return any(
        grid.range(watcher, square) <= within or grid.sees(watcher, square) for watcher in watchers
    )


def is_public(alien: Alien) -> bool:
    return alien.victim != NOBODY or alien.is_conspicuous()


def _is_tracked(battle: Battle, watchers: list[int], square: i64) -> bool:
    grid = battle.public.grid()
    return any(grid.range(watcher, square) <= TRACKER_RANGE for watcher in watchers)
