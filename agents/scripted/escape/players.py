"""The agents themselves, which hand their seat's analysis to the rules of thumb."""

from typing import final

from xenogym.agents.scripted.escape import aliens, marines, novice
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.scripted_agent import ScriptedAgent
from xenogym.envs.escape.analysis.analysis import Analysis


@final
class Novice(ScriptedAgent[Analysis]):
    def choose(self, analysis: Analysis, legal: list[int], rng: Rng) -> int:
        return novice.choose(analysis, legal, rng, self.plan_rng(analysis.known.seat))


@final
class Scripted(ScriptedAgent[Analysis]):
    def choose(self, analysis: Analysis, legal: list[int], rng: Rng) -> int:
        if analysis.known.me.human:
            return marines.choose(analysis, legal, rng, self.plan_rng(analysis.known.seat))
        return aliens.choose(analysis, legal, rng)
