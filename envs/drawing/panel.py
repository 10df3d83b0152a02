"""A column of text and buttons beside a map."""

import textwrap
from collections.abc import Mapping

from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.palette import BUTTON, CHOICE, FAINT, WHITE
from xenogym.envs.drawing.scene import Label, Polygon, Scene

WIDTH = 440
TOP = 14.0
LINE = 18
TEXT_SIZE = 12
LETTER = 6.6  # the pixels that a letter of that size takes, on average
LOG_LINES = 9
BUTTON_COLUMNS = 2
BUTTON_HEIGHT = 24
GAP = 6  # between the map and the text


def height_for(paragraphs: list[list[str]], button_rows: int) -> int:
    """The height of a scene whose panel has room for these, a full log and the buttons."""
    lines = sum(map(len, paragraphs)) + LOG_LINES + (len(paragraphs) + 1) / 2
    return round(TOP + lines * LINE + button_rows * BUTTON_HEIGHT)


class Panel:
    """Fills the right of a scene from the top down. The browser lays it out in its own way.

    Example:
        panel = Panel(scene, left=scene.width - WIDTH)
        panel.paragraph(["Round 3", "Your items: none"])
        panel.log(events)
        panel.buttons({PASS: "end the turn"})
    """

    def __init__(self, scene: Scene, left: float) -> None:
        self._scene = scene
        self._left = left
        self._width = scene.width - left
        self._pen = TOP
        scene.panel_left = left - GAP

    def paragraph(self, lines: list[str], colour: str = WHITE) -> None:
        """Write lines, which the scene also keeps whole in its `notes`."""
        self._scene.notes.append(lines)
        self._write(lines, colour)

    def log(self, events: list[str]) -> None:
        """Show the latest events."""
        self._write(events[-LOG_LINES:], FAINT)

    def _write(self, lines: list[str], colour: str) -> None:
        for line in lines:
            text = textwrap.shorten(line, int(self._width / LETTER))
            self._scene.add(Label((self._left, self._pen), text, TEXT_SIZE, colour))
            self._pen += LINE
        self._pen += LINE / 2

    def buttons(self, names: Mapping[int, str]) -> None:
        """Fill the room that is left with a button for each of these actions."""
        rows = -(-len(names) // BUTTON_COLUMNS)
        height = min(BUTTON_HEIGHT, (self._scene.height - self._pen) / max(rows, 1))
        width = self._width / BUTTON_COLUMNS - 8
        for index, (action, name) in enumerate(names.items()):
            row, column = divmod(index, BUTTON_COLUMNS)
            x, y = self._left + column * (width + 4), self._pen + row * height
            self._scene.add(Polygon(rectangle(x, y, width, height - 2), BUTTON, CHOICE, 1, action))
            centre = (x + width / 2, y + height / 2 - 1)
            self._scene.add(Label(centre, name, min(11, height * 0.7), WHITE, "middle"))
