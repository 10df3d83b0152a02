"""What a Marine's step in the lair sets off (A89-49, A89-50, A89-52, A89-58)."""

from xenogym.envs.aliens1989.model.components import Mission
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.expansion_state import Visit
from xenogym.envs.aliens1989.rules.missions import guards
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Battle


def is_unexplored(battle: Battle, square: int) -> bool:
    room = battle.site().lair.room_at[square]
    return room > 0 and not any(visit.room == room for visit in battle.lair.visits)


def note_step(battle: Battle, marine: Marine, origin: int) -> None:
    if is_unexplored(battle, marine.square):
        room = battle.site().lair.room_at[marine.square]
        battle.lair.visits += (Visit(room, battle.turn, origin),)
        battle.record(Event(Kind.ROOM_ENTERED, marine.number, origin, room))
    guards.note_step(battle, origin, marine.square)
    for captive in battle.marines:
        if captive.cocooned and battle.grid().touches(marine.square, captive.square):
            _reach(battle, captive)


def _reach(battle: Battle, captive: Marine) -> None:
    if battle.mission() is Mission.RESCUE and not captive.cut_loose:
        captive.cut_loose = True
        battle.record(Event(Kind.CUT_LOOSE, captive.number))
    elif battle.mission() is Mission.ASSAULT and not battle.lair.reached_captives:
        battle.lair.reached_captives = True
        battle.record(Event(Kind.CAPTIVES_REACHED))
