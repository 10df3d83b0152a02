"""The agents themselves, which hand their seat's knowledge to the rules of thumb."""

from typing import cast, final

from xenogym.agents.scripted.glorious_day import aliens, marines, novice
from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.view import View
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.state import GloriousDayState


def _knowledge(view: View) -> Knowledge:
    return cast(GloriousDayState, view._state).knowledge(view._seat)


@final
class Novice(Agent):
    def _choose(self, view: View) -> int:
        return novice.choose(_knowledge(view), view._state._choices(), self.move_rng(view))


@final
class Scripted(Agent):
    def _choose(self, view: View) -> int:
        known, moves = _knowledge(view), view._state._shortlist()
        if known.is_hive:
            return aliens.choose(known, moves)
        return marines.choose(known, moves, self.move_rng(view))
