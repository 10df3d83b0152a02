"""The two agents, each of which plays any of the four roles or the invader."""

from typing import final

from xenogym.agents.scripted.xcom import aliens, marines, novice
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.scripted_agent import ScriptedAgent
from xenogym.envs.xcom.analysis.analysis import Analysis


@final
class Novice(ScriptedAgent[Analysis]):
    def choose(self, analysis: Analysis, legal: list[int], rng: Rng) -> int:
        return novice.choose(analysis.known, legal, rng)


@final
class Scripted(ScriptedAgent[Analysis]):
    def choose(self, analysis: Analysis, legal: list[int], rng: Rng) -> int:
        if analysis.known.is_invader:
            return aliens.choose(analysis, legal)
        return marines.choose(analysis, legal)
