"""Scores over seeds, as Agarwal et al. (2021) advise for the few runs that one can afford."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

RESAMPLES = 2000


class Estimate(NamedTuple):
    """Each is a number, or a list of them for a curve."""

    value: Any
    low: Any
    high: Any


def interquartile_mean(strata: list[ArrayLike]) -> Estimate:
    """Of all the runs, with a 95% interval from resampling the seeds within each stratum.

    The last axis of each stratum is its seeds. Where one has a single seed, there is no interval.
    """
    from scipy import stats  # slow to import

    def middle(*parts: Any, axis: int = -1) -> Any:
        return stats.trim_mean(np.concatenate(parts, axis), 0.25, axis)

    samples = [np.asarray(stratum, float) for stratum in strata]
    value = middle(*samples).tolist()
    if min(sample.shape[-1] for sample in samples) < 2:
        return Estimate(value, None, None)
    settings: Any = {"method": "percentile", "n_resamples": RESAMPLES, "random_state": 0}
    low, high = stats.bootstrap(samples, middle, axis=-1, **settings).confidence_interval
    return Estimate(value, low.tolist(), high.tolist())
