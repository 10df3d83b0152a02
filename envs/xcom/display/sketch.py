"""The dashboard's own colours and the small drawings that it is made of.

Every colour is doubled by a shape, a number or a word, for those who cannot tell them apart.
"""

import textwrap
from contextlib import AbstractContextManager, nullcontext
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
LINE = 13
LETTER = 0.56  # a generous width for one, as a share of its size
PROSE_LETTER = 0.5  # Sentences have fewer capitals than names, and more spaces.
CLASS_CODES = ["As", "Hv", "Sn", "Su"]

Anchor = Literal["start", "middle", "end"]
Box = tuple[float, float, float, float]  # left, top, width, height


def middle(area: Box) -> Point:
    return area[0] + area[2] / 2, area[1] + area[3] / 2


class Sketch:
    def __init__(self, width: int, height: int, legal: list[int]) -> None:
        self.scene = Scene(width, height, NIGHT)
        self.legal = legal
        self._offers: list[Polygon] = []

    def finish(self) -> Scene:
        """What can be clicked goes on top."""
        self.scene.add(*self._offers)
        return self.scene

    def thing(self, key: str) -> AbstractContextManager[None]:
        """Nothing on the dashboard can be inspected, so it keeps no keys."""
        return nullcontext()

    def offer(self, outline: tuple[Point, ...], action: int) -> None:
        if action in self.legal:
            self._offers.append(Polygon(outline, None, CHOICE, 2, action))

    def panel(self, area: Box, fill: str = PANEL, *actions: int) -> None:
        self.scene.add(Polygon(rectangle(*area), fill, EDGE))
        for action in actions:
            self.offer(rectangle(*area), action)

    def place(self, key: str, area: Box, fill: str = PANEL, *actions: int) -> None:
        """A panel that stands for a thing."""
        with self.thing(key):
            self.panel(area, fill, *actions)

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
        if text:
            fitted = text if len(text) <= most else self.shortened(text, most, 1)[0]
            self.scene.add(Label(at, fitted, size, colour, anchor))

    def paragraph(self, at: Point, text: str, room: float, lines: int, colour: str = FAINT) -> None:
        most = int(room / (PROSE_LETTER * SMALL))
        wrapped = textwrap.wrap(text, most)
        fitted = wrapped if len(wrapped) <= lines else self.shortened(text, most, lines)
        for row, line in enumerate(fitted):
            self.text((at[0], at[1] + LINE * row), line, colour)

    def shortened(self, text: str, letters: int, lines: int) -> list[str]:
        """What is written in place of a text that has no room."""
        return textwrap.wrap(text, letters, max_lines=lines, placeholder="..")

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

    def die(self, at: Point, is_hit: bool | None) -> None:
        """An XCOM die. None is one that has yet to be rolled."""
        self.panel((at[0] - 12, at[1] - 12, 24, 24), CARD if is_hit is None else MARINE)
        if is_hit:
            self.scene.add(Circle(at, 7.5, WHITE, NIGHT, 2))
        self.text(at, "?" * (is_hit is None), FAINT, 14, "middle")

    def alien_die(self, at: Point, face: int, is_loss: bool, is_shown: bool) -> None:
        """One face of it, which is filled if the die shows it."""
        colour = ALIEN if is_loss else FAINT
        self.scene.add(Polygon(diamond(at, 13), colour if is_shown else None, colour, 1.5))
        self.text(at, str(face), NIGHT if is_shown else colour, 13, "middle")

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
