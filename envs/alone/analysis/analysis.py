"""What is worked out for one decision. Each side has a type of its own, as for knowledge."""

from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.inference.room_beliefs import BeliefCache
from xenogym.envs.alone.rules.knowledge import HeroKnowledge, Knowledge

Analysis = HeroAnalysis | EvilAnalysis


def analyse(known: Knowledge, cache: BeliefCache) -> Analysis:
    """`cache` keeps the Hero's beliefs from one decision of a game to the next."""
    return HeroAnalysis(known, cache) if isinstance(known, HeroKnowledge) else EvilAnalysis(known)
