"""The scene: both floors as a seat knows them. `panel` draws the sheets beside them."""

import textwrap
from collections.abc import Mapping

from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.display import panel, play_text
from xenogym.envs.alone.display.card_words import room_name
from xenogym.envs.alone.display.map_layout import Spot, Tile, lay_out
from xenogym.envs.alone.display.panel import MISSION_COLOURS
from xenogym.envs.alone.inference.room_beliefs import RoomBeliefs
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.geometry import COLUMNS, ROWS, has
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.sightings import Glimpse, Sighting
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.outlines import diamond, rectangle
from xenogym.envs.drawing.palette import (
    ALIEN,
    BUTTON,
    CHOICE,
    DARK,
    FAINT,
    HURT,
    MARINE,
    WHITE,
    blend,
)
from xenogym.envs.drawing.scene import Circle, Label, Point, Polygon, Scene

CELL = 86
HALF = 33  # of a tile; the gaps hold the passages
LEFT, TOP, BETWEEN = 24, 52, 34
PANEL_LEFT = LEFT + 2 * (COLUMNS * CELL + BETWEEN) - 10
WIDTH, HEIGHT = PANEL_LEFT + panel.WIDTH, 720
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
FLOOR_COLOUR, LIT, DOOR, DANGER = "#46525f", "#9a8f5c", "#e8edf2", "#ff6b5e"
LIKELY = 0.15  # the least chance of a mission's room that is worth showing
CAPTIONS, LETTERS = 8, 100  # the lines under the map, and the length of each
KEYS = (
    "Yellowish: lit. Dim: hidden from the Hero. ! danger. Arrow: switch box. White bar: door.",
    "Creatures: Cultist, Hybrid, Parasite, Spore, Worm. A percentage: a mission may be there.",
)


def scene(
    analysis: Analysis, legal: list[int], hands: Mapping[int, list[int]] | None = None
) -> Scene:
    """`hands` are those of other seats, for a spectator."""
    known, picture = analysis.known, Scene(WIDTH, HEIGHT, DARK)
    floors, tiles = lay_out(known)
    centres = _centres(tiles)
    for floor, name in enumerate(floors):
        left = LEFT + floor * (COLUMNS * CELL + BETWEEN)
        picture.add(Polygon(rectangle(left, TOP, COLUMNS * CELL, ROWS * CELL), "#171e27"))
        picture.add(Label((left, 18), name, 15, WHITE))
        if isinstance(known, EvilKnowledge):
            _draw_references(picture, left)
    for spot, tile in tiles.items():
        _draw_passages(picture, tile, centres[spot])
    for spot, tile in tiles.items():
        _draw_tile(picture, known.public, tile, centres[spot])
        if tile.seen is None and isinstance(analysis, HeroAnalysis):
            _draw_guess(picture, analysis.beliefs(), tile.key, centres[spot])
        _offer(picture, known, legal, tile, centres[spot])
        _draw_pieces(picture, known, legal, tile, centres[spot])
    _draw_captions(picture, known)
    panel.draw(picture, known, legal, PANEL_LEFT, hands or {})
    return picture


def _draw_captions(picture: Scene, known: Knowledge) -> None:
    facts = [part for line in play_text.lines(known) for part in textwrap.wrap(line, LETTERS)]
    for index, line in enumerate([*facts, *KEYS][:CAPTIONS]):
        colour = WHITE if index < len(facts) else FAINT
        picture.add(Label((LEFT, TOP + ROWS * CELL + 20 + 17 * index), line, 12, colour))


def _centres(tiles: dict[Spot, Tile]) -> dict[Spot, Point]:
    """What he knows is centred, so that the frame gives no hint of the station's edges."""
    spare_columns = COLUMNS - 1 - max((spot.column for spot in tiles), default=0)
    spare_rows = ROWS - 1 - max((spot.row for spot in tiles), default=0)
    return {
        spot: (
            LEFT
            + spot.floor * (COLUMNS * CELL + BETWEEN)
            + (spot.column + (spare_columns + 1) / 2) * CELL,
            TOP + (spot.row + (spare_rows + 1) / 2) * CELL,
        )
        for spot in tiles
    }


def _draw_references(picture: Scene, left: float) -> None:
    for column, letter in enumerate("ABCD"):
        picture.add(Label((left + (column + 0.5) * CELL, TOP - 10), letter, 12, FAINT, "middle"))
    for row in range(ROWS):
        picture.add(Label((left - 12, TOP + (row + 0.2) * CELL), str(row + 1), 12, FAINT, "middle"))


def _box(centre: Point, across: float, down: float) -> tuple[Point, ...]:
    return rectangle(centre[0] - across, centre[1] - down, 2 * across, 2 * down)


def _toward(centre: Point, direction: int, reach: float) -> Point:
    return centre[0] + STEPS[direction][0] * reach, centre[1] + STEPS[direction][1] * reach


def _bar(centre: Point, direction: int, along: float, across: float) -> tuple[Point, ...]:
    return _box(centre, *((along, across) if direction % 2 else (across, along)))


def _draw_passages(picture: Scene, tile: Tile, centre: Point) -> None:
    seen = tile.seen
    if seen is None:
        return
    for way in range(4):
        if has(seen.exits, way):
            gap = _toward(centre, way, CELL / 2)
            if seen.stair == way:
                steps = (_toward(centre, way, HALF + 4 + 5 * step) for step in range(4))
                picture.add(*(Polygon(_bar(step, way, 1.5, 14), WHITE) for step in steps))
                continue
            picture.add(Polygon(_bar(gap, way, CELL / 2 - HALF, 12), "#38424e"))
            if has(seen.doors, way):
                colour = DANGER if has(seen.blocks, way) else DOOR
                picture.add(Polygon(_bar(gap, way, 2 + 4 * has(seen.blocks, way), 16), colour))


