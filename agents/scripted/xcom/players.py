"""The two agents, which read the game only through their seat's knowledge."""

from typing import cast, final

from xenogym.agents.scripted.xcom import aliens, marines, novice
from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.view import View
from xenogym.envs.xcom.state import XcomState


@final
class Novice(Agent):
    def _choose(self, view: View) -> int:
        state = cast(XcomState, view._state)
        return novice.choose(state.knowledge(view._seat), state._choices(), self.move_rng(view))


@final
class Scripted(Agent):
    def _choose(self, view: View) -> int:
        state = cast(XcomState, view._state)
        known = state.knowledge(view._seat)
        if known.is_invader:
            return aliens.choose(known, state._choices())
        return marines.choose(known, state._choices())
