"""A picture of what one seat knows, as shapes that any renderer can draw.

Positions are in pixels from the top left and colours are `#rrggbb`. A shape with an `action`
stands for that legal action, so a client can make it clickable. Shapes with the same `layer` are an
overlay of that name, which a client can switch off. Shapes with the same `thing` draw one piece or
one kind of ground, which a client can inspect and move.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal

Point = tuple[float, float]

FOOT = 14  # pixels below the lowest shape


@dataclass(frozen=True)
class Polygon:
    """A shape with straight sides.

    Attributes:
        points: Its corners, in pixels from the top left.
        fill: The colour inside it as `#rrggbb`, or None for no colour.
        outline: The colour of its edge, or None for no edge.
        thickness: The width of that edge.
        action: The legal action that a click on it plays.
        layer: The name of an overlay that it belongs to, which a player can switch off.
        thing: The key of the `Card` that describes it.

    Example:
        from xenogym import Polygon, rectangle

        door = Polygon(rectangle(10, 10, 40, 80), fill="#445566", action=0)
    """

    points: tuple[Point, ...]
    fill: str | None = None
    outline: str | None = None
    thickness: float = 1
    action: int | None = None
    layer: str | None = None
    thing: str | None = None


@dataclass(frozen=True)
class Circle:
    """A disc or a ring. Its other fields are those of a `Polygon`.

    Example:
        from xenogym import Circle

        marine = Circle((30, 50), radius=12, fill="#88ccff", thing="marine:0")
    """

    centre: Point
    radius: float
    fill: str | None = None
    outline: str | None = None
    thickness: float = 1
    action: int | None = None
    layer: str | None = None
    thing: str | None = None


@dataclass(frozen=True)
class Label:
    """One line of text, centred on `at` from top to bottom.

    Example:
        from xenogym import Label

        title = Label((160, 20), "Round 3", size=18, anchor="middle")
    """

    at: Point
    text: str
    size: float = 14
    colour: str = "#e8edf2"
    anchor: Literal["start", "middle", "end"] = "start"
    layer: str | None = None
    thing: str | None = None


Shape = Polygon | Circle | Label


@dataclass
class Scene:
    """Shapes in drawing order, the first at the back.

    Example:
        from xenogym import Circle, Scene

        scene = Scene(width=320, height=200)
        scene.add(Circle((160, 100), 20, fill="#88ccff", action=3))
        assert scene.actions() == {3}
    """

    width: int
    height: int
    background: str = "#11161d"
    shapes: list[Shape] = field(default_factory=list)
    panel_left: float | None = None
    """Where a panel of text and buttons begins, which a client may lay out in its own way."""
    notes: list[list[str]] = field(default_factory=list)
    """The paragraphs of that panel, but for the log and the buttons."""

    def add(self, *shapes: Shape) -> None:
        """Draw these shapes in front of those that are there."""
        self.shapes.extend(shapes)

    @contextmanager
    def thing(self, key: str) -> Iterator[None]:
        """The shapes that are added in this block draw the thing with this key."""
        first = len(self.shapes)
        yield
        self.shapes[first:] = [replace(shape, thing=key) for shape in self.shapes[first:]]

    def actions(self) -> set[int]:
        """The actions that can be clicked."""
        clickable = (shape for shape in self.shapes if not isinstance(shape, Label))
        return {shape.action for shape in clickable if shape.action is not None}

    def layers(self) -> list[str]:
        return list(dict.fromkeys(shape.layer for shape in self.shapes if shape.layer))

    def without_panel(self) -> "Scene":
        if self.panel_left is None:
            return self
        kept = [shape for shape in self.shapes if _anchor(shape)[0] < self.panel_left]
        bottom = max((_bottom(shape) for shape in kept), default=0)
        height = min(self.height, round(bottom) + FOOT)
        return Scene(round(self.panel_left), height, self.background, kept)


def _anchor(shape: Shape) -> Point:
    if isinstance(shape, Polygon):
        return shape.points[0]
    return shape.centre if isinstance(shape, Circle) else shape.at


def _bottom(shape: Shape) -> float:
    if isinstance(shape, Polygon):
        return max(y for _, y in shape.points)
    return _anchor(shape)[1] + (shape.radius if isinstance(shape, Circle) else shape.size)


def text_scene(text: str) -> Scene:
    """The picture of a game that draws none: the last lines of its text."""
    lines = text.splitlines()[-24:]
    labels: list[Shape] = [Label((16, 24 + 19 * row), line) for row, line in enumerate(lines)]
    return Scene(640, 480, shapes=labels)
