"""The choices that are worth a bot's scoring."""

from typing import Final

from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.model import actions

MOST_CHOICES: Final = 32
MOST_SECTORS: Final = 12


def shortlist(analysis: Analysis, legal: list[int]) -> list[int]:
    """The Hero's likeliest kills and Evil's best sectors, with everything else."""
    if len(legal) <= MOST_SECTORS:
        return legal
    if isinstance(analysis, HeroAnalysis):
        many = [action for action in legal if actions.FIGHT <= action < actions.DECLINE]
        kept = MOST_CHOICES - (len(legal) - len(many))
    else:
        many = [action for action in legal if actions.SECTOR <= action < actions.TOKEN]
        kept = MOST_SECTORS
    if len(many) <= kept:
        return legal[:MOST_CHOICES]
    ranked = sorted([(-_merit(analysis, action), action) for action in many])
    dropped = [action for _, action in ranked[max(kept, 0) :]]
    return [action for action in legal if action not in dropped][:MOST_CHOICES]


def _merit(analysis: Analysis, action: int) -> float:
    if isinstance(analysis, EvilAnalysis):
        return analysis.value(action)
    return analysis.kill_chance(action) - float(analysis.range_of(action))
