"""The squad freezes when its leader is grabbed (A89-82)."""

from typing import Final

from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Battle

HALTED_TURNS: Final = [3, 1]  # for Apone, and then for Hicks


def note_grab(battle: Battle, marine: Marine) -> None:
    rules, lost = battle.rules, battle.extras.leaders_lost
    if not battle.site().is_reactor or lost == len(HALTED_TURNS):
        return
    if marine.number == [rules.apone, rules.hicks][lost]:
        battle.extras.leaders_lost += 1
        battle.halted_until = max(battle.halted_until, battle.turn + HALTED_TURNS[lost])
        battle.record(Event(Kind.LEADER_LOST, marine.number, number=battle.halted_until))
