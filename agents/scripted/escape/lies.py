"""Choosing a false noise."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.model.actions import SECTOR

CANDIDATES: Final = 24
FAR_ENOUGH: Final = 6
DISTANCE_WEIGHT: Final = 7.0
PLAUSIBILITY_WEIGHT: Final = 0.7
BY_DISTANCE: Final = vec[float](
    [math.pow(steps, DISTANCE_WEIGHT) for steps in range(FAR_ENOUGH + 1)]
)


def lie(analysis: Analysis, rng: Rng) -> int:
    """Name a sector that fits all we have said so far, and lies well away from the truth.

    Each lie raises the belief along its own path, so the next one continues that path.
    """
    known = analysis.known
    steps = known.zone.near_steps(known.me.sector)
    believed = analysis.beliefs().own_on_dangerous().in_role(known.me.human)
    candidates = believed.likeliest(CANDIDATES)
    weights = [
        math.pow(chance, PLAUSIBILITY_WEIGHT)
        * BY_DISTANCE[min(i64(steps[i64(sector)]), FAR_ENOUGH)]
        for sector, chance in zip(candidates.sectors, candidates.chances)
    ]
    if not any(weight > 0.0 for weight in weights):
        return rng.choice(known.variant.tables.noise_actions)
    return SECTOR + int(candidates.sectors[rng.weighted(weights)])
