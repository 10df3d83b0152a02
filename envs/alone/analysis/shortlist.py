"""The choices that are worth a bot's scoring."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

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
        first, end = _count_below(legal, actions.FIGHT), _count_below(legal, actions.DECLINE)
        kept = MOST_CHOICES - (len(legal) - (end - first))
    else:
        first, end = _count_below(legal, actions.SECTOR), _count_below(legal, actions.TOKEN)
        kept = MOST_SECTORS
    if end - first > kept:
        legal = legal[:first] + _best(analysis, legal[first:end], kept) + legal[end:]
    return legal if len(legal) <= MOST_CHOICES else legal[:MOST_CHOICES]


def _count_below(legal: list[int], action: i64) -> i64:
    count: i64 = len(legal)
    while count and legal[count - 1] >= action:
        count -= 1
    return count


def _best(analysis: Analysis, many: list[int], kept: i64) -> list[int]:
    """So many of these actions as have the most merit, ascending. Ties go to the lower id."""
    if kept <= 0:
        return []
    merits = vec[float]([_merit(analysis, action) for action in many])
    # This holds the highest merits so far, in descending order.
    top = vec[float]([-math.inf] * kept)
    for merit in merits:
        place = kept - 1
        if merit > top[place]:
            while place and merit > top[place - 1]:
                top[place] = top[place - 1]
                place -= 1
            top[place] = merit
    least = top[kept - 1]
    ties: i64 = 0
    for merit in top:
        ties += i64(merit == least)
    best: list[int] = []
    for index in range(len(merits)):
        if merits[index] > least or (merits[index] == least and ties > 0):
            ties -= i64(merits[index] == least)
            best.append(many[index])
    return best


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
        return legal[: _count_below(legal, actions.FACE_DOWN)]
    return shortlist(analysis, legal)


def _merit(analysis: Analysis, action: i64) -> float:
    if isinstance(analysis, EvilAnalysis):
        return analysis.value(action)
    return analysis.kill_chance(action) - float(analysis.range_of(action))
