"""The legal actions that are worth a network's while."""

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.analysis.marine_analysis import BLAST_CAUTION
from xenogym.envs.aliens1989.analysis.picks import best_pick
from xenogym.envs.aliens1989.model.actions import (
    ELSEWHERE,
    FIRE,
    LAUNCH,
    MELEE,
    MELEE_HERE,
    MOST_CHOICES,
    PASS_BODY,
)
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.core.engine.sentinels import NOBODY


def shortlist(legal: list[int]) -> list[int]:
    """If the options offer more than a network scores, leave out the farthest shots."""
    if len(legal) <= MOST_CHOICES:
        return legal
    farthest = [action for action in legal if FIRE <= action < LAUNCH][MOST_CHOICES - len(legal) :]
    return [action for action in legal if action not in farthest]


def under_first_rules(analysis: Analysis, listed: list[int]) -> list[int]:
    """The part of a shortlist that a bot which was trained under rules version 1 can judge."""
    known = analysis.known
    if known.is_following_up() or known.prompt is Prompt.AREA:
        return [best_pick(analysis, listed, BLAST_CAUTION)]
    if not any(_is_new(known, action) for action in listed):
        return listed
    return [action for action in listed if not _is_new(known, action)]


def _is_new(known: Knowledge, action: i64) -> bool:
    if known.prompt is not Prompt.ACT:
        return known.prompt is Prompt.SQUARE and action == ELSEWHERE
    if action == PASS_BODY:
        return known.acting_marine().carrying == NOBODY
    return known.map.is_ship and MELEE <= action < MELEE_HERE
