"""The zone as a scene."""

import math
import textwrap

from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.palette import blend
from xenogym.envs.drawing.scene import Circle, Label, Point, Polygon, Scene, Shape
from xenogym.envs.escape.display import words
from xenogym.envs.escape.display.board_text import seat_line, summary, symbol
from xenogym.envs.escape.model.actions import SECTOR
from xenogym.envs.escape.model.zone import NOWHERE, Zone
from xenogym.envs.escape.model.zone_map import Terrain, cell_centre
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.legal import legal_actions

FILLS = {
    Terrain.SAFE: "#8793a1",
    Terrain.DANGEROUS: "#2c3541",
    Terrain.POD: "#2f9e6b",
    Terrain.HUMAN_START: "#2d6fc2",
    Terrain.ALIEN_START: "#b85a1c",
}
CLOSED = "#5a2630"
HUMANS = "#56b4e9"
ALIENS = "#f08a24"
CHOICE = "#f5e14b"
DARK = "#11161d"
FAINT = "#8b97a6"
WHITE = "#ffffff"

LAYERS = {HUMANS: "Where humans may be", ALIENS: "Where aliens may be"}
FAINTEST = 0.004  # the least chance that is drawn
KEY = [
    "Light sectors are safe, and dark ones dangerous.",
    "Green: pods. H, A: where humans and aliens start.",
    "Dots: humans may be there. Diamonds: aliens may.",
    "White badges: where each player was last heard.",
]
OPEN_KEY = [KEY[0], KEY[1], "Discs: humans. Diamonds: aliens."]

RADIUS = 22
LARGEST_MAP = 1600  # pixels; a huge zone is drawn with smaller hexes
MARGIN = 34
PANEL = 400
LINE = 19
LOG_LINES = 8
BUTTON_ROWS = 3


def scene(known: Knowledge) -> Scene:
    picture, radius = _map(known)
    legal = legal_actions(known) if known.phase() else []
    outlook = known.outlook()
    for sector in known.zone.sectors(*Terrain):
        picture.add(*_belief(known, sector, radius, outlook.humans[sector], HUMANS))
        picture.add(*_belief(known, sector, radius, outlook.aliens[sector], ALIENS))
    for action in [action for action in legal if action >= SECTOR]:
        picture.add(Polygon(outline(known.zone, action - SECTOR, radius), None, CHOICE, 2, action))
    picture.add(*_last_heard(known, radius))
    if known.status.aboard and known.me.sector != NOWHERE:
        picture.add(*_piece(known, radius, "you", 0))
    lines = summary(known)
    picture.notes = [lines[: -known.rules.players], lines[-known.rules.players :], KEY]
    _write_panel(picture, words.events(known))
    _draw_buttons(picture, known, [action for action in legal if action < SECTOR])
    return picture


def open_scene(everyone: list[Knowledge]) -> Scene:
    first = everyone[0]
    picture, radius = _map(first)
    placed: list[int] = []
    for known in everyone:
        if known.status.aboard and known.me.sector != NOWHERE:
            picture.add(*_piece(known, radius, str(known.seat), placed.count(known.me.sector)))
            placed.append(known.me.sector)
    picture.notes = [summary(first)[:1], list(map(_secrets, everyone)), OPEN_KEY]
    _write_panel(picture, [])
    return picture


def _secrets(known: Knowledge) -> str:
    if not known.status.aboard:
        return f"{seat_line(known, known.seat)}, was {known.me.character.value}"
    role = "infected" if known.status.infected else known.me.character.value
    return (
        f"{words.seat_name(known.seat)}: {', '.join([role, *(one.value for one in known.me.hand)])}"
    )


def _map(known: Knowledge) -> tuple[Scene, float]:
    radius, map_width, map_height = measure(known.zone)
    panel_height = (11 + known.rules.players + LOG_LINES + 2 * BUTTON_ROWS) * LINE + MARGIN
    picture = Scene(map_width + PANEL, max(map_height, panel_height), DARK, panel_left=map_width)
    for sector in known.zone.sectors(*Terrain):
        picture.add(*_hex(known, sector, radius, _fill(known, sector)))
    return picture, radius


def measure(zone: Zone) -> tuple[float, int, int]:
    """The radius of a hex, and the width and height of the map."""
    radius = min(RADIUS, LARGEST_MAP / (1.5 * zone.width), LARGEST_MAP / (3**0.5 * zone.height))
    width = round(2 * MARGIN + radius * 1.5 * (zone.width - 1))
    return radius, width, round(2 * MARGIN + radius * 3**0.5 * (zone.height - 0.5))


def centre_of(zone: Zone, sector: int, radius: float) -> Point:
    x, y = cell_centre(zone.cell(sector))
    return MARGIN + x * radius, MARGIN + y * radius


