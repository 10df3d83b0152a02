"""Turning a network's scores into moves."""

import math
from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.view import View

UNSURE: Final = -1
# BLAS rounds a row's score differently in each batch, though by far less than this share.
ROUNDING: Final = 1e-4


def pick_moves(
    agents: list[Agent],
    views: list[View],
    shortlists: list[list[int]],
    scores: list[float],
    temperature: float,
    greedy: bool,
) -> list[int]:
    """A move for each view, or `UNSURE` where scoring it alone might have given another.

    Only the shortlists that offer a choice have scores.
    """
    rounding = ROUNDING if len(views) > 1 else 0.0
    moves = []
    first: i64 = 0
    for index, shortlist in enumerate(shortlists):
        place: i64 = 0
        if len(shortlist) > 1:
            own = scores[first : first + len(shortlist)]
            first += len(shortlist)
            error = rounding * (1.0 + abs(own[_best(own)]))
            if greedy:
                place = _clear_best(own, error)
            else:
                draw = agents[index].move_rng(views[index]).random()
                place = _sampled(own, temperature, draw, error / temperature)
        moves.append(UNSURE if place == UNSURE else shortlist[place])
    return moves


def _best(scores: list[float]) -> i64:
    best: i64 = 0
    for place in range(1, len(scores)):
        if scores[place] > scores[best]:
            best = place
    return best


def _clear_best(scores: list[float], error: float) -> i64:
    best = _best(scores)
    for place, score in enumerate(scores):
        if place != best and scores[best] - score < error:
            return UNSURE
    return best


def odds_of(scores: list[float], temperature: float) -> list[float]:
    best = scores[_best(scores)]
    return [math.exp((score - best) / temperature) for score in scores]


def _sampled(scores: list[float], temperature: float, draw: float, error: float) -> i64:
    """The place that a draw from 0 to 1 falls on, as in `Rng.weighted`."""
    odds = odds_of(scores, temperature)
    total = 0.0
    for weight in odds:
        total += weight
    if not total > 0.0:
        raise ValueError("a bot's scores are not numbers")
    left = draw * total
    picked: i64 = 0
    for place, weight in enumerate(odds):
        if weight > 0.0:
            picked = place
            left -= weight
            if abs(left) < error * total:
                return UNSURE
            if left < 0.0:
                break
    return picked
