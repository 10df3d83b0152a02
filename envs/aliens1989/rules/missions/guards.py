"""What wakes the Queen and her guards (A89-50)."""

from typing import Final

from xenogym.envs.aliens1989.model.components import NEVER
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.aliens1989.rules.position import Battle

DOORWAY: Final = 2  # leaving farther than this from where the room was entered is passing through
FREEING_TURNS: Final = 2  # she spends the next turn getting free, and attacks on the one after


def provoke(battle: Battle, alien: Alien) -> None:
    """It is fired on, or struck."""
    if not alien.asleep:
        return
    _wake_guards(battle)
    if alien.is_queen() and battle.lair.queen_free_on == NEVER:
        battle.lair.queen_free_on = battle.turn + FREEING_TURNS
        battle.record(Event(Kind.QUEEN_ROUSED, number=battle.lair.queen_free_on))


def note_step(battle: Battle, origin: int, target: int) -> None:
    visit, room_at = battle.lair.queens_room, battle.site().lair.room_at
    leaves = visit is not None and room_at[origin] == visit.room and room_at[target] != visit.room
    if visit is not None and leaves and battle.grid().range(visit.doorstep, target) > DOORWAY:
        _wake_guards(battle)


def begin_turn(battle: Battle) -> None:
    visit, room_at = battle.lair.queens_room, battle.site().lair.room_at
    if visit is None:
        return
    if any(one.is_active() and room_at[one.square] == visit.room for one in battle.marines):
        _wake_guards(battle)
    queen = battle.queen()
    if queen is not None and battle.turn == battle.lair.queen_free_on:
        queen.asleep = False


def _wake_guards(battle: Battle) -> None:
    guards = [alien for alien in battle.aliens if alien.asleep and not alien.is_queen()]
    for guard in guards:
        guard.asleep = False
    if guards:
        battle.record(Event(Kind.GUARDS_WOKEN))
