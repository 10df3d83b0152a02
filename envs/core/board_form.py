"""How a game's board is cut down for a network, so that one bot fits any map and any seats."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from xenogym.envs.core.engine.layout import Piece

Tiling = Literal["diagonal", "orthogonal", "hexagonal"]


class BoardForm(NamedTuple):
    """The pieces of the board that the `board` and `recurrent` policies read.

    Pieces are found by name, and one that a variant lacks reads as zeros there.

    Example:
        BoardForm(fixed=[DECKS], lists=[CREW], maps=[WALLS, ALIENS], grid=(1, 12, 20))
    """

    fixed: Sequence[Piece] = ()
    """Read as they are, so each has one size in every variant."""
    lists: Sequence[Piece] = ()
    """Each has a row for each seat or figure, and is read as the rows' mean and their highest."""
    maps: Sequence[Piece] = ()
    """Each is one or more planes, which are read around the actor and around each action."""
    grid: tuple[int, int, int] = (1, 1, 1)
    """The floors, rows and columns of one plane."""
    tiling: Tiling = "diagonal"
    """Which cells touch. Hexagons are flat-topped, and odd columns sit half a cell lower."""
    actor_radius: int = 2
    action_radius: int = 1

    def cells_around(self, cell: int, radius: int) -> list[int | None]:
        """The cells within this many steps, always in one order, with None beyond the edge."""
        _, height, width = self.grid
        row, column = cell // width % height, cell % width
        cells = []
        for down, right in self.steps_within(radius):
            if self.tiling == "hexagonal":
                down += (column + right) // 2 - column // 2
            is_inside = 0 <= row + down < height and 0 <= column + right < width
            cells.append(cell + down * width + right if is_inside else None)
        return cells

    def steps_within(self, radius: int) -> list[tuple[int, int]]:
        """Each is rows down and columns right. Among hexagons, a row slants down to the right."""
        span = range(-radius, radius + 1)
        steps = [(down, right) for down in span for right in span]
        if self.tiling == "hexagonal":
            return [step for step in steps if abs(sum(step)) <= radius]
        if self.tiling == "orthogonal":
            return [step for step in steps if sum(map(abs, step)) <= radius]
        return steps
