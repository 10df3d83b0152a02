"""Chances as observations show them: square roots, which keep small chances apart."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u16

from xenogym.envs.core.engine.layout import FULL
from xenogym.envs.escape.model.zone_map import MAX_SIDE

UNOBSERVABLE: Final = 3e-6  # The root of a chance below this rounds to a byte of 0.

_NO_BYTES: Final = bytearray(MAX_SIDE**2)


def root_byte(chance: float) -> int:
    return int(math.sqrt(min(chance, 1.0)) * FULL + 0.5)


def plane_of_list(size: i64, sectors: vec[u16], chances: vec[float]) -> bytearray:
    """A byte for every sector, from the chances of these. With none, it is empty."""
    plane = _NO_BYTES[: size if len(chances) else 0]
    for sector, chance in zip(sectors, chances):
        if chance > UNOBSERVABLE:
            plane[i64(sector)] = root_byte(chance)
    return plane


def plane_of_map(chances: vec[float], start: i64, stop: i64) -> bytearray:
    """The same for a plain map that has nothing outside `range(start, stop)`."""
    plane = _NO_BYTES[: len(chances)]
    assert start >= 0 and stop <= len(chances)
    for sector in range(start, stop):
        if chances[sector] > UNOBSERVABLE:
            plane[sector] = root_byte(chances[sector])
    return plane
