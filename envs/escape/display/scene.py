"""The zone and its panel as a scene."""

import math

from xenogym.envs.core import NOWHERE
from xenogym.envs.drawing import panel
from xenogym.envs.drawing.outlines import diamond
from xenogym.envs.drawing.palette import ALIEN, CHOICE, DARK, FAINT, MARINE, WHITE, blend
from xenogym.envs.drawing.scene import Circle, Label, Polygon, Scene, Shape
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.display import words
from xenogym.envs.escape.display.board_text import (
    CLOSED_POD,
    fate,
    headline,
    role,
    roster,
    summary,
    symbol,
)
from xenogym.envs.escape.display.hex_grid import RADIUS, HexGrid
from xenogym.envs.escape.display.names import CHARACTER_NAMES, ITEM_NAMES, seat_name
from xenogym.envs.escape.model.actions import SECTOR
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.rules.events import Event
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.legal import legal_actions

CLOSED_FILL = "#5a2630"
LABEL_ON_DARK = "#aab5c2"
LAYERS = {MARINE: "Where humans may be", ALIEN: "Where aliens may be"}
BUTTON_ROWS = 6
FAINTEST = 0.004  # the least chance that is drawn
KEY = [
    "Light sectors are safe, and dark ones dangerous.",
    "Green: pods. H, A: where humans and aliens start.",
    "Dots: humans may be there. Diamonds: aliens may.",
    "White badges: where each player was last heard.",
]
OPEN_KEY = [KEY[0], KEY[1], "Discs: humans. Diamonds: aliens."]


def scene(analysis: Analysis, log: list[Event]) -> Scene:
    known, beliefs = analysis.known, analysis.beliefs()
    legal = legal_actions(known) if known.prompt() else []
    page = ZonePage(analysis)
    for sector in known.zone.sectors(*Terrain):
        humans, aliens = beliefs.humans[sector], beliefs.aliens[sector]
        page.belief(sector, humans, MARINE, is_tinted=True)
        page.belief(sector, aliens, ALIEN, is_tinted=aliens > humans)
    for action in legal:
        if action >= SECTOR:
            page.offer(action - SECTOR, action)
    for seat, status in enumerate(known.public.statuses):
        if seat != known.seat and status.aboard and status.last_heard != NOWHERE:
            page.badge(status.last_heard, str(seat))
    page.player(known, "you")
    page.panel.paragraph(summary(known))
    page.panel.paragraph(roster(analysis))
    page.panel.paragraph(KEY, FAINT)
    page.panel.log(words.events(known, log))
    page.panel.buttons(
        {action: words.action_name(known, action) for action in legal if action < SECTOR}
    )
    return page.scene


def open_scene(everyone: list[Analysis]) -> Scene:
    """The scene for a spectator, who is shown what each seat knows of itself."""
    page = ZonePage(everyone[0])
    for analysis in everyone:
        page.player(analysis.known, str(analysis.known.seat))
    page.panel.paragraph([headline(everyone[0].known)])
    page.panel.paragraph([_secrets(analysis.known) for analysis in everyone])
    page.panel.paragraph(OPEN_KEY, FAINT)
    return page.scene


def _secrets(known: Knowledge) -> str:
    name = seat_name(known.seat)
    if not known.status.aboard:
        return f"{name}: {fate(known.status)}, was {CHARACTER_NAMES[known.me.character]}"
    return f"{name}: {', '.join([role(known), *(ITEM_NAMES[item] for item in known.me.hand)])}"


class ZonePage:
    """A scene that begins as the map with an empty panel, and is the same size all game."""

    def __init__(self, analysis: Analysis) -> None:
        self._known = known = analysis.known
        self._grid = grid = HexGrid(known.zone)
        self._occupied: list[int] = []
        left = grid.width + panel.GAP
        height = panel.height_for([summary(known), roster(analysis), KEY], BUTTON_ROWS)
        self.scene = Scene(left + panel.WIDTH, max(grid.height, height), DARK)
        self.panel = panel.Panel(self.scene, left)
        for sector in known.zone.sectors(*Terrain):
            self._hex(sector, self._fill(sector))

    def _fill(self, sector: int) -> str:
        return CLOSED_FILL if symbol(self._known, sector) == CLOSED_POD else self._grid.fill(sector)

    def _hex(self, sector: int, fill: str, layer: str | None = None) -> None:
        grid, zone = self._grid, self._known.zone
        self.scene.add(Polygon(grid.outline(sector), fill, layer=layer))
        if not zone.has_coordinates(sector):
            self.scene.add(grid.mark(sector, symbol(self._known, sector), layer))
        elif grid.radius > RADIUS / 2:
            colour = DARK if sum(bytes.fromhex(fill[1:])) > 330 else LABEL_ON_DARK
            size = grid.radius * 0.48
            self.scene.add(
                Label(grid.centre(sector), zone.label(sector), size, colour, "middle", layer)
            )

    def belief(self, sector: int, chance: float, colour: str, is_tinted: bool) -> None:
        """A pip and a tint, both of which grow with the chance that a side is on this sector."""
        if chance < FAINTEST:
            return
        layer, strength = LAYERS[colour], min(math.sqrt(chance) * 1.2, 0.85)
        if is_tinted:
            self._hex(sector, blend(self._fill(sector), colour, strength), layer)
        (x, y), radius = self._grid.centre(sector), self._grid.radius
        size, y = radius * (0.08 + 0.2 * strength), y + radius / 2
        if colour == MARINE:
            self.scene.add(Circle((x - radius / 4, y), size, colour, DARK, layer=layer))
        else:
            self.scene.add(
                Polygon(diamond((x + radius / 4, y), 1.3 * size), colour, DARK, layer=layer)
            )

    def offer(self, sector: int, action: int) -> None:
        """Let a click on this sector play this action."""
        self.scene.add(Polygon(self._grid.outline(sector), None, CHOICE, 2, action))

    def badge(self, sector: int, name: str) -> None:
        (x, y), radius = self._grid.centre(sector), self._grid.radius
        corner = (x + radius * 0.45, y - radius * 0.55)
        self.scene.add(Circle(corner, radius * 0.36, WHITE, DARK))
        self.scene.add(Label(corner, name, radius * 0.5, DARK, "middle"))

    def player(self, known: Knowledge, name: str) -> None:
        """Draw a seat that is on the map, beside any that were drawn on its sector before."""
        sector, radius = known.me.sector, self._grid.radius
        if not known.status.aboard or sector == NOWHERE:
            return
        x, y = self._grid.centre(sector)
        centre = (x + self._occupied.count(sector) * radius * 0.8, y)
        self._occupied.append(sector)
        body: Shape = Circle(centre, radius * 0.68, MARINE, WHITE, 2)
        if not known.me.human:
            body = Polygon(diamond(centre, radius * 0.9), ALIEN, WHITE, 2)
        self.scene.add(body, Label(centre, name, radius * 0.55, DARK, "middle"))
