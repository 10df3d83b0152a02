"""The Reactor Room's exit is shut until the APC comes (A89-88)."""

from xenogym.envs.aliens1989.model.components import DIE, LAST_TURN
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.position import Battle


def shut_exit(battle: Battle) -> None:
    battle.extras.exit_opens_on = LAST_TURN + 1


def end_turn(battle: Battle) -> None:
    if battle.site().is_reactor and battle.turn == battle.rules.expansion.apc_turn:
        battle.extras.exit_opens_on = battle.turn + 1 + battle.rng.roll(DIE)
        battle.record(Event(Kind.APC_DUE, number=battle.extras.exit_opens_on))
