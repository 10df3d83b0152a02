"""The scene: both floors as a seat knows them, with captions below and the sheets beside them."""

import textwrap
from collections.abc import Mapping

from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.display import floors, panel, play_text
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.drawing.palette import DARK, FAINT, WHITE
from xenogym.envs.drawing.scene import Label, Scene

PANEL_LEFT = floors.WIDTH - 4
WIDTH, HEIGHT = 1170, 720
CAPTIONS, LETTERS = 8, 100  # the lines under the map, and the length of each
KEYS = (
    "Yellowish: lit. Dim: hidden from the Hero. ! danger. M mine. Arrow: switch box. White bar: "
    "door. Ring: noise.",
    "Creatures: Cultist, Hybrid, Parasite, Spore, Worm. A percentage: a mission may be there.",
)


def scene(
    analysis: Analysis, legal: list[int], hands: Mapping[int, list[int]] | None = None
) -> Scene:
    """`hands` are those of other seats, for a spectator."""
    picture = Scene(WIDTH, HEIGHT, DARK, floors.floors(analysis, legal).shapes)
    _draw_captions(picture, analysis.known)
    panel.draw(picture, analysis.known, legal, PANEL_LEFT, hands or {})
    return picture


def _draw_captions(picture: Scene, known: Knowledge) -> None:
    facts = [part for line in play_text.lines(known) for part in textwrap.wrap(line, LETTERS)]
    for index, line in enumerate([*facts, *KEYS][:CAPTIONS]):
        colour = WHITE if index < len(facts) else FAINT
        picture.add(Label((floors.LEFT, floors.HEIGHT + 14 + 17 * index), line, 12, colour))
