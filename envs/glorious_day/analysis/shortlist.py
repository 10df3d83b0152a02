"""Cutting up to 120 moves and 24 shots down to those worth weighing."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.glorious_day.analysis.advice import usual_answer
from xenogym.envs.glorious_day.analysis.analysis import Analysis
from xenogym.envs.glorious_day.analysis.marine_analysis import Spot
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import MOST_SPEED, Prompt
from xenogym.envs.glorious_day.model.paths import move_of
from xenogym.envs.glorious_day.rules.knowledge import Knowledge

MOST_CHOICES: Final = 80
NEAREST_TARGETS: Final = 6
EACH_WAY_ON: Final = 3  # squares kept for each number of steps gained, or none
EACH_WAY_BACK: Final = 1


def shortlist(analysis: Analysis, legal: list[int]) -> list[int]:
    if analysis.known.prompt is Prompt.GUN_SQUARE:
        return legal[:MOST_CHOICES]  # These are the nearest to the start.
    if not analysis.known.is_acting:
        return legal
    # The legal actions are the pass, a move for each path, and then the rest.
    moves = len(analysis.known.paths)
    kept: list[int] = [actions.PASS]
    if moves:
        _add_best_moves(kept, analysis.known.paths, analysis.actor().spots)
    for index in range(1 + moves, len(legal)):
        if not _is_far_shot(legal[index]):
            kept.append(legal[index])
    return kept


def for_first_rules(known: Knowledge, choices: list[int]) -> list[int]:
    """What a bot that was trained under version 1 of the rules can judge."""
    usual = usual_answer(known)
    if usual != NONE and usual in choices:
        return [usual]
    if not known.public.turn.is_defending():
        return choices
    cards = known.variant.cards
    return [
        action
        for action in choices
        if not (actions.is_card(action) and cards[actions.card_of(action)].abilities.free)
    ]


def _is_far_shot(action: i64) -> bool:
    return actions.is_shot(action) and actions.fired_at(action) >= NEAREST_TARGETS


def _add_best_moves(kept: list[int], paths: vec[i64], spots: vec[Spot]) -> None:
    """The safest few for each number of steps gained, and any that leaves."""
    risks = vec[float]([_risk(spot) for spot in spots])
    # For each gain, the indices of the safest squares so far, the safest first
    safest = vec[i64]([NONE] * ((2 * MOST_SPEED + 1) * EACH_WAY_ON))
    for index in range(len(paths)):
        _rank(safest, risks, index, spots[index].gain)
    is_kept = vec[bool]([spot.leaves for spot in spots])
    for index in safest:
        if index != NONE:
            is_kept[index] = True
    for index in range(len(paths)):
        if is_kept[index]:
            kept.append(move_of(paths[index]))


def _rank(safest: vec[i64], risks: vec[float], index: i64, gain: i64) -> None:
    """Put a square among the safest for its gain, if it belongs there. Ties go to the earlier."""
    first = (gain + MOST_SPEED) * EACH_WAY_ON
    last = first + (EACH_WAY_ON if gain >= 0 else EACH_WAY_BACK) - 1
    place = last
    while place >= first and (safest[place] == NONE or risks[index] < risks[safest[place]]):
        if place < last:
            safest[place + 1] = safest[place]
        safest[place] = index
        place -= 1


def _risk(spot: Spot) -> float:
    return 10.0 * float(spot.sentries) + spot.front + 0.5 * spot.apart - 0.5 * spot.support
