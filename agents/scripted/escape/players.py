"""The agents themselves, which hand their seat's knowledge to the rules of thumb."""

from typing import cast, final

from xenogym.agents.scripted.escape import aliens, marines, novice
from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.view import View
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.state import EscapeState


def _knowledge(view: View) -> Knowledge:
    return cast(EscapeState, view._state).knowledge(view._seat)


@final
class Novice(Agent):
    def _choose(self, view: View) -> int:
        known, legal = _knowledge(view), view._state._choices()
        return novice.choose(known, legal, self.move_rng(view), self.game_rng(view))


@final
class Scripted(Agent):
    def _choose(self, view: View) -> int:
        known, legal = _knowledge(view), view._state._choices()
        if known.me.human:
            return marines.choose(known, legal, self.move_rng(view), self.game_rng(view))
        return aliens.choose(known, legal, self.move_rng(view))
