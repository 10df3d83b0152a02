"""The agents themselves, which pass each decision to the rules of thumb for that side and map."""

from typing import final

from xenogym.agents.scripted.aliens1989 import aliens, crew, duellists, marines, novice
from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.duel.analysis.analysis import Analysis as DuelAnalysis
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.scripted_agent import ScriptedAgent


@final
class Novice(ScriptedAgent[Analysis | DuelAnalysis]):
    def choose(self, analysis: Analysis | DuelAnalysis, legal: list[int], rng: Rng) -> int:
        if isinstance(analysis, DuelAnalysis):
            return duellists.bold(analysis.known, legal, rng)
        return novice.choose(analysis, legal, rng)


@final
class Scripted(ScriptedAgent[Analysis | DuelAnalysis]):
    def choose(self, analysis: Analysis | DuelAnalysis, legal: list[int], rng: Rng) -> int:
        if isinstance(analysis, DuelAnalysis):
            return duellists.exact(analysis, legal, rng)
        if analysis.known.is_alien:
            return aliens.choose(analysis.known, legal, rng)
        if analysis.known.map.is_ship:
            return crew.choose(analysis, legal)
        return marines.choose(analysis, legal, rng)
