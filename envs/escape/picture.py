"""The zone as one seat sees it: in text for a terminal, and as a scene."""

import math
import textwrap

from xenogym.envs.core.scene import Circle, Label, Point, Polygon, Scene, Shape, blend, rectangle
from xenogym.envs.core.squares import column_name
from xenogym.envs.escape import words
from xenogym.envs.escape.actions import SECTOR
from xenogym.envs.escape.knowledge import Knowledge
from xenogym.envs.escape.legal import legal_actions
from xenogym.envs.escape.plan import Terrain, cell_centre
from xenogym.envs.escape.zone import NOWHERE, Zone

SYMBOLS = {
    Terrain.SAFE: "o",
    Terrain.DANGEROUS: "x",
    Terrain.HUMAN_START: "H",
    Terrain.ALIEN_START: "A",
}
LEGEND = "o safe, x dangerous, H and A starts, numbers open pods, # closed pod, @ you"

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

RADIUS = 22
LARGEST_MAP = 1600  # pixels; a huge zone is drawn with smaller hexes
MARGIN = 34
PANEL = 400
LINE = 19
LOG_LINES = 8
BUTTON_ROWS = 3


def summary(known: Knowledge) -> list[str]:
    """The round, the player's own secrets, and a line about each other seat."""
    me, public = known.me, known.public
    role = "infected" if known.status.infected else me.character.value
    where = "" if me.sector == NOWHERE else f", on {known.zone.name(me.sector)}"
    lines = [
        f"{known.zone.plan.name}, round {public.round} of {known.rules.rounds}",
        f"You are {words.seat_name(known.seat)}, {role}{where if known.status.aboard else ''}",
        f"Your items: {', '.join(item.value for item in me.hand) or 'none'}",
    ]
    if known.rules.greens:
        lines.append(f"Pod cards left: {public.greens} green, {public.reds} red")
    return lines + [_seat_line(known, seat) for seat in range(known.rules.players)]


def _seat_line(known: Knowledge, seat: int) -> str:
    status = known.public.statuses[seat]
    name = words.seat_name(seat)
    if not status.aboard:
        return f"{name}: {'escaped' if status.escaped else 'dead'}"
    notes = [_role_note(known, seat), f"items {status.items}"]
    if status.kills:
        notes.append(f"kills {status.kills}")
    if status.last_heard != NOWHERE:
        notes.append(f"{known.zone.label(status.last_heard)} in round {status.last_heard_round}")
    return f"{name}: {', '.join(notes)}"


def _role_note(known: Knowledge, seat: int) -> str:
    status = known.public.statuses[seat]
    if seat == known.seat:
        return "you"
    if status.shown_alien:
        return "fed alien" if status.fed else "alien"
    if status.shown_human:
        return status.character.value if status.character else "human"
    return f"{known.outlook().human_chances[seat]:.0%} human"


def _symbol(known: Knowledge, sector: int) -> str:
    terrain = known.zone.terrain[sector]
    if terrain is Terrain.POD:
        is_open = known.rules.arena or sector in known.exits().pods
        return str(known.zone.pods.index(sector) + 1) if is_open else "#"
    return SYMBOLS[terrain] if terrain else ""


def board_text(known: Knowledge) -> str:
    zone = known.zone
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*zone.plan.terrain))
    here = known.me.sector if known.status.aboard else NOWHERE
    lines = ["    " + "".join(f"{column_name(column):^3}" for column in columns)]
    for row in rows:
        for lower in (0, 1):  # odd columns sit half a row lower
            sectors = [zone.sector((column, row)) for column in columns]
            cells = [
                ("@" if sector == here else _symbol(known, sector)) if column % 2 == lower else ""
                for column, sector in zip(columns, sectors)
            ]
            lines.append(
                f"{'' if lower else f'{row + 1:02}':4}" + "".join(f"{c:^3}" for c in cells)
            )
    return "\n".join(line.rstrip() for line in [*lines, LEGEND, *summary(known)])


