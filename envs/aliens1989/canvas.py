"""Drawing a map of squares with a panel beside it, for battles and for the duel."""

import textwrap
from collections.abc import Iterable, Mapping

from xenogym.envs.aliens1989.components import Terrain
from xenogym.envs.aliens1989.grid import Grid
from xenogym.envs.core.deaths import Board, Place
from xenogym.envs.core.scene import Circle, Label, Point, Polygon, Scene, rectangle
from xenogym.envs.core.squares import column_name

DARK = "#11161d"
WHITE = "#ffffff"
FAINT = "#8b97a6"
CHOICE = "#f5e14b"
MARINE = "#56b4e9"
ALIEN = "#f08a24"
HURT = "#f7a1c4"
GROUND = {
    Terrain.FLOOR: ("#36414f", ""),
    Terrain.WALL: (DARK, ""),
    Terrain.PILLAR: ("#36414f", ""),
    Terrain.STAIRWELL: ("#161c3d", "~"),
    Terrain.FURNITURE: ("#5b4a38", ""),
    Terrain.CORRIDOR: ("#46546a", ""),
    Terrain.DOOR: ("#46546a", "door"),
    Terrain.AIRLOCK: ("#3b5560", ""),
    Terrain.BURKES_ROOM: ("#4a4425", ""),
    Terrain.DUCT: ("#4b5563", ""),
    Terrain.COMPASS: ("#4b5563", "+"),
    Terrain.EXIT: ("#2f9e6b", "exit"),
}

MARGIN = 28
PANEL = 440
LINE = 18
BUTTON_COLUMNS = 2


def grid_text(grid: Grid, marks: Mapping[int, str]) -> list[str]:
    """The map's own symbols, with `marks` of up to three letters laid over them."""
    lines = ["   " + "".join(f"{column_name(column):^3}" for column in range(grid.width))]
    for row in range(grid.height):
        squares = range(row * grid.width, (row + 1) * grid.width)
        cells = (marks.get(one, grid.terrain[one].value.replace("e", "E")) for one in squares)
        lines.append(f"{row + 1:02} " + "".join(f"{cell:^3}" for cell in cells))
    return [line.rstrip() for line in lines]


class Canvas:
    def __init__(self, grid: Grid, cell: int, height: int) -> None:
        self.cell = cell
        self._grid = grid
        self.right = MARGIN + int(grid.width) * cell
        self._panel_left = self.right + 2 * MARGIN
        self.bottom = MARGIN + int(grid.height) * cell
        self.scene = Scene(self._panel_left + PANEL, max(self.bottom + MARGIN // 2, height), DARK)
        self._pen = MARGIN / 2
        for square, terrain in enumerate(grid.terrain):
            self._ground(square, terrain)
        for column in range(grid.width):
            at = (self.centre(column)[0], MARGIN / 2)
            self.scene.add(Label(at, column_name(column), 11, FAINT, "middle"))
        for row in range(grid.height):
            at = (MARGIN / 2, self.centre(row * grid.width)[1])
            self.scene.add(Label(at, str(row + 1), 11, FAINT, "middle"))

    def centre(self, square: int) -> Point:
        row, column = divmod(square, self._grid.width)
        return MARGIN + (column + 0.5) * self.cell, MARGIN + (row + 0.5) * self.cell

    def box(self, square: int, inset: float = 0.5) -> tuple[Point, ...]:
        x, y = self.centre(square)
        half = self.cell / 2 - inset
        return rectangle(x - half, y - half, 2 * half, 2 * half)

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

    def write(self, square: int, text: str, colour: str) -> None:
        self.scene.add(Label(self.centre(square), text, self.cell * 0.36, colour, "middle"))

    def disc(self, square: int, name: str, fill: str, outline: str | None = None) -> None:
        self.scene.add(Circle(self.centre(square), self.cell * 0.43, fill, outline, 2.5))
        self.write(square, name, DARK)

    def diamond(self, square: int, fill: str | None, size: float = 0.46) -> None:
        """Aliens differ from Marines in shape as well as in colour."""
        (x, y), reach = self.centre(square), self.cell * size
        corners = (x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)
        self.scene.add(Polygon(corners, fill, ALIEN, 2))

    def offer(self, square: int, action: int) -> None:
        self.scene.add(Polygon(self.box(square, 1.5), None, CHOICE, 1.5, action))

    def say(self, lines: list[str], colour: str = WHITE) -> None:
        for line in lines:
            self.scene.add(
                Label((self._panel_left, self._pen), textwrap.shorten(line, 66), 12, colour)
            )
            self._pen += LINE
        self._pen += LINE / 2

    def buttons(self, names: Mapping[int, str]) -> None:
        rows = -(-len(names) // BUTTON_COLUMNS)
        height = min(24, (self.scene.height - self._pen) / max(rows, 1))
        width = PANEL / BUTTON_COLUMNS - 8
        for place, (action, name) in enumerate(names.items()):
            row, column = divmod(place, BUTTON_COLUMNS)
            x, y = self._panel_left + column * (width + 4), self._pen + row * height
            self.scene.add(
                Polygon(rectangle(x, y, width, height - 2), "#2c3541", CHOICE, 1, action)
            )
            at = (x + width / 2, y + height / 2 - 1)
            self.scene.add(Label(at, name, min(11, height * 0.7), WHITE, "middle"))


def bare_board(name: str, grid: Grid, cell: int, drops: Iterable[int] = ()) -> Board:
    """The map with its drop squares, and no pieces or panel."""
    page = Canvas(grid, cell, 0)
    page.scene.width = page.right + MARGIN // 2
    page.mark_drops(drops)
    places = {square: Place(grid.name(square), page.box(square)) for square in range(grid.size)}
    return Board(name, page.scene, places)
