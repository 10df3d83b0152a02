"""The Reactor Room's exit is shut until the APC comes (A89-88)."""

from xenogym.envs.aliens1989.model.components import DIE, LAST_TURN
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.position import Position


def shut_exit(position: Position) -> None:
    position.public.extras.exit_opens_on = LAST_TURN + 1


def end_turn(position: Position) -> None:
    public = position.public
    if public.map().is_reactor and public.turn == position.variant.expansion.apc_turn:
        public.extras.exit_opens_on = public.turn + 1 + position.rng.roll(DIE, "APC")
        position.record(Event(EventKind.APC_DUE, number=public.extras.exit_opens_on))
