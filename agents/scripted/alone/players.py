"""The agents themselves, which hand their seat's analysis to its side's rules of thumb."""

from typing import Final, final

from mypy_extensions import i64

from xenogym.agents.scripted.alone import aliens, marines, novice
from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.parts.scripted_agent import ScriptedAgent

TIE_BREAK: Final = 1e-6


@final
class Novice(ScriptedAgent[Analysis]):
    def choose(self, analysis: Analysis, legal: list[int], rng: Rng) -> int:
        if isinstance(analysis, HeroAnalysis):
            return novice.as_hero(analysis, legal, rng)
        return novice.as_evil(analysis.known, legal, rng)


@final
class Scripted(ScriptedAgent[Analysis]):
    def uses_shortlist(self) -> bool:
        return True

    def choose(self, analysis: Analysis, legal: list[int], rng: Rng) -> int:
        best, chosen = 0.0, NONE
        for action in legal:
            score = _score(analysis, action) + TIE_BREAK * rng.random()
            if chosen == NONE or score > best:
                best, chosen = score, action
        return chosen


def _score(analysis: Analysis, action: i64) -> float:
    if isinstance(analysis, HeroAnalysis):
        return marines.score(analysis, action)
    return aliens.score(analysis, action)
