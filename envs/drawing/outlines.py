"""The corners of common polygons."""

import math

from xenogym.envs.drawing.scene import Point


def rectangle(left: float, top: float, width: float, height: float) -> tuple[Point, ...]:
    """The corners of an upright rectangle, for a `Polygon` or a `Place`.

    Args:
        left: The pixels from the left of the scene to its left side.
        top: The pixels from the top of the scene to its top side.
        width: Its width in pixels.
        height: Its height in pixels.

    Returns:
        The four corners, clockwise from the top left.

    Example:
        from xenogym import rectangle

        assert rectangle(0, 0, 4, 2) == ((0, 0), (4, 0), (4, 2), (0, 2))
    """
    right, bottom = left + width, top + height
    return (left, top), (right, top), (right, bottom), (left, bottom)


def diamond(centre: Point, reach: float) -> tuple[Point, ...]:
    """The shape of an alien, with its corners `reach` from the centre.

    Args:
        centre: Its middle, in pixels from the top left.
        reach: The pixels from there to each corner.

    Returns:
        The four corners, clockwise from the top.

    Example:
        from xenogym import Polygon, diamond

        alien = Polygon(diamond((50, 50), reach=15), fill="#cc4444")
    """
    x, y = centre
    return (x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)


def hexagon(centre: Point, radius: float) -> tuple[Point, ...]:
    """A flat-topped hex, with its corners `radius` from the centre."""
    x, y = centre
    angles = [math.pi / 3 * corner for corner in range(6)]
    return tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)
