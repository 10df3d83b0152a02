"""Where the Marines may start, beyond the squares that a map lists (A89-22, A89-28)."""

from xenogym.envs.aliens1989.model.components import Terrain
from xenogym.envs.aliens1989.model.grid import Grid


def beyond_the_stairwell(grid: Grid, starts: list[int]) -> list[int]:
    """The side of it that has all the listed starts and no exit, if there is such a side."""
    stairwell, exits = grid.squares_of(Terrain.STAIRWELL), grid.squares_of(Terrain.EXIT)
    width = int(grid.width)
    for right, down in [(1, 0), (-1, 0), (0, 1), (0, -1)] if stairwell else []:
        depths = [
            right * (square % width) + down * (square // width) for square in range(int(grid.size))
        ]
        edge = max([depths[square] for square in stairwell])
        side = [square for square, depth in enumerate(depths) if depth > edge]
        if set(starts) <= set(side) and set(exits).isdisjoint(side):
            return side
    return []


def beside_any(grid: Grid, squares: list[int]) -> list[int]:
    return [spot for square in squares for spot in grid.touching(square) if spot != square]