def outline(zone: Zone, sector: int, radius: float) -> tuple[Point, ...]:
    x, y = centre_of(zone, sector, radius)
    turns = [math.pi / 3 * corner for corner in range(6)]
    return tuple((x + 0.93 * radius * math.cos(a), y + 0.93 * radius * math.sin(a)) for a in turns)


def _fill(known: Knowledge, sector: int) -> str:
    terrain = known.zone.terrain[sector]
    assert terrain is not None
    return CLOSED if symbol(known, sector) == "#" else FILLS[terrain]


def _hex(
    known: Knowledge, sector: int, radius: float, fill: str, layer: str | None = None
) -> list[Shape]:
    zone, centre = known.zone, centre_of(known.zone, sector, radius)
    shapes: list[Shape] = [Polygon(outline(zone, sector, radius), fill, layer=layer)]
    if not zone.has_coordinates(sector):
        shapes.append(Label(centre, symbol(known, sector), radius * 0.85, WHITE, "middle", layer))
    elif radius > RADIUS / 2:
        colour = DARK if sum(bytes.fromhex(fill[1:])) > 330 else "#aab5c2"
        shapes.append(Label(centre, zone.label(sector), radius * 0.48, colour, "middle", layer))
    return shapes


def _belief(
    known: Knowledge, sector: int, radius: float, chance: float, colour: str
) -> list[Shape]:
    """A tint and a pip. Where both kinds may be, the tint is the likelier one's."""
    if chance < FAINTEST:
        return []
    layer, strength = LAYERS[colour], min(math.sqrt(chance) * 1.2, 0.85)
    is_tinted = colour == HUMANS or chance > known.outlook().humans[sector]
    tint = blend(_fill(known, sector), colour, strength)
    shapes = _hex(known, sector, radius, tint, layer) if is_tinted else []
    (x, y), size = centre_of(known.zone, sector, radius), radius * (0.08 + 0.2 * strength)
    if colour == HUMANS:
        return [*shapes, Circle((x - radius / 4, y + radius / 2), size, colour, DARK, layer=layer)]
    corners = _diamond((x + radius / 4, y + radius / 2), 1.3 * size)
    return [*shapes, Polygon(corners, colour, DARK, layer=layer)]


def _diamond(centre: Point, reach: float) -> tuple[Point, ...]:
    x, y = centre
    return (x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)


def _last_heard(known: Knowledge, radius: float) -> list[Shape]:
    shapes: list[Shape] = []
    for seat, status in enumerate(known.public.statuses):
        if seat != known.seat and status.aboard and status.last_heard != NOWHERE:
            x, y = centre_of(known.zone, status.last_heard, radius)
            badge = (x + radius * 0.45, y - radius * 0.55)
            shapes.append(Circle(badge, radius * 0.36, WHITE, DARK))
            shapes.append(Label(badge, str(seat), radius * 0.5, DARK, "middle"))
    return shapes


def _piece(known: Knowledge, radius: float, name: str, others_there: int) -> list[Shape]:
    x, y = centre_of(known.zone, known.me.sector, radius)
    centre = (x + others_there * radius * 0.8, y)
    body: Shape = Circle(centre, radius * 0.68, HUMANS, WHITE, 2)
    if not known.me.human:
        body = Polygon(_diamond(centre, radius * 0.9), ALIENS, WHITE, 2)
    return [body, Label(centre, name, radius * 0.55, DARK, "middle")]


def _write_panel(picture: Scene, events: list[str]) -> None:
    *facts, key = picture.notes
    lines = [(line, WHITE) for paragraph in facts for line in paragraph]
    lines += [(line, FAINT) for line in ["", *key, ""]]
    lines += [(textwrap.shorten(line, 58), "#c9d1da") for line in events[-LOG_LINES:]]
    for row, (text, colour) in enumerate(lines):
        if text:
            picture.add(Label((picture.width - PANEL, MARGIN - 10 + row * LINE), text, 13, colour))


def _draw_buttons(picture: Scene, known: Knowledge, buttons: list[int]) -> None:
    left, top = picture.width - PANEL, MARGIN + (10 + known.rules.players + LOG_LINES) * LINE
    columns = 3
    height = min(28, 2 * BUTTON_ROWS * LINE / max(1, math.ceil(len(buttons) / columns)))
    for place, action in enumerate(buttons):
        x, y = left + place % columns * 130, top + place // columns * height
        picture.add(Polygon(rectangle(x, y, 126, height - 3), "#2c3541", CHOICE, 1, action))
        name = words.action_name(known, action)
        picture.add(Label((x + 63, y + height / 2 - 1), name, 11, WHITE, "middle"))
