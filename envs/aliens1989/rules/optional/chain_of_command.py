"""The squad freezes when its leader is grabbed (A89-82)."""

from typing import Final

from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position

HALTED_TURNS: Final = [3, 1]  # for Apone, and then for Hicks


def note_grab(position: Position, marine: Marine) -> None:
    public = position.public
    variant, lost = position.variant, public.extras.leaders_lost
    if not public.map().is_reactor or lost == len(HALTED_TURNS):
        return
    if marine.number == [variant.apone, variant.hicks][lost]:
        public.extras.leaders_lost += 1
        public.halted_until = max(public.halted_until, public.turn + HALTED_TURNS[lost])
        position.record(Event(EventKind.LEADER_LOST, marine.number, number=public.halted_until))
