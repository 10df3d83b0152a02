"""Arithmetic on maps that hold a number for each sector."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

# What is possible never rounds down to impossible.
TINY: Final = 1e-100


def blank(size: i64) -> vec[float]:
    return vec[float]([0.0] * size)


def evenly(size: i64, sectors: list[int], total: float = 1.0) -> vec[float]:
    chances = blank(size)
    for sector in sectors:
        chances[sector] = total / len(sectors)
    return chances


def ones(size: i64, sectors: list[int]) -> vec[float]:
    return evenly(size, sectors, float(len(sectors)))


def product(chances: vec[float], weights: vec[float]) -> vec[float]:
    weighted = blank(len(chances))
    for sector in range(i64(len(chances))):
        weighted[sector] = chances[sector] * weights[sector]
    return weighted


def add_into(totals: vec[float], chances: vec[float], weight: float) -> None:
    if weight > 0.0:
        for sector in range(i64(len(chances))):
            totals[sector] += chances[sector] * weight


def total(chances: vec[float]) -> float:
    found = 0.0
    for chance in chances:
        found += chance
    return found


def total_at(chances: vec[float], sectors: vec[i64]) -> float:
    found = 0.0
    for sector in sectors:
        found += chances[sector]
    return found


def highest_at(chances: vec[float], sectors: vec[i64]) -> float:
    found = 0.0
    for sector in sectors:
        found = max(found, chances[sector])
    return found


def scale(chances: vec[float], factor: float) -> None:
    for sector in range(i64(len(chances))):
        chance = chances[sector]
        if chance > 0.0:
            chances[sector] = max(chance * factor, TINY)


def peak(chances: vec[float]) -> i64:
    best: i64 = 0
    highest = 0.0
    for sector in range(i64(len(chances))):
        if chances[sector] > highest:
            best = sector
            highest = chances[sector]
    return best


def likeliest(chances: vec[float], count: i64) -> list[int]:
    """Up to `count` sectors with a chance above zero, the likeliest first."""
    best = vec[i64]([0] * (count + 1))
    found: i64 = 0
    threshold = 0.0
    for sector in range(i64(len(chances))):
        chance = chances[sector]
        if chance > threshold:
            place = found
            while place > 0 and chances[best[place - 1]] < chance:
                best[place] = best[place - 1]
                place -= 1
            best[place] = sector
            found = min(found + 1, count)
            if found == count:
                threshold = chances[best[count - 1]]
    return [best[place] for place in range(found)]
