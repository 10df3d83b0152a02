"""The choices that are worth a bot's scoring."""

from typing import Final

from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.analysis.card_values import charge_value
from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import ON_TURN_END
from xenogym.envs.alone.rules.steps import Prompt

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


def under_rules_1(analysis: Analysis, legal: list[int]) -> list[int]:
    """What a bot of version 1 of the rules can judge, or one answer if they never asked this."""
    question, items = analysis.known.question, analysis.known.variant.items
    if question.prompt is Prompt.AIM:
        return [actions.AIM]  # It chose the Fight by the features of the nearest.
    if question.prompt is Prompt.SPARE_CHARGE:
        return [max([(charge_value(items[item - actions.ITEM]), item) for item in legal])[1]]
    if question.prompt is Prompt.PULL:
        return [max([(_merit(analysis, token), token) for token in legal])[1]]
    if question.prompt is Prompt.REACTION and question.timing != ON_TURN_END:
        return [action for action in legal if action < actions.FACE_DOWN]
    return shortlist(analysis, legal)


def _merit(analysis: Analysis, action: int) -> float:
    if isinstance(analysis, EvilAnalysis):
        return analysis.value(action)
    return analysis.kill_chance(action) - float(analysis.range_of(action))