def scene(known: Knowledge) -> Scene:
    zone = known.zone
    radius, map_width, map_height = measure(zone)
    panel_height = (10 + known.rules.players + LOG_LINES + 2 * BUTTON_ROWS) * LINE + MARGIN
    picture = Scene(map_width + PANEL, max(map_height, panel_height), DARK)
    legal = legal_actions(known) if known.phase() else []
    for sector in zone.sectors(*Terrain):
        picture.add(*_hex(known, sector, radius, SECTOR + sector in legal))
    picture.add(*_markers(known, radius))
    picture.add(*_panel(known, map_width, [action for action in legal if action < SECTOR]))
    return picture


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


def _hex(known: Knowledge, sector: int, radius: float, legal: bool) -> list[Shape]:
    zone, outlook = known.zone, known.outlook()
    x, y = centre_of(known.zone, sector, radius)
    corners = outline(zone, sector, radius)
    terrain, symbol = zone.terrain[sector], _symbol(known, sector)
    assert terrain is not None
    fill = CLOSED if symbol == "#" else FILLS[terrain]
    for expected, colour in ((outlook.humans, HUMANS), (outlook.aliens, ALIENS)):
        fill = blend(fill, colour, min(math.sqrt(expected[sector]) * 1.2, 0.85))
    shapes: list[Shape] = [
        Polygon(corners, fill, CHOICE if legal else None, 1.5, SECTOR + sector if legal else None)
    ]
    if not zone.has_coordinates(sector):
        shapes.append(Label((x, y), symbol, radius * 0.85, WHITE, "middle"))
    elif radius > RADIUS / 2:
        colour = DARK if sum(bytes.fromhex(fill[1:])) > 300 else FAINT
        shapes.append(Label((x, y), zone.label(sector), radius * 0.46, colour, "middle"))
    return shapes


def _markers(known: Knowledge, radius: float) -> list[Shape]:
    shapes: list[Shape] = []
    for seat, status in enumerate(known.public.statuses):
        if seat != known.seat and status.aboard and status.last_heard != NOWHERE:
            x, y = centre_of(known.zone, status.last_heard, radius)
            badge = (x + radius * 0.45, y - radius * 0.55)
            shapes.append(Circle(badge, radius * 0.36, WHITE, DARK))
            shapes.append(Label(badge, str(seat), radius * 0.5, DARK, "middle"))
    if known.status.aboard and known.me.sector != NOWHERE:
        centre = centre_of(known.zone, known.me.sector, radius)
        shapes.append(Circle(centre, radius * 0.68, HUMANS if known.me.human else ALIENS, WHITE, 2))
        shapes.append(Label(centre, "you", radius * 0.55, DARK, "middle"))
    return shapes


def _panel(known: Knowledge, left: float, buttons: list[int]) -> list[Shape]:
    key = [
        ("Light sectors are safe, dark ones dangerous", FAINT),
        ("Blue: where humans may be", HUMANS),
        ("Orange: where aliens may be", ALIENS),
        ("Numbered dots: where each seat was last heard", FAINT),
    ]
    log = [textwrap.shorten(line, 58) for line in words.events(known)[-LOG_LINES:]]
    lines = [(line, WHITE) for line in summary(known)] + [("", FAINT), *key, ("", FAINT)]
    lines += [(line, "#c9d1da") for line in log]
    shapes: list[Shape] = [
        Label((left, MARGIN - 10 + row * LINE), text, 13, colour)
        for row, (text, colour) in enumerate(lines)
        if text
    ]
    top = MARGIN + (10 + known.rules.players + LOG_LINES) * LINE
    columns = 3
    height = min(28, 2 * BUTTON_ROWS * LINE / max(1, math.ceil(len(buttons) / columns)))
    for place, action in enumerate(buttons):
        x, y = left + place % columns * 130, top + place // columns * height
        shapes.append(Polygon(rectangle(x, y, 126, height - 3), "#2c3541", CHOICE, 1, action))
        name = words.action_name(known, action)
        shapes.append(Label((x + 63, y + height / 2 - 1), name, 11, WHITE, "middle"))
    return shapes
