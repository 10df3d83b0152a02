"""The corners of common polygons."""

import math

from xenogym.envs.drawing.scene import Point


def rectangle(left: float, top: float, width: float, height: float) -> tuple[Point, ...]:
    right, bottom = left + width, top + height
    return (left, top), (right, top), (right, bottom), (left, bottom)


def diamond(centre: Point, reach: float) -> tuple[Point, ...]:
    """The shape of an alien, with its corners `reach` from the centre."""
    x, y = centre
    return (x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)


def hexagon(centre: Point, radius: float) -> tuple[Point, ...]:
    """A flat-topped hex, with its corners `radius` from the centre."""
    x, y = centre
    angles = [math.pi / 3 * corner for corner in range(6)]
    return tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)
