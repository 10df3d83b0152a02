"""A board with the places where people die coloured in."""

import math
from collections.abc import Mapping
from dataclasses import replace

from xenogym.envs.drawing.board import Board
from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.palette import blend
from xenogym.envs.drawing.scene import Label, Polygon, Scene, Shape
from xenogym.envs.drawing.svg import to_svg

RAMP = ["#4a2a5e", "#a82e5a", "#ef6a2c", "#fde35a"]  # ever lighter, so that it reads in grey too
FEWER, UNCHANGED, MORE = "#3fa9ff", "#2c333d", "#ff8a1f"
FAINT = 0.08  # A smaller share of the largest change is not drawn.
KEY_HEIGHT = 56
KEY_STEPS = 5
KEY_WIDTH = 52
FADE = 0.45


def draw(board: Board, rates: Mapping[int, float], hottest: float) -> str:
    """`rates` are deaths a game."""
    shares = [((step + 1) / KEY_STEPS) ** 2 for step in range(KEY_STEPS)]
    key = [(_colour(share), f"{_rounded(share * hottest):g}") for share in shares]
    colours = {place: _colour(rate / hottest) for place, rate in rates.items()}
    return _draw(board, colours, key, "deaths in 100 games")


def draw_change(board: Board, rates: Mapping[int, float], largest: float) -> str:
    """`rates` are changes in the deaths a game. A small one fades into the board."""

    def colour(share: float) -> str:
        return blend(UNCHANGED, MORE if share > 0 else FEWER, abs(share) ** 0.7)

    key = [(colour(share), f"{_rounded(share * largest):+g}") for share in (-1, -0.4, 0, 0.4, 1)]
    shown = {place: rate / largest for place, rate in rates.items() if abs(rate) > FAINT * largest}
    colours = {place: colour(share) for place, share in shown.items()}
    return _draw(board, colours, key, "change in deaths in 100 games")


def _rounded(rate: float) -> float:
    return float(f"{100 * rate:.2g}")


def _draw(board: Board, colours: Mapping[int, str], key: list[tuple[str, str]], unit: str) -> str:
    """The board is faded, so that its own colours do not compete."""
    bare = board.scene
    width = max(bare.width, KEY_STEPS * KEY_WIDTH + 280)
    scene = Scene(width, bare.height + KEY_HEIGHT, bare.background)
    scene.add(
        *(_faded(shape, bare.background) for shape in bare.shapes if not isinstance(shape, Label))
    )
    scene.add(*(Polygon(board.places[place].outline, colour) for place, colour in colours.items()))
    scene.add(*(shape for shape in bare.shapes if isinstance(shape, Label)))
    for step, (colour, text) in enumerate(key):
        left = 28 + step * KEY_WIDTH
        scene.add(Polygon(rectangle(left, bare.height + 6, KEY_WIDTH, 16), colour))
        scene.add(Label((left + KEY_WIDTH / 2, bare.height + 36), text, 13, anchor="middle"))
    scene.add(Label((40 + KEY_STEPS * KEY_WIDTH, bare.height + 14), unit, 13))
    return to_svg(scene)


def _faded(shape: Shape, background: str) -> Shape:
    if isinstance(shape, Label) or shape.fill is None:
        return shape
    return replace(shape, fill=blend(shape.fill, background, FADE))


def _colour(share: float) -> str:
    position = math.sqrt(share) * (len(RAMP) - 1)
    step = min(int(position), len(RAMP) - 2)
    return blend(RAMP[step], RAMP[step + 1], position - step)
