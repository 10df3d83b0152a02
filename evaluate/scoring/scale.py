"""Turning wins into a score with its 95% interval."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np

from xenogym.evaluate.scoring.standard_set import BLOCKS, Wins


@dataclass(frozen=True)
class Score:
    """A place on the scale where `random` is 0 and `trained_v1` is 100.

    Example:
        unseen = xenogym.evaluate.score("xcom", "marines", "scripted").unseen
        print(unseen.score, unseen.interval)
    """

    score: float
    interval: tuple[float, float]
    """The 95% interval of `score`."""


class Played(NamedTuple):
    """What an agent and the two anchors won in the same games."""

    games: int
    agent: Wins
    floor: Wins
    par: Wins


def on_the_scale(rows: Sequence[Played]) -> Score:
    """The agent's mean gain over `random`, as a percentage of that of `trained_v1`.

    The interval is Fieller's for a ratio of paired means, so it allows for the anchors' luck too.
    """
    from scipy.special import stdtrit  # slow to import

    rates = [np.array([row.agent, row.floor, row.par]) * BLOCKS / row.games for row in rows]
    agent, floor, par = np.mean(rates, axis=0)
    gain, gap = float(np.mean(agent - floor)), float(np.mean(par - floor))
    errors = np.cov(agent - floor, par - floor) / BLOCKS
    # Blocks that all agree prove less than certainty, so allow for one game that might not.
    errors[0, 0] += (len(rows) * min(row.games for row in rows)) ** -2
    (of_gain, shared), (_, of_gap) = (errors * stdtrit(BLOCKS - 1, 0.975) ** 2).tolist()
    # The ends are the ratios r at which `gain - r * gap` is just significant: a quadratic's roots.
    square, middle, constant = gap**2 - of_gap, gain * gap - shared, gain**2 - of_gain
    half = math.sqrt(middle**2 - square * constant)
    return Score(
        100 * (gain / gap), (100 * (middle - half) / square, 100 * (middle + half) / square)
    )


def mean_of(scores: Sequence[Score]) -> Score:
    """The scores are from separate games, so their margins add as squares."""
    mean = fmean(one.score for one in scores)
    below = math.hypot(*(one.score - one.interval[0] for one in scores)) / len(scores)
    above = math.hypot(*(one.interval[1] - one.score for one in scores)) / len(scores)
    return Score(mean, (mean - below, mean + above))
