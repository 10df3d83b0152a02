"""The key to the dashboard's symbols, for a new player."""

from xenogym.envs.drawing.scene import Point
from xenogym.envs.xcom.display import sketch, verdicts
from xenogym.envs.xcom.display.sketch import Box, Sketch
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.rules.knowledge import Knowledge

ICONS = {
    "p": "A skill. One soldier who has it may roll a die.",
    "P": "A gold skill. One more die if his is gold too.",
}
COSTS = "A unit on a task costs 1. Each UFO left, or credit short, adds 1 panic."


def draw_pieces(pad: Sketch, at: Point) -> None:
    x, y = at
    pad.ufo(at)
    pad.ufo((x + 52, y), present=False)
    pad.unit((x + 140, y), box.INTERCEPTOR)
    for offset, meaning in ((13, "UFO"), (65, "on its way"), (151, "interceptor")):
        pad.text((x + offset, y), meaning, sketch.FAINT)


def draw(pad: Sketch, known: Knowledge, area: Box) -> None:
    left, top, width, _ = area
    pad.panel(area)
    for row, (letter, meaning) in enumerate(ICONS.items()):
        pad.icons((left + 18, top + 19 + 26 * row), letter)
        pad.text((left + 34, top + 19 + 26 * row), meaning, sketch.FAINT)
    pad.unit((left + 330, top + 21), 1)
    pad.text((left + 347, top + 19), "An elite rolls one more die.", sketch.FAINT)
    pad.markers((left + 335, top + 45), 1, 2)
    pad.text((left + 347, top + 45), "Successes made, and needed.", sketch.FAINT)
    aim = f"{verdicts.goal(known.variant, known.seat)} {COSTS}"
    pad.paragraph((left + 540, top + 13), aim, width - 540, 4)
