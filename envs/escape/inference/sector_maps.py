"""Arithmetic on plain maps, which hold a number for every sector.

Hot loops, here and elsewhere in this layer, index by unsigned numbers and begin by asserting that
their maps are not empty. The C compiler can then drop its branches for negative indices.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u16

from xenogym.envs.escape.model.zone_map import MAX_SIDE

# What is possible never rounds down to impossible.
TINY: Final = 1e-100

# Slicing these is much quicker than filling a new vec.
NO_CHANCES: Final = vec[float]([0.0] * MAX_SIDE**2)
NO_SECTORS: Final = vec[u16]([0] * MAX_SIDE**2)


def blank(size: i64) -> vec[float]:
    return NO_CHANCES[:size]


def wipe(chances: vec[float], start: i64, stop: i64) -> None:
    """With the range checked first, the C compiler turns this loop into one call of `memset`."""
    assert start >= 0 and stop <= len(chances)
    for sector in range(start, stop):
        chances[sector] = 0.0


def evenly(size: i64, sectors: list[int], total: float = 1.0) -> vec[float]:
    chances = blank(size)
    for sector in sectors:
        chances[sector] = total / float(len(sectors))
    return chances


def ones(size: i64, sectors: list[int]) -> vec[float]:
    return evenly(size, sectors, float(len(sectors)))


def product(chances: vec[float], weights: vec[float]) -> vec[float]:
    weighted = chances[:]
    for sector in range(len(chances)):
        weighted[sector] *= weights[sector]
    return weighted


def add_into(totals: vec[float], chances: vec[float], weight: float) -> None:
    if weight > 0.0:
        for sector in range(len(chances)):
            totals[sector] += chances[sector] * weight


def scale(chances: vec[float], factor: float) -> None:
    for sector, chance in enumerate(chances):
        if chance > 0.0:
            chances[sector] = max(chance * factor, TINY)


def total(chances: vec[float]) -> float:
    found = 0.0
    for chance in chances:
        found += chance
    return found


def total_at(chances: vec[float], sectors: vec[u16]) -> float:
    assert len(chances) > 0
    found = 0.0
    for sector in sectors:
        found += chances[i64(sector)]
    return found


def total_and_highest_at(chances: vec[float], sectors: vec[u16]) -> tuple[float, float]:
    assert len(chances) > 0
    found = highest = 0.0
    for sector in sectors:
        chance = chances[i64(sector)]
        found += chance
        highest = max(highest, chance)
    return found, highest
