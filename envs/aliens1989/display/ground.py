"""Drawing the ground, for battles and for the duel."""

from collections.abc import Iterable, Mapping

from xenogym.envs.aliens1989.model.components import Terrain
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.drawing import canvas
from xenogym.envs.drawing.board import Board
from xenogym.envs.drawing.palette import DARK, FAINT, WHITE
from xenogym.envs.drawing.scene import Polygon
from xenogym.envs.drawing.squares import column_name

FLOOR, GREEN, RED = "#36414f", "#2f9e6b", "#a33a3a"
GROUND = {
    Terrain.FLOOR: (FLOOR, ""),
    Terrain.WALL: (DARK, ""),
    Terrain.PILLAR: (FLOOR, ""),
    Terrain.STAIRWELL: ("#161c3d", "~"),
    Terrain.FURNITURE: ("#5b4a38", ""),
    Terrain.CORRIDOR: ("#46546a", ""),
    Terrain.DOOR: ("#46546a", "door"),
    Terrain.AIRLOCK: ("#3b5560", ""),
    Terrain.BURKES_ROOM: ("#4a4425", ""),
    Terrain.DUCT: ("#4b5563", ""),
    Terrain.COMPASS: ("#4b5563", "+"),
    Terrain.EXIT: (GREEN, "exit"),
    Terrain.ELEVATOR: (GREEN, ""),
    Terrain.BLAZE: ("#b3401c", "fire"),
}
CAPITALS = str.maketrans("elx", "ELF")  # as `x` is a stunned Alien


def grid_text(grid: Grid, marks: Mapping[int, str]) -> list[str]:
    """The map's own symbols, with `marks` of up to three letters laid over them."""
    lines = ["   " + "".join(f"{column_name(column):^3}" for column in range(grid.width))]
    for row in range(grid.height):
        squares = range(row * grid.width, (row + 1) * grid.width)
        cells = (
            marks.get(square, grid.terrain[square].value.translate(CAPITALS)) for square in squares
        )
        lines.append(f"{row + 1:02} " + "".join(f"{cell:^3}" for cell in cells))
    return [line.rstrip() for line in lines]


class Ground(canvas.Canvas):
    def __init__(self, grid: Grid, cell: int, height: int) -> None:
        super().__init__(int(grid.width), int(grid.height), cell, height)
        for square, terrain in enumerate(grid.terrain):
            self._ground(square, terrain)

    def _ground(self, square: int, terrain: Terrain) -> None:
        fill, text = GROUND[terrain]
        if terrain is not Terrain.WALL:
            self.scene.add(Polygon(self.box(square), fill))
        if terrain is Terrain.PILLAR:
            self.scene.add(Polygon(self.box(square, 3), DARK))
        if text:
            self.write(square, text, WHITE if len(text) > 1 else FAINT)

    def mark_drops(self, squares: Iterable[int]) -> None:
        for square in sorted(set(squares)):
            self.scene.add(Polygon(self.box(square, self.cell / 2 - 2), "#a8703d"))


def bare_board(name: str, grid: Grid, cell: int, drops: Iterable[int] = ()) -> Board:
    """The map with its drop squares, and no pieces or panel."""
    page = Ground(grid, cell, 0)
    page.mark_drops(drops)
    return page.as_board(name)
