"""Where people died, and the bare boards that a report draws that on."""

from dataclasses import dataclass
from typing import NamedTuple

from xenogym.envs.drawing.scene import Point, Scene


class Death(NamedTuple):
    cause: str
    round: int
    place: int | None = None
    """A key of the board's `places`, or None if it happened off the board."""
    board: int = 0
    """An index into `game.boards()`."""


class Place(NamedTuple):
    name: str
    outline: tuple[Point, ...]


@dataclass(frozen=True)
class Board:
    """A map with no pieces on it."""

    name: str
    scene: Scene
    places: dict[int, Place]
