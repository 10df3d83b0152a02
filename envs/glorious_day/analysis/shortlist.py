"""Cutting up to 120 moves and 24 shots down to those worth weighing."""

from typing import Final

from xenogym.envs.glorious_day.analysis.advice import usual_answer
from xenogym.envs.glorious_day.analysis.analysis import Analysis
from xenogym.envs.glorious_day.analysis.marine_analysis import Spot
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import Prompt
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
    kept = [action for action in legal if not actions.is_move(action) and not _is_far_shot(action)]
    return sorted(kept + _best_moves(analysis))


def for_first_rules(known: Knowledge, choices: list[int]) -> list[int]:
    """What a bot that was trained under version 1 of the rules can judge."""
    usual = usual_answer(known)
    if usual in choices:
        return [usual]
    if not known.public.turn.is_defending():
        return choices
    cards = known.variant.cards
    return [
        action
        for action in choices
        if not (actions.is_card(action) and cards[actions.card_of(action)].abilities.free)
    ]


def _is_far_shot(action: int) -> bool:
    return actions.is_shot(action) and actions.fired_at(action) >= NEAREST_TARGETS


def _best_moves(analysis: Analysis) -> list[int]:
    """The safest few for each number of steps gained, and any that leaves."""
    if not analysis.known.paths:
        return []
    actor = analysis.actor()
    ranked = sorted([(_risk(actor.spot(square)), square) for square in analysis.known.paths])
    ranks: dict[int, int] = {}
    moves = []
    for _, square in ranked:
        spot = actor.spot(square)
        rank = ranks[spot.gain] = ranks.get(spot.gain, 0) + 1
        if spot.leaves or rank <= (EACH_WAY_ON if spot.gain >= 0 else EACH_WAY_BACK):
            moves.append(actions.move_to(actor.character.square, square))
    return moves


def _risk(spot: Spot) -> float:
    return 10.0 * float(spot.sentries) + spot.front + 0.5 * spot.apart - 0.5 * spot.support
