"""The dashboard's own colours and the small drawings that it is made of.

Every colour is doubled by a shape, a number or a word, for those who cannot tell them apart.
"""

import textwrap
from typing import Literal

from xenogym.envs.drawing.outlines import diamond, rectangle
from xenogym.envs.drawing.palette import ALIEN, CHOICE, MARINE
from xenogym.envs.drawing.scene import Circle, Label, Point, Polygon, Scene
from xenogym.envs.xcom.model import components as box

NIGHT = "#0b121b"
PANEL = "#152130"
OCEAN = "#0f1c2c"
CARD = "#22344a"
EDGE = "#34495f"
LAND = "#2b4a5e"
WHITE = "#f2f6fa"
FAINT = "#97a8ba"
GOLD = "#e9c46a"
CALM = "#d9cf7a"
RED = "#e0523c"
ORANGE = "#ffb066"

SMALL = 11
LETTER = 0.56  # a generous width for one, as a share of its size
CLASS_CODES = ["As", "Hv", "Sn", "Su"]

Anchor = Literal["start", "middle", "end"]
Box = tuple[float, float, float, float]  # left, top, width, height


class Sketch:
    def __init__(self, width: int, height: int, legal: list[int]) -> None:
        self.scene = Scene(width, height, NIGHT)
        self.legal = legal
        self._offers: list[Polygon] = []

    def finish(self) -> Scene:
        """What can be clicked goes on top."""
        self.scene.add(*self._offers)
        return self.scene

    def offer(self, outline: tuple[Point, ...], action: int) -> None:
        if action in self.legal:
            self._offers.append(Polygon(outline, None, CHOICE, 2, action))

    def panel(self, area: Box, fill: str = PANEL, *actions: int) -> None:
        self.scene.add(Polygon(rectangle(*area), fill, EDGE))
        for action in actions:
            self.offer(rectangle(*area), action)

    def text(
        self,
        at: Point,
        text: str,
        colour: str = WHITE,
        size: float = SMALL,
        anchor: Anchor = "start",
        room: float = 1000,
    ) -> None:
        most = int(room / (LETTER * size))
        fitted = text if len(text) <= most else f"{text[: most - 2].rstrip()}.."
        if fitted:
            self.scene.add(Label(at, fitted, size, colour, anchor))

    def paragraph(self, at: Point, text: str, room: float, lines: int, colour: str = FAINT) -> None:
        wrapped = textwrap.wrap(
            text, int(room / (LETTER * SMALL)), max_lines=lines, placeholder=".."
        )
        for row, line in enumerate(wrapped):
            self.text((at[0], at[1] + 13 * row), line, colour)

    def shape(self, at: Point, corners: list[Point], fill: str | None, outline: str | None) -> None:
        points = tuple((at[0] + x, at[1] + y) for x, y in corners)
        self.scene.add(Polygon(points, fill, outline, 1.5))

    def ufo(self, at: Point, present: bool = True) -> None:
        """One that is only expected is hollow."""
        saucer: list[Point] = [
            (-10, 2),
            (-5, -1),
            (-3, -6),
            (3, -6),
            (5, -1),
            (10, 2),
            (5, 6),
            (-5, 6),
        ]
        self.shape(at, saucer, ALIEN if present else None, NIGHT if present else ALIEN)

    def unit(self, at: Point, unit: int, colour: str = MARINE) -> None:
        if unit == box.INTERCEPTOR:
            self.shape(at, [(0, -8), (8, 7), (0, 3), (-8, 7)], colour, None)
        elif unit == box.SATELLITE:
            self.shape(at, [(-9, -4), (0, 0), (9, -4), (9, 4), (0, 0), (-9, 4)], colour, None)
            self.scene.add(Circle(at, 3.5, colour))
        elif unit == box.SCIENTIST:
            self.shape(at, [(-2, -7), (2, -7), (2, -2), (7, 7), (-7, 7), (-2, -2)], colour, None)
        else:
            self.scene.add(Circle(at, 10.5, colour))
            self.text(at, CLASS_CODES[unit // 2], NIGHT, anchor="middle")
            if box.is_elite(unit):
                self.shape((at[0], at[1] - 9), [(-8, 1), (0, -6), (8, 1), (0, -1)], GOLD, GOLD)

    def icons(self, at: Point, letters: str) -> None:
        """A gold icon is a filled diamond, and a plain one an empty circle."""
        for index, letter in enumerate(letters):
            centre = (at[0] + 19 * index, at[1])
            if letter.isupper():
                self.scene.add(Polygon(diamond(centre, 9.5), GOLD, None, 1.5))
            else:
                self.scene.add(Circle(centre, 8, None, FAINT, 1))
            self.text(centre, letter.upper(), NIGHT if letter.isupper() else WHITE, anchor="middle")

    def markers(self, right: Point, have: int, need: int) -> None:
        if need > 4:
            self.text((right[0] + 4, right[1]), f"{have}/{need}", anchor="end")
            return
        for index in range(need):
            centre = (right[0] - 10 * (need - 1 - index), right[1])
            self.scene.add(Circle(centre, 4, WHITE if index < have else None, WHITE, 1))

    def track(self, at: Point, colours: list[str], reached: int, step: float) -> None:
        """A row of spaces, filled as far as `reached`."""
        for index, colour in enumerate(colours):
            space = rectangle(at[0] + step * index, at[1] - 4, step - 2, 8)
            self.scene.add(Polygon(space, colour if index < reached else NIGHT, colour, 1))
