"""Drawing a map of squares, with a panel beside it."""

from xenogym.envs.drawing import panel
from xenogym.envs.drawing.board import Board, Place
from xenogym.envs.drawing.outlines import diamond, rectangle
from xenogym.envs.drawing.palette import ALIEN, CHOICE, DARK, FAINT
from xenogym.envs.drawing.scene import Circle, Label, Point, Polygon, Scene
from xenogym.envs.drawing.squares import column_name, square_name

MARGIN = 28


class Canvas:
    """A grid with its letters and numbers. A square is `row * columns + column`.

    Args:
        columns: The width of the grid in squares.
        rows: Its height.
        cell: The side of a square in pixels.
        height: The least height of the scene, so that the panel has room.

    Example:
        from xenogym import Canvas

        canvas = Canvas(columns=8, rows=6, cell=40, height=300)
        canvas.disc(9, "Hi", fill="#88ccff")
        canvas.offer(10, action=2)
        scene = canvas.scene
    """

    def __init__(self, columns: int, rows: int, cell: int, height: int) -> None:
        self.cell = cell
        self._columns, self._rows = columns, rows
        self.right = MARGIN + columns * cell
        self.bottom = MARGIN + rows * cell
        panel_left = self.right + 2 * MARGIN
        self.scene = Scene(panel_left + panel.WIDTH, max(self.bottom + MARGIN // 2, height), DARK)
        self.panel = panel.Panel(self.scene, panel_left)
        for column in range(columns):
            at = (self.centre(column)[0], MARGIN / 2)
            self.scene.add(Label(at, column_name(column), 11, FAINT, "middle"))
        for row in range(rows):
            at = (MARGIN / 2, self.centre(row * columns)[1])
            self.scene.add(Label(at, str(row + 1), 11, FAINT, "middle"))

    def centre(self, square: int) -> Point:
        """The middle of a square, in pixels."""
        row, column = divmod(square, self._columns)
        return MARGIN + (column + 0.5) * self.cell, MARGIN + (row + 0.5) * self.cell

    def box(self, square: int, inset: float = 0.5) -> tuple[Point, ...]:
        """The corners of a square, moved inwards by `inset` pixels."""
        x, y = self.centre(square)
        half = self.cell / 2 - inset
        return rectangle(x - half, y - half, 2 * half, 2 * half)

    def write(self, square: int, text: str, colour: str) -> None:
        """Write a few letters in the middle of a square."""
        size = self.cell * (0.42 if len(text) < 3 else 0.34)
        self.scene.add(Label(self.centre(square), text, size, colour, "middle"))

    def disc(self, square: int, name: str, fill: str, outline: str | None = None) -> None:
        """Draw a person on a square, with a short name."""
        self.scene.add(Circle(self.centre(square), self.cell * 0.43, fill, outline, 2.5))
        self.write(square, name, DARK)

    def diamond(self, square: int, fill: str | None, size: float = 0.46) -> None:
        """Aliens differ from Marines in shape as well as in colour."""
        self.scene.add(Polygon(diamond(self.centre(square), self.cell * size), fill, ALIEN, 2))

    def offer(self, square: int, action: int) -> None:
        """Let a click on this square play this action."""
        self.scene.add(Polygon(self.box(square, 1.5), None, CHOICE, 1.5, action))

    def as_board(self, name: str) -> Board:
        """What has been drawn so far, without the panel."""
        self.scene.width = self.right + MARGIN // 2
        cells = [(column, row) for row in range(self._rows) for column in range(self._columns)]
        places = {
            square: Place(square_name(cell), self.box(square)) for square, cell in enumerate(cells)
        }
        return Board(name, self.scene, places)
