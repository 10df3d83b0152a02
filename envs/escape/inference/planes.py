"""Chances as observations show them: square roots, which keep small chances apart."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u16

from xenogym.envs.core.engine.layout import FULL
from xenogym.envs.escape.model.zone_map import MAX_SIDE

UNOBSERVABLE: Final = 3e-6  # The root of a chance below this rounds to a byte of 0.

_NO_BYTES: Final = bytearray(MAX_SIDE**2)


def blank_plane(size: i64) -> bytearray:
    return _NO_BYTES[:size]


def root_byte(chance: float) -> int:
    return int(math.sqrt(min(chance, 1.0)) * FULL + 0.5)


# Each of these draws on a plane that begins at `data[at]`. The loops spell out `root_byte`,
# because the C compiler does not inline it.


def draw_list(data: bytearray, at: i32, sectors: vec[u16], chances: vec[float]) -> None:
    for sector, chance in zip(sectors, chances):
        data[at + i32(sector)] = int(math.sqrt(min(chance, 1.0)) * FULL + 0.5)


def draw_map(data: bytearray, at: i32, chances: vec[float], start: u16, stop: u16) -> None:
    """Draw a plain map that has nothing outside `range(start, stop)`."""
    assert len(chances) > 0
    for sector in range(start, stop):
        if (chance := chances[i64(sector)]) > UNOBSERVABLE:
            data[at + i32(sector)] = int(math.sqrt(min(chance, 1.0)) * FULL + 0.5)


def draw_some(data: bytearray, at: i32, chances: vec[float], sectors: vec[u16], count: i64) -> None:
    """Draw a plain map at the first `count` of these sectors only, over whatever was there."""
    assert len(chances) > 0 and count <= len(sectors)
    for index in range(count):
        sector = sectors[index]
        data[at + i32(sector)] = int(math.sqrt(min(chances[i64(sector)], 1.0)) * FULL + 0.5)


def draw_evenly(data: bytearray, at: i32, sectors: vec[u16], chance: float) -> None:
    root = root_byte(chance)
    for sector in sectors:
        data[at + i32(sector)] = root


def paste(data: bytearray, at: i32, plane: bytearray) -> None:
    data[at : at + i32(len(plane))] = plane
