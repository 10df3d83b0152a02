"""What wakes the Queen and her guards (A89-50)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import NEVER
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.aliens1989.rules.position import Position

DOORWAY: Final = 2  # leaving farther than this from where the room was entered is passing through
FREEING_TURNS: Final = 2  # she spends the next turn getting free, and attacks on the one after


def provoke(position: Position, alien: Alien) -> None:
    """It is fired on, or struck."""
    public = position.public
    if not alien.asleep:
        return
    _wake_guards(position)
    if alien.is_queen() and public.lair.queen_free_on == NEVER:
        public.lair.queen_free_on = public.turn + FREEING_TURNS
        position.record(Event(EventKind.QUEEN_ROUSED, number=public.lair.queen_free_on))


def note_step(position: Position, origin: i64, target: i64) -> None:
    public = position.public
    visit, room_at = public.lair.queens_room, public.map().lair.room_at
    leaves = visit is not None and room_at[origin] == visit.room and room_at[target] != visit.room
    if visit is not None and leaves and public.grid().range(visit.doorstep, target) > DOORWAY:
        _wake_guards(position)


def begin_turn(position: Position) -> None:
    public = position.public
    visit, room_at = public.lair.queens_room, public.map().lair.room_at
    if visit is None:
        return
    if any(
        marine.is_active() and room_at[marine.square] == visit.room for marine in position.marines
    ):
        _wake_guards(position)
    queen = position.queen()
    if queen is not None and public.turn == public.lair.queen_free_on:
        queen.asleep = False


def _wake_guards(position: Position) -> None:
    guards = [alien for alien in position.aliens if alien.asleep and not alien.is_queen()]
    for guard in guards:
        guard.asleep = False
    if guards:
        position.record(Event(EventKind.GUARDS_WOKEN))
