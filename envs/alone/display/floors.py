"""The picture of both floors as a seat knows them, which the scene and the table share."""

from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.display import things
from xenogym.envs.alone.display.card_words import room_name
from xenogym.envs.alone.display.guesses import likely_rooms
from xenogym.envs.alone.display.map_layout import Spot, Tile, lay_out
from xenogym.envs.alone.display.panel import MISSION_COLOURS
from xenogym.envs.alone.display.pieces import draw_pieces
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.geometry import COLUMNS, FLOOR, ROWS, SECTORS, beyond, has
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.sightings import Sighting
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.palette import (
    ALIEN,
    CHOICE,
    DARK,
    FAINT,
    HURT,
    MARINE,
    PALE,
    WHITE,
    blend,
)
from xenogym.envs.drawing.scene import Circle, Label, Point, Polygon, Scene

CELL = 88
HALF = 35  # of a tile; the gaps hold the passages
LEFT, TOP, BETWEEN = 22, 46, 34
WIDTH, HEIGHT = 2 * (LEFT + COLUMNS * CELL) + BETWEEN, TOP + ROWS * CELL + 2
TEXT = 12  # the smallest size that is easily read
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
FLOOR_COLOUR, LIT, LAMP, DOOR, DANGER = "#566474", "#857a48", "#fff3b0", "#e8edf2", "#ff6b5e"
LIKELY = 0.15  # the least chance of a mission's room that is worth showing


def floors(analysis: Analysis, legal: list[int]) -> Scene:
    """Its size is fixed, so that it tells the Hero nothing of the station."""
    known, picture = analysis.known, Scene(WIDTH, HEIGHT, DARK)
    names, tiles = lay_out(known)
    centres = _centres(tiles)
    for floor, name in enumerate(names):
        _draw_frame(picture, _left_of(floor), name, isinstance(known, EvilKnowledge))
    for tile in tiles.values():
        _draw_passages(picture, tile, centres[tile.key])
    for tile in tiles.values():
        centre = centres[tile.key]
        _draw_ground(picture, known.public, tile, centre)
        with picture.thing(things.sector(tile.key)):
            picture.add(_target(centre, _action_at(known, tile.key), legal))
        if tile.seen is not None:
            _draw_marks(picture, known.public, tile.seen, centre)
        elif isinstance(analysis, HeroAnalysis):
            _draw_guess(picture, likely_rooms(analysis, tile.key, LIKELY), centre)
    if isinstance(known, HeroKnowledge):
        _draw_notes(picture, known, centres)
    else:
        _draw_heading(picture, known)
    for tile in tiles.values():
        draw_pieces(picture, known, legal, tile, centres[tile.key])
    return picture


def _left_of(floor: int) -> float:
    return LEFT + floor * (COLUMNS * CELL + BETWEEN)


def _centre(floor: int, row: float, column: float) -> Point:
    return _left_of(floor) + (column + 0.5) * CELL, TOP + (row + 0.5) * CELL


