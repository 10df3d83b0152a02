"""Choosing a false noise."""

import math
from typing import Final

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.inference.distribution import Distribution
from xenogym.envs.escape.model.actions import SECTOR

CANDIDATES: Final = 24
FAR_ENOUGH: Final = 6
DISTANCE_WEIGHT: Final = 7.0
PLAUSIBILITY_WEIGHT: Final = 0.7


def lie(analysis: Analysis, believed: Distribution, rng: Rng) -> int:
    """Name a sector that fits all we have said so far, and lies well away from the truth.

    Each lie raises the belief along its own path, so the next one continues that path.
    """
    known = analysis.known
    zone, here = known.zone, known.me.sector
    steps = zone.steps_from(here)
    sectors = believed.weighed(analysis.model.dangerous).likeliest(CANDIDATES)
    weights = [
        math.pow(believed[sector], PLAUSIBILITY_WEIGHT)
        * math.pow(float(min(steps[sector], FAR_ENOUGH)), DISTANCE_WEIGHT)
        for sector in sectors
    ]
    if not any(weight > 0.0 for weight in weights):
        return rng.choice(known.variant.tables.noise_actions)
    return SECTOR + sectors[rng.weighted(weights)]
