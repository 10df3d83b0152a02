"""The rooms, the Stairwells and the Elevator of a lair."""

from typing import Final, final

from xenogym.envs.aliens1989.model.components import Terrain
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.core.engine.sentinels import NOWHERE

ELEVATOR_SQUARES: Final = 8
ROOMS: Final = 9  # numbered from 1


@final
class LairPlan:
    """On any other map it is empty."""

    def __init__(
        self, grid: Grid, rooms: list[int], stairwells: list[int], cocoons: list[int]
    ) -> None:
        self.room_at = bytes(rooms)
        """The number of each square's room, or 0."""
        self.rims = [
            [spot for spot in shaft(grid, square) if grid.walkable[spot]] for square in stairwells
        ]
        """For each Stairwell, the floor beside it."""
        self.stairwells = stairwells
        self.cocoons = cocoons
        self.cars = cars(grid)
        outside = grid.squares_of(Terrain.FLOOR) if self.cars else []
        depths = grid.costs_to_any(outside)
        ranked = sorted([(int(depths[square]), square) for car in self.cars for square in car])
        self.elevator = [square for _, square in ranked]
        """Its squares, from the front to the back."""


def shaft(grid: Grid, square: int) -> list[int]:
    """The whole of a Stairwell, and the squares beside it."""
    found = [square]
    for inner in found:
        if grid.terrain[inner] is Terrain.STAIRWELL:
            found.extend(
                [
                    onward
                    for onward in grid.beside[inner]
                    if onward != NOWHERE and onward not in found
                ]
            )
    return sorted(found)


def cars(grid: Grid) -> list[list[int]]:
    """A89-73: the two halves of the Elevator, side by side along its length."""
    squares, width = grid.squares_of(Terrain.ELEVATOR), int(grid.width)
    if len({square % width for square in squares}) > 2:
        squares = [square for _, square in sorted([(square % width, square) for square in squares])]
    half = ELEVATOR_SQUARES // 2
    return [squares[:half], squares[half:]] if squares else []