SECTOR_CENTRES = [_centre(one // FLOOR, *divmod(one % FLOOR, COLUMNS)) for one in range(SECTORS)]


def way(station: Station, start: int, stop: int) -> list[Point]:
    """The line that a creature follows."""
    sectors = [start]
    while sectors[-1] != stop:
        sectors.append(beyond(sectors[-1], station.first_step(sectors[-1], stop)))
    return [SECTOR_CENTRES[sector] for sector in sectors]


def cell_centres(known: HeroKnowledge) -> dict[int, Point]:
    return _centres(lay_out(known).tiles)


def _centres(tiles: dict[Spot, Tile]) -> dict[int, Point]:
    """What he knows is centred, so that the frame gives no hint of the station's edges."""
    across = (COLUMNS - 1 - max((spot.column for spot in tiles), default=0)) / 2
    down = (ROWS - 1 - max((spot.row for spot in tiles), default=0)) / 2
    return {
        tile.key: _centre(spot.floor, spot.row + down, spot.column + across)
        for spot, tile in tiles.items()
    }


def sector_outline(centre: Point) -> Polygon:
    """It hugs the tile, so that passages and doors stay in plain sight."""
    return Polygon(_box(centre, HALF + 1.5, HALF + 1.5), None, CHOICE, 2)


def door_outline(centre: Point, direction: int) -> Polygon:
    return Polygon(_bar(_toward(centre, direction, CELL / 2), direction, 6, 19), None, CHOICE, 2)


def _target(centre: Point, action: int, legal: list[int]) -> Polygon:
    """Every sector can be pointed at, but only one that is a legal answer is outlined."""
    corners = sector_outline(centre).points
    return Polygon(corners, None, CHOICE, 2, action) if action in legal else Polygon(corners)


def _action_at(known: Knowledge, place: int) -> int:
    if isinstance(known, EvilKnowledge):
        return actions.SECTOR + place
    if known.question.prompt is Prompt.ACTION:
        around = known.notebook.around(known.notebook.here)
        return actions.MOVE + around.index(place) if place in around else NONE
    if known.question.prompt is Prompt.AIM:
        cells = [target.cell for target in aiming.targets(known.notebook, known.question.fight)]
        return actions.AIM + cells.index(place) if cells.count(place) == 1 else NONE
    return NONE


def _box(centre: Point, across: float, down: float) -> tuple[Point, ...]:
    return rectangle(centre[0] - across, centre[1] - down, 2 * across, 2 * down)


def _toward(centre: Point, direction: int, reach: float) -> Point:
    return centre[0] + STEPS[direction][0] * reach, centre[1] + STEPS[direction][1] * reach


def _bar(centre: Point, direction: int, along: float, across: float) -> tuple[Point, ...]:
    return _box(centre, *((along, across) if direction % 2 else (across, along)))


def _draw_frame(picture: Scene, left: float, name: str, has_references: bool) -> None:
    picture.add(Polygon(rectangle(left, TOP, COLUMNS * CELL, ROWS * CELL), "#171e27"))
    picture.add(Label((left, 14), name, 15, WHITE))
    if has_references:
        for column, letter in enumerate("ABCD"):
            picture.add(Label((left + (column + 0.5) * CELL, TOP - 9), letter, 13, PALE, "middle"))
        for row in range(ROWS):
            at = left - 10, TOP + (row + 0.2) * CELL
            picture.add(Label(at, str(row + 1), 13, PALE, "middle"))


def _draw_passages(picture: Scene, tile: Tile, centre: Point) -> None:
    seen = tile.seen
    if seen is None:
        return
    for way in range(4):
        gap = _toward(centre, way, CELL / 2)
        if seen.stair == way:
            steps = (_toward(centre, way, HALF + 4 + 5 * step) for step in range(4))
            with picture.thing(things.symbol("Stair")):
                picture.add(*(Polygon(_bar(step, way, 1.5, 14), WHITE) for step in steps))
        elif has(seen.exits, way):
            picture.add(Polygon(_bar(gap, way, CELL / 2 - HALF, 12), "#66748a"))
        if has(seen.doors, way):
            is_blocked = has(seen.blocks, way)
            door = Polygon(_bar(gap, way, 2 + 4 * is_blocked, 16), DANGER if is_blocked else DOOR)
            with picture.thing(things.symbol("Door")):
                picture.add(door)


def _draw_ground(picture: Scene, public: Public, tile: Tile, centre: Point) -> None:
    square, seen = _box(centre, HALF, HALF), tile.seen
    if seen is None:
        picture.add(Polygon(square, DARK, "#46525f", 1))
        return
    colour = public.progress.colour_of(seen.room)
    outline = None if seen.room == NONE else FAINT if colour == NONE else MISSION_COLOURS[colour]
    fill = blend(LIT if seen.lit else FLOOR_COLOUR, DARK, 0 if tile.is_revealed else 0.55)
    picture.add(Polygon(square, fill, outline, 2 if colour == NONE else 3))


def _draw_marks(picture: Scene, public: Public, seen: Sighting, centre: Point) -> None:
    """They keep to the edges of a tile, and leave its middle to the pieces."""
    (x, y), colour = centre, public.progress.colour_of(seen.room)
    if seen.room != NONE:
        picture.add(Label((x, y - 24), room_name(seen.room), TEXT, WHITE, "middle"))
    if colour != NONE:
        letter = printed.COLOURS[colour][0].upper()
        _badge(picture, "Mission room", (x - HALF, y - HALF), letter, MISSION_COLOURS[colour])
    if seen.lit:
        with picture.thing(things.symbol("Light")):
            picture.add(Circle((x + HALF - 1, y - HALF + 1), 5, LAMP, DARK))
    if seen.box != NONE:
        corners = [
            _toward((x, y + 25), (seen.box + turn) % 4, 7 if turn else 9) for turn in (0, 1, 3)
        ]
        with picture.thing(things.symbol("Switch box")):
            picture.add(Polygon(tuple(corners), LAMP))
    _draw_tokens(picture, seen, centre)


def _draw_tokens(picture: Scene, seen: Sighting, centre: Point) -> None:
    x, y = centre
    if seen.danger:
        with picture.thing(things.symbol("Danger")):
            picture.add(Polygon(((x + 27, y + 17), (x + 37, y + 35), (x + 17, y + 35)), DANGER))
            picture.add(Label((x + 27, y + 29), "!", TEXT, DARK, "middle"))
    if seen.mine:
        _badge(picture, "Mine", (x - 27, y + 27), "M", HURT)
    if seen.sabotage:
        picture.add(Label((x, y + 26), f"sab {seen.sabotage}", TEXT, HURT, "middle"))


def _badge(picture: Scene, name: str, at: Point, letter: str, colour: str) -> None:
    with picture.thing(things.symbol(name)):
        picture.add(Circle(at, 8, colour, DARK), Label(at, letter, TEXT, DARK, "middle"))


def _draw_guess(picture: Scene, likely: dict[int, float], centre: Point) -> None:
    if not likely:
        picture.add(Label(centre, "?", 22, PALE, "middle"))
    for row, colour in enumerate(likely):
        text = f"{printed.COLOURS[colour]} {likely[colour]:.0%}"
        at = centre[0], centre[1] + 17 * (row - (len(likely) - 1) / 2)
        picture.add(Label(at, text, TEXT, MISSION_COLOURS[colour], "middle"))


def _draw_notes(picture: Scene, known: HeroKnowledge, centres: dict[int, Point]) -> None:
    """The noises of this turn and the last, and the distances that he last measured."""
    notebook, public = known.notebook, known.public
    for noise in notebook.noises:
        if noise.clock >= public.clock - 1 and noise.cell in centres:
            gap = _toward(centres[noise.cell], noise.direction, CELL / 2)
            at = _toward(gap, (noise.direction + 1) % 4, 24)
            with picture.thing(things.symbol("Noise")):
                picture.add(Circle(at, 8, DARK, ALIEN, 2), Circle(at, 3, ALIEN))
    distances: dict[int, list[str]] = {}
    for colour, clue in sorted({clue.colour: clue for clue in notebook.clues}.items()):
        if not public.progress.is_done(colour):
            mark = f"{printed.COLOURS[colour][0].upper()}{clue.distance}"
            distances.setdefault(clue.cell, []).append(mark)
    for cell, marks in distances.items():
        if (seen := notebook.find(cell)) is not None and seen.room == NONE:
            x, y = centres[cell]
            picture.add(Label((x, y - 24), " ".join(marks), TEXT, WHITE, "middle"))


def next_sector(known: EvilKnowledge) -> int:
    """The one that the Hero has said that he will move to, or else his own."""
    action, sector = known.public.turn.pending(), known.map.hero
    is_moving = action != NONE and actions.timing_of(action) == printed.ON_MOVE
    return beyond(sector, actions.direction_of(action)) if is_moving else sector


def _draw_heading(picture: Scene, known: EvilKnowledge) -> None:
    if (sector := next_sector(known)) != known.map.hero:
        with picture.thing(things.symbol("His next step")):
            picture.add(Circle(SECTOR_CENTRES[sector], 24, None, MARINE, 3))