def _draw_tile(picture: Scene, public: Public, tile: Tile, centre: Point) -> None:
    (x, y), seen = centre, tile.seen
    if seen is None:
        picture.add(Polygon(_box(centre, HALF, HALF), DARK, BUTTON, 1))
        picture.add(Label(centre, "?", 20, FAINT, "middle"))
        return
    colour = public.progress.colour_of(seen.room)
    outline = None if seen.room == NONE else FAINT if colour == NONE else MISSION_COLOURS[colour]
    fill = blend(LIT if seen.lit else FLOOR_COLOUR, DARK, 0 if tile.is_revealed else 0.55)
    picture.add(Polygon(_box(centre, HALF, HALF), fill, outline, 2 if colour == NONE else 4))
    if seen.room != NONE:
        picture.add(Label((x, y - 22), room_name(seen.room), 11, WHITE, "middle"))
    if seen.box != NONE:
        corner = x - 21, y - 21
        arrow = [
            _toward(corner, seen.box, 9),
            *(_toward(corner, (seen.box + turn) % 4, 7) for turn in (1, 3)),
        ]
        picture.add(Polygon(tuple(arrow), CHOICE))
    _draw_tokens(picture, seen, centre)


def _draw_guess(picture: Scene, beliefs: RoomBeliefs, cell: int, centre: Point) -> None:
    for colour in beliefs.colours:
        chance = beliefs.chance(colour, cell)
        if chance >= LIKELY:
            text = f"{printed.COLOURS[colour]} {chance:.0%}"
            at = centre[0], centre[1] + (-22, 23, 12)[colour]
            picture.add(Label(at, text, 11, MISSION_COLOURS[colour], "middle"))


def _draw_tokens(picture: Scene, seen: Sighting, centre: Point) -> None:
    x, y = centre
    if seen.danger:
        picture.add(Polygon(((x + 22, y + 13), (x + 31, y + 30), (x + 13, y + 30)), DANGER))
        picture.add(Label((x + 22, y + 24), "!", 12, DARK, "middle"))
    notes = ["mine"] * seen.mine + [f"sab {seen.sabotage}"] * bool(seen.sabotage)
    if notes:
        picture.add(Label((x - 29, y + 24), " ".join(notes), 11, HURT))


def _offer(picture: Scene, known: Knowledge, legal: list[int], tile: Tile, centre: Point) -> None:
    action = actions.SECTOR + tile.key
    if isinstance(known, HeroKnowledge):
        around = known.notebook.around(known.notebook.here)
        is_offered = tile.key in around and known.question.prompt is Prompt.ACTION
        action = actions.MOVE + around.index(tile.key) if is_offered else NONE
        if known.question.prompt is Prompt.AIM:
            cells = [target.cell for target in aiming.targets(known.notebook, known.question.fight)]
            action = actions.AIM + cells.index(tile.key) if tile.key in cells else NONE
    if action in legal:
        picture.add(Polygon(_box(centre, HALF + 4, HALF + 4), None, CHOICE, 2, action))


def _draw_pieces(picture: Scene, known: Knowledge, legal: list[int], tile: Tile, at: Point) -> None:
    pieces, is_hero = _creatures_on(known, tile), isinstance(known, HeroKnowledge)
    places, size = _arrange(len(pieces) + tile.has_hero, at)
    for (glimpse, token), place in zip(pieces, places):
        action = actions.TOKEN + token if token != NONE and actions.TOKEN + token in legal else None
        fill = blend(ALIEN, DARK, 0.4 * (is_hero and not tile.is_revealed))
        _draw_creature(picture, glimpse, token, place, size, fill, action)
    if tile.has_hero:
        picture.add(Circle(places[-1], size, MARINE, WHITE, 2))
        picture.add(Label(places[-1], "You" if is_hero else "Hero", 0.7 * size, DARK, "middle"))


def _creatures_on(known: Knowledge, tile: Tile) -> list[tuple[Glimpse, int]]:
    """Each comes with its token, or with NONE for the Hero, who cannot tell the tokens apart."""
    if isinstance(known, EvilKnowledge):
        there = known.map.creatures_in(tile.key)
        return [(creature.glimpse(), creature.token) for creature in there]
    return [(glimpse, NONE) for glimpse in tile.seen.creatures] if tile.seen else []


def _arrange(count: int, centre: Point) -> tuple[list[Point], float]:
    """The places of the pieces in a sector, and their size. A crowd takes two rows."""
    rows = 1 if count <= 2 else 2
    across = -(-count // rows)
    size, gap = (16, 30.0) if rows == 1 else (12, min(24, 48 / (across - 1)))
    left, top = centre[0] - gap * (across - 1) / 2, centre[1] + (4 if rows == 1 else -4)
    grid = [divmod(index, across) for index in range(count)]
    return [(left + gap * column, top + 23 * row) for row, column in grid], size


def _draw_creature(
    picture: Scene,
    glimpse: Glimpse,
    token: int,
    at: Point,
    size: float,
    fill: str,
    action: int | None,
) -> None:
    corners = diamond(at, size * (1.25 if glimpse.is_boss else 1.05))
    outline = CHOICE if action is not None else WHITE if glimpse.is_boss else DARK
    picture.add(Polygon(corners, fill, outline, 2, action))
    number = "" if token == NONE or glimpse.is_boss else str(token % printed.TOKENS_A_KIND + 1)
    picture.add(
        Label(at, printed.KINDS[glimpse.kind][0].upper() + number, 0.8 * size, DARK, "middle")
    )
    for wound in range(int(glimpse.wounds)):
        picture.add(Circle((at[0] - 8 + 8 * wound, at[1] + size), 3.5, HURT, DARK))
