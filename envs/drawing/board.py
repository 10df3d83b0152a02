"""A bare map, on which a report draws where people died."""

from dataclasses import dataclass
from typing import NamedTuple

from xenogym.envs.drawing.scene import Point, Scene


class Place(NamedTuple):
    """A square or a sector of a board.

    Example:
        from xenogym import Place, rectangle

        place = Place("A01", outline=rectangle(0, 0, 40, 40))
    """

    name: str
    outline: tuple[Point, ...]


@dataclass(frozen=True)
class Board:
    """A map with no pieces on it.

    Attributes:
        name: What a report calls the map.
        scene: Its picture.
        places: Its squares or sectors, by the keys that a `Death` gives as its `place`.

    Example:
        from xenogym import Board, Place, Scene, rectangle

        board = Board("Hold", Scene(40, 40), {0: Place("A01", rectangle(0, 0, 40, 40))})
    """

    name: str
    scene: Scene
    places: dict[int, Place]
