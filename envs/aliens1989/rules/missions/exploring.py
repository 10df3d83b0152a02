"""What a Marine's step in the lair sets off (A89-49, A89-50, A89-52, A89-58)."""

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import Mission
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.expansion_state import Visit
from xenogym.envs.aliens1989.rules.missions import guards
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position


def is_unexplored(battle: Battle, square: i64) -> bool:
    room = battle.public.map().lair.room_at[square]
    return room > 0 and not any(visit.room == room for visit in battle.public.lair.visits)


def note_step(position: Position, marine: Marine, origin: i64) -> None:
    public = position.public
    if is_unexplored(position, marine.square):
        room = public.map().lair.room_at[marine.square]
        public.lair.visits += (Visit(room, public.turn, origin),)
        position.record(Event(EventKind.ROOM_ENTERED, marine.number, origin, which=room))
    guards.note_step(position, origin, marine.square)
    for captive in position.marines:
        if captive.cocooned and public.grid().touches(marine.square, captive.square):
            _reach(position, captive)


def _reach(position: Position, captive: Marine) -> None:
    public = position.public
    if public.mission() is Mission.RESCUE and not captive.cut_loose:
        captive.cut_loose = True
        position.record(Event(EventKind.CUT_LOOSE, captive.number))
    elif public.mission() is Mission.ASSAULT and not public.lair.reached_captives:
        public.lair.reached_captives = True
        position.record(Event(EventKind.CAPTIVES_REACHED))
