"""The key to the dashboard's symbols, for a new player."""

from xenogym.envs.xcom.display import sketch
from xenogym.envs.xcom.display.sketch import Box, Sketch
from xenogym.envs.xcom.model import components as box

ICONS = {
    "p": "A skill. One soldier who has it may roll a die.",
    "P": "A gold skill. One more die if his is gold too.",
}
AIM = (
    "Complete the final mission to win. Two fallen continents, or a base at "
    f"{box.OVERRUN} damage, lose. Each unit on a task adds 1 to the bill. Each UFO that "
    "survives the round, and each credit over budget, adds 1 panic."
)


def draw(pad: Sketch, area: Box) -> None:
    left, top, width, _ = area
    pad.panel(area)
    for row, (letter, meaning) in enumerate(ICONS.items()):
        pad.icons((left + 18, top + 19 + 26 * row), letter)
        pad.text((left + 34, top + 19 + 26 * row), meaning, sketch.FAINT)
    pad.unit((left + 330, top + 21), 1)
    pad.text((left + 347, top + 19), "An elite rolls one more die.", sketch.FAINT)
    pad.markers((left + 335, top + 45), 1, 2)
    pad.text((left + 347, top + 45), "Successes made, and needed.", sketch.FAINT)
    pad.paragraph((left + 540, top + 19), AIM, width - 540, 3)
