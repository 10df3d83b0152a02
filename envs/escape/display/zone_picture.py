"""The zone alone, with the beliefs, the tokens and the sectors that can be clicked."""

import math
from collections.abc import Iterator

from xenogym.envs.drawing.outlines import diamond
from xenogym.envs.drawing.palette import ALIEN, CHOICE, DARK, MARINE, PALE, blend
from xenogym.envs.drawing.scene import Circle, Label, Polygon, Scene, Shape
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.analysis.shortlist import shortlist
from xenogym.envs.escape.display import things, tokens
from xenogym.envs.escape.display.board_text import CLOSED_POD, symbol
from xenogym.envs.escape.display.hex_grid import RADIUS, HexGrid
from xenogym.envs.escape.display.tokens import TEXT_SIZE, Token
from xenogym.envs.escape.model.actions import SECTOR
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.legal import legal_actions
from xenogym.envs.escape.rules.public import Prompt

CLOSED_FILL = "#5a2630"
LAYERS = {MARINE: "Where humans may be", ALIEN: "Where aliens may be"}
# However strong its tint, a safe sector stays light and a dangerous one dark.
TINTS = {
    Terrain.SAFE: {MARINE: "#9ad6fb", ALIEN: "#fbc48c"},
    Terrain.DANGEROUS: {MARINE: "#0a4678", ALIEN: "#6b3206"},
}
FAINTEST = 0.004  # the least chance that is drawn


def seat_picture(analysis: Analysis, grid: HexGrid, placed: list[Token]) -> Scene:
    known = analysis.known
    shapes = [*_hexes(known, grid), *_beliefs(analysis, grid), *_labels(known, grid)]
    shapes += [*tokens.shapes(placed, grid), *_targets(analysis, grid)]
    return Scene(grid.width, grid.height, DARK, shapes)


def open_picture(known: Knowledge, grid: HexGrid, placed: list[Token]) -> Scene:
    shapes = [*_hexes(known, grid), *_labels(known, grid), *tokens.shapes(placed, grid)]
    return Scene(grid.width, grid.height, DARK, shapes)


def suggested(analysis: Analysis) -> list[int]:
    """The sectors worth outlining, which for a lie or a Spotlight are only a few of the legal."""
    known = analysis.known
    legal = legal_actions(known)
    sectors = [action - SECTOR for action in shortlist(analysis, legal) if action >= SECTOR]
    if known.prompt() in (Prompt.NOISE, Prompt.AIM) and len(legal) > 1:
        sectors.remove(known.me.sector)
    return sectors


def _hexes(known: Knowledge, grid: HexGrid) -> Iterator[Shape]:
    for sector in known.zone.sectors(*Terrain):
        fill = CLOSED_FILL if symbol(known, sector) == CLOSED_POD else grid.fill(sector)
        yield Polygon(grid.outline(sector), fill, thing=things.sector(sector))


def _labels(known: Knowledge, grid: HexGrid) -> Iterator[Shape]:
    zone, size = known.zone, TEXT_SIZE * grid.radius
    for sector in zone.sectors(*Terrain):
        if not zone.has_coordinates(sector):
            yield grid.mark(sector, symbol(known, sector))
        elif grid.radius > RADIUS / 2:
            colour = PALE if zone.is_dangerous(sector) else DARK
            yield Label(grid.centre(sector), zone.label(sector), size, colour, "middle")


def _beliefs(analysis: Analysis, grid: HexGrid) -> Iterator[Shape]:
    """A pip and a tint, both of which grow with the chance that a side is on a sector."""
    beliefs, zone = analysis.beliefs(), analysis.known.zone
    for sector, terrain in enumerate(zone.terrain):
        chances = {MARINE: beliefs.humans[sector], ALIEN: beliefs.aliens[sector]}
        strengths = {
            colour: min(math.sqrt(chance) * 1.6, 1.0)
            for colour, chance in sorted(chances.items(), key=lambda pair: pair[1])
            if chance >= FAINTEST
        }
        # The likelier side's tint lies on top, and the other shows once that is switched off.
        for colour, strength in strengths.items():
            if terrain in TINTS:
                fill = blend(grid.fill(sector), TINTS[terrain][colour], strength)
                yield Polygon(grid.outline(sector), fill, layer=LAYERS[colour])
        for colour, strength in strengths.items():
            yield _pip(grid, sector, colour, strength)


def _pip(grid: HexGrid, sector: int, colour: str, strength: float) -> Shape:
    (x, y), radius, layer = grid.centre(sector), grid.radius, LAYERS[colour]
    size, y = radius * (0.07 + 0.16 * strength), y + radius / 2
    if colour == MARINE:
        return Circle((x - radius / 4, y), size, colour, DARK, layer=layer)
    return Polygon(diamond((x + radius / 4, y), 1.3 * size), colour, DARK, layer=layer)


def _targets(analysis: Analysis, grid: HexGrid) -> Iterator[Shape]:
    """A click on a sector plays its action, whether it is outlined or not."""
    if analysis.known.prompt() is None:
        return
    outlined = set(suggested(analysis))
    for action in legal_actions(analysis.known):
        if action >= SECTOR:
            colour = CHOICE if action - SECTOR in outlined else None
            yield Polygon(grid.outline(action - SECTOR), None, colour, 2, action)
