"""Drawing a map of squares with a panel beside it."""

import textwrap
from collections.abc import Mapping

from xenogym.envs.core.deaths import Board, Place
from xenogym.envs.drawing.scene import Circle, Label, Point, Polygon, Scene, rectangle
from xenogym.envs.drawing.squares import column_name, square_name

DARK = "#11161d"
WHITE = "#ffffff"
FAINT = "#8b97a6"
CHOICE = "#f5e14b"
MARINE = "#56b4e9"
ALIEN = "#f08a24"
HURT = "#f7a1c4"

MARGIN = 28
PANEL = 440
LINE = 18
LOG_LINES = 9
BUTTON_COLUMNS = 2


class Canvas:
    def __init__(self, columns: int, rows: int, cell: int, height: int) -> None:
        self.cell = cell
        self._columns, self._rows = columns, rows
        self.right = MARGIN + columns * cell
        self._panel_left = self.right + 2 * MARGIN
        self.bottom = MARGIN + rows * cell
        self.scene = Scene(self._panel_left + PANEL, max(self.bottom + MARGIN // 2, height), DARK)
        self.scene.panel_left = self._panel_left - 6
        self._pen = MARGIN / 2
        for column in range(columns):
            at = (self.centre(column)[0], MARGIN / 2)
            self.scene.add(Label(at, column_name(column), 11, FAINT, "middle"))
        for row in range(rows):
            at = (MARGIN / 2, self.centre(row * columns)[1])
            self.scene.add(Label(at, str(row + 1), 11, FAINT, "middle"))

    def centre(self, square: int) -> Point:
        row, column = divmod(square, self._columns)
        return MARGIN + (column + 0.5) * self.cell, MARGIN + (row + 0.5) * self.cell

    def box(self, square: int, inset: float = 0.5) -> tuple[Point, ...]:
        x, y = self.centre(square)
        half = self.cell / 2 - inset
        return rectangle(x - half, y - half, 2 * half, 2 * half)

    def write(self, square: int, text: str, colour: str) -> None:
        self.scene.add(
            Label(
                self.centre(square),
                text,
                self.cell * (0.42 if len(text) < 3 else 0.34),
                colour,
                "middle",
            )
        )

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
        self.scene.notes.append(lines)
        self._write_lines(lines, colour)

    def log(self, events: list[str]) -> None:
        self._write_lines(events[-LOG_LINES:], FAINT)

    def _write_lines(self, lines: list[str], colour: str) -> None:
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

    def as_board(self, name: str) -> Board:
        """What has been drawn so far, without the panel."""
        self.scene.width = self.right + MARGIN // 2
        cells = [(column, row) for row in range(self._rows) for column in range(self._columns)]
        places = {one: Place(square_name(cell), self.box(one)) for one, cell in enumerate(cells)}
        return Board(name, self.scene, places)
