"""A bare map, on which a report draws where people died."""

from dataclasses import dataclass
from typing import NamedTuple

from xenogym.envs.drawing.scene import Point, Scene


class Place(NamedTuple):
    """A square or a sector of a board."""

    name: str
    outline: tuple[Point, ...]


@dataclass(frozen=True)
class Board:
    """A map with no pieces on it."""

    name: str
    scene: Scene
    places: dict[int, Place]
