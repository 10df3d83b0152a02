"""The agents themselves, which hand their seat's knowledge to the rules of thumb."""

from typing import cast, final

from xenogym.agents.scripted.alone import aliens, marines, novice
from xenogym.envs.alone.state import AloneState
from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.view import View


@final
class Novice(Agent):
    def _choose(self, view: View) -> int:
        known = cast(AloneState, view._state).knowledge(view._seat)
        play = novice.as_hero if known.is_hero else novice.as_evil
        return play(known, view._state._choices(), self.move_rng(view))


@final
class Scripted(Agent):
    def _choose(self, view: View) -> int:
        known = cast(AloneState, view._state).knowledge(view._seat)
        score = marines.score if known.is_hero else aliens.score
        rng, best, chosen = self.move_rng(view), 0.0, -1
        for action in view._state._shortlist():
            own = score(known, action) + 1e-6 * rng.random()  # to break ties
            if chosen < 0 or own > best:
                best, chosen = own, action
        return chosen
