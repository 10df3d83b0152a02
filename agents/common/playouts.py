"""Playing many imagined games on, for a search."""

from typing import final

from mypy_extensions import i64

from xenogym.envs.adapters.stepping.game_runner import Waiting, apply_for
from xenogym.envs.core.engine import internals
from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.state import State


@final
class Playout:
    """If there are `judges`, it goes past its depth until one of those seats has a choice."""

    def __init__(
        self, state: State, players: list[Agent], depth: int | None, judges: list[int]
    ) -> None:
        self.state = state
        self._players = players
        self._groups = [player.batch_group() for player in players]
        self._moves_left: i64 = -1 if depth is None else depth
        self._judges = judges

    def play_on(self, waiting: Waiting) -> bool:
        """Play to the end or the depth, unless a move is put off to `waiting`. Say if one was."""
        state = self.state
        while not state.over:
            has_choice = len(internals.choices(state)) > 1
            if self._moves_left != 0:
                self._moves_left -= 1
            elif not self._judges or (has_choice and state.to_move in self._judges):
                break
            player, group = self._players[state.to_move], self._groups[state.to_move]
            if group is not None and has_choice:
                waiting.add(group, player, state, None)
                return True
            apply_for(player, state, player.act(state.view(state.to_move)))
        return False

    def value(self, seat: i64) -> float:
        return self.state.returns()[seat] if self.state.over else self.state.potential(seat)


def play_out(playouts: list[Playout]) -> None:
    """Go on in step, so that a network can decide for many playouts at once."""
    waiting = Waiting()
    while playouts := [playout for playout in playouts if playout.play_on(waiting)]:
        waiting.play()
