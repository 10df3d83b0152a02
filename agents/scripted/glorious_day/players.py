"""The agents themselves, which hand their seat's analysis to the rules of thumb."""

from typing import final

from xenogym.agents.scripted.glorious_day import aliens, marines, novice
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.scripted_agent import ScriptedAgent
from xenogym.envs.glorious_day.analysis.analysis import Analysis


@final
class Novice(ScriptedAgent[Analysis]):
    def choose(self, analysis: Analysis, legal: list[int], rng: Rng) -> int:
        return novice.choose(analysis.known, legal, rng)


@final
class Scripted(ScriptedAgent[Analysis]):
    def uses_shortlist(self) -> bool:
        return True

    def choose(self, analysis: Analysis, legal: list[int], rng: Rng) -> int:
        if analysis.known.is_hive:
            return aliens.choose(analysis, legal)
        return marines.choose(analysis, legal, rng)
