"""The corners of common polygons."""

from xenogym.envs.drawing.scene import Point


def rectangle(left: float, top: float, width: float, height: float) -> tuple[Point, ...]:
    right, bottom = left + width, top + height
    return (left, top), (right, top), (right, bottom), (left, bottom)


def diamond(centre: Point, reach: float) -> tuple[Point, ...]:
    """The shape of an alien, with its corners `reach` from the centre."""
    x, y = centre
    return (x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)
