"""The agents themselves, which hand their seat's knowledge to the rules of thumb."""

from typing import final

from xenogym.agents.scripted.aliens1989 import aliens, crew, duellists, marines, novice
from xenogym.envs.aliens1989.duel.state import DuelState
from xenogym.envs.aliens1989.state import BattleState
from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.view import View


@final
class Novice(Agent):
    def _choose(self, view: View) -> int:
        state, rng = view._state, self.move_rng(view)
        if isinstance(state, BattleState):
            return novice.choose(state.knowledge(view._seat), state._choices(), rng)
        assert isinstance(state, DuelState)
        return duellists.bold(state.duel, rng)


@final
class Scripted(Agent):
    def _choose(self, view: View) -> int:
        state, rng = view._state, self.move_rng(view)
        if isinstance(state, BattleState):
            known = state.knowledge(view._seat)
            if known.is_alien:
                return aliens.choose(known, state._choices(), rng)
            if known.site.is_ship:
                return crew.choose(known, state._choices())
            return marines.choose(known, state._choices(), rng)
        assert isinstance(state, DuelState)
        return duellists.exact(state, rng)
