"""Ratings from one logistic fit of every marine agent against every alien agent."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

ELO = 400 / math.log(10)
RESAMPLES = 1000
PRIOR_GAMES = 1.0  # a drawn game in each cell, so that an agent that never wins is still rated
RIDGE = 1e-6
NEWTON_STEPS = 100

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Rating:
    """In Elo points above the side's anchor: 400 more multiplies the odds of winning by 10."""

    value: float
    interval: tuple[float, float]

    def to_dict(self) -> dict[str, Any]:
        return {"rating": self.value, "interval": list(self.interval)}


def fit_ratings(
    pairs: list[tuple[str, str]], games: Array, scores: Array, anchors: tuple[str, str], seed: int
) -> tuple[dict[str, Rating], dict[str, Rating]]:
    """Rate the first and the second of each pair, from the first's score in each block of games.

    The (Bayesian) bootstrap weighs each block alike for every pair, since all played its seeds.
    """
    names = [(index, name) for index in (0, 1) for name in dict.fromkeys(p[index] for p in pairs)]
    design = np.array([[(1, -1)[side] * (p[side] == name) for side, name in names] for p in pairs])
    blocks = len(games)
    rng = np.random.default_rng(seed)
    weights = np.vstack([np.ones(blocks), rng.exponential(size=(RESAMPLES, blocks))])
    # The extra game is drawn too, or an agent that never wins would seem to be known exactly.
    extras = np.full((RESAMPLES + 1, 2, len(pairs)), PRIOR_GAMES / 2)
    extras[1:] = rng.gamma(PRIOR_GAMES / 2, size=extras[1:].shape)
    strengths = np.array(
        [
            _fit(design, weight @ games + won + lost, scores @ weight + won)
            for weight, (won, lost) in zip(weights, extras)
        ]
    )
    found: tuple[dict[str, Rating], dict[str, Rating]] = {}, {}
    for column, (side, name) in enumerate(names):
        above = ELO * (strengths[:, column] - strengths[:, names.index((side, anchors[side]))])
        low, high = np.percentile(above[1:], [2.5, 97.5]).round(1).tolist()
        value = round(float(above[0]), 1)
        found[side][name] = Rating(value, (min(low, value), max(high, value)))
    return found


def _fit(design: NDArray[Any], games: Array, scores: Array) -> Array:
    """Newton's method, with steps cut short so that a lopsided table cannot throw it off."""
    strengths = np.zeros(design.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-design @ strengths))
        slope = design.T @ (scores - games * chances) - RIDGE * strengths
        curve = (design.T * (games * chances * (1 - chances))) @ design
        step = np.linalg.solve(curve + RIDGE * np.eye(len(slope)), slope)
        largest = float(np.abs(design @ step).max())
        strengths += step / max(largest, 1.0)
        if largest < 1e-7:
            break
    return strengths
