"""Cutting up to 120 moves and 24 shots down to those worth weighing."""

from typing import Final

from xenogym.envs.glorious_day.analysis.marine_analysis import Spot, assess
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import Prompt
from xenogym.envs.glorious_day.rules.knowledge import Knowledge

MOST_CHOICES: Final = 80
NEAREST_TARGETS: Final = 6
EACH_WAY_ON: Final = 3  # squares kept for each number of steps gained, or none
EACH_WAY_BACK: Final = 1


def shortlist(known: Knowledge, legal: list[int]) -> list[int]:
    if known.prompt is not Prompt.ACT and known.prompt is not Prompt.MOVE_ON:
        return legal
    others = [
        one for one in legal if not actions.MOVE <= one < actions.FIRE and not _is_far_shot(one)
    ]
    return sorted(others + _best_moves(known))


def _is_far_shot(action: int) -> bool:
    return actions.FIRE <= action < actions.AIM and actions.fired_at(action) >= NEAREST_TARGETS


def _best_moves(known: Knowledge) -> list[int]:
    if not known.paths():
        return []
    assessment, origin = assess(known), known.play.actor().square
    ranked = sorted([(_unease(assessment.spot(square)), square) for square in known.paths()])
    kept: dict[int, int] = {}
    moves = []
    for _, square in ranked:
        spot = assessment.spot(square)
        kept[spot.gain] = kept.get(spot.gain, 0) + 1
        if spot.leaves or kept[spot.gain] <= (EACH_WAY_ON if spot.gain >= 0 else EACH_WAY_BACK):
            moves.append(actions.move_to(origin, square))
    return moves


def _unease(spot: Spot) -> float:
    return 10.0 * float(spot.sentries) + spot.front + 0.5 * spot.apart - 0.5 * spot.support
