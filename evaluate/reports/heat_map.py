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
KEY_HEIGHT = 56
KEY_STEPS = 5
KEY_WIDTH = 52
FADE = 0.45


def draw(board: Board, rates: Mapping[int, float], hottest: float) -> str:
    """`rates` are deaths a game. The board is faded, so that its own colours do not compete."""
    bare = board.scene
    width = max(bare.width, KEY_STEPS * KEY_WIDTH + 200)
    scene = Scene(width, bare.height + KEY_HEIGHT, bare.background)
    scene.add(
        *(_faded(shape, bare.background) for shape in bare.shapes if not isinstance(shape, Label))
    )
    for place, rate in rates.items():
        scene.add(Polygon(board.places[place].outline, _colour(rate / hottest)))
    scene.add(*(shape for shape in bare.shapes if isinstance(shape, Label)))
    for step in range(KEY_STEPS):
        share, left = ((step + 1) / KEY_STEPS) ** 2, 28 + step * KEY_WIDTH
        scene.add(Polygon(rectangle(left, bare.height + 6, KEY_WIDTH, 16), _colour(share)))
        at = left + KEY_WIDTH / 2, bare.height + 36
        scene.add(Label(at, f"{float(f'{100 * share * hottest:.2g}'):g}", 13, anchor="middle"))
    scene.add(Label((40 + KEY_STEPS * KEY_WIDTH, bare.height + 14), "deaths in 100 games", 13))
    return to_svg(scene)


def _faded(shape: Shape, background: str) -> Shape:
    if isinstance(shape, Label) or shape.fill is None:
        return shape
    return replace(shape, fill=blend(shape.fill, background, FADE))


def _colour(share: float) -> str:
    position = math.sqrt(share) * (len(RAMP) - 1)
    step = min(int(position), len(RAMP) - 2)
    return blend(RAMP[step], RAMP[step + 1], position - step)
