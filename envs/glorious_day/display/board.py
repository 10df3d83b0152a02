"""The board and all that stands on it, as shapes."""

import math
from collections import Counter
from dataclasses import replace

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.drawing import palette
from xenogym.envs.drawing.board import Board
from xenogym.envs.drawing.canvas import MARGIN, Canvas
from xenogym.envs.drawing.outlines import diamond, rectangle
from xenogym.envs.drawing.scene import Circle, Label, Point, Polygon, Scene, Shape
from xenogym.envs.glorious_day.display import tokens
from xenogym.envs.glorious_day.display.board_text import extent, initials, is_inner_wall, mark
from xenogym.envs.glorious_day.display.names import character_key, figure_key
from xenogym.envs.glorious_day.model.components import (
    DIRECTIONS,
    EAST,
    NEWT,
    SIDE,
    SOUTH,
    SPAWN_LETTERS,
    SQUARES,
    Prompt,
)
from xenogym.envs.glorious_day.model.grid import IMPASSABLE, ROCK
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.hive import movers

CELL = 32
TEXT = 15.5  # This is still 11 pixels when four boards share a laptop's screen.
EDGE = 6  # pixels beyond the last square
ROOM, CORRIDOR, PIT = "#46546a", "#36414f", "#161c3d"
GREEN, DANGER = "#2f9e6b", "#d62828"
FLOORS = {".": CORRIDOR, IMPASSABLE: PIT}
CORNERS = [(1, -1), (-1, 1), (1, 1), (-1, -1)]
CENTRES = list(map(Canvas(SIDE, SIDE, CELL, 0).centre, range(SQUARES)))


def draw(known: Knowledge, height: int = 0) -> Canvas:
    public = known.public
    covered = {square for square in range(SQUARES) if public.is_covered(square)}
    canvas = _ground(public.map, height, covered)
    _draw_barricades(canvas.scene, public)
    lying, badges = _token_shapes(public)
    canvas.scene.add(*lying)
    is_ordering = known.prompt in (Prompt.HIVE_ALIEN, Prompt.HIVE_BOARD)
    ordered = movers(public) if is_ordering else []
    for figure in public.figures:
        with canvas.scene.thing(figure_key(figure)):
            is_active = figure in ordered or figure.number == public.turn.attacker
            canvas.scene.add(*_figure(known, figure, is_active))
    for character in public.on_board():
        with canvas.scene.thing(character_key(character.number)):
            canvas.scene.add(*_character(known, character))
    canvas.scene.add(*badges)
    return canvas


def board_alone(known: Knowledge) -> Scene:
    canvas = draw(known)
    right = MARGIN + extent(known.public.map)[0] * CELL
    shapes = [
        replace(shape, size=TEXT) if isinstance(shape, Label) else shape
        for shape in canvas.scene.shapes
        if not isinstance(shape, Label) or shape.at[0] < right + EDGE
    ]
    return Scene(right + EDGE, canvas.bottom + EDGE, palette.DARK, shapes)


def bare_board(mission_map: MissionMap) -> Board:
    """The map with no pieces, for reports to draw on."""
    canvas = _ground(mission_map, 0, covered=set())
    labels = dict(zip(mission_map.spawns, SPAWN_LETTERS))
    labels |= {mission_map.exit: "exit", mission_map.start[0]: "start"}
    for square, text in labels.items():
        if square != NOWHERE:
            canvas.write(square, text, palette.WHITE)
    return canvas.as_board(mission_map.title)


def outline_of(square: int, is_far: bool = False) -> Polygon:
    """It keeps clear of the square's edges, where the doors and the walls are."""
    if is_far:
        faded = palette.blend(palette.CHOICE, ROOM, 0.55)
        return Polygon(_box(CENTRES[square], CELL / 2 - 8), None, faded, 1)
    return Polygon(_box(CENTRES[square], CELL / 2 - 5), None, palette.CHOICE, 1.5)


def door_outline(first: int, second: int) -> Polygon:
    return Polygon(_edge(min(first, second), max(first, second), 12), None, palette.CHOICE, 1.5)


def _box(centre: Point, half: float) -> tuple[Point, ...]:
    return rectangle(centre[0] - half, centre[1] - half, 2 * half, 2 * half)


def _edge(first: int, second: int, thickness: float) -> tuple[Point, ...]:
    x, y = CENTRES[first]
    if second == first + 1:
        return rectangle(x + (CELL - thickness) / 2, y - CELL / 2, thickness, CELL)
    return rectangle(x - CELL / 2, y + (CELL - thickness) / 2, CELL, thickness)


def _ground(mission_map: MissionMap, height: int, covered: set[int]) -> Canvas:
    canvas, grid = Canvas(SIDE, extent(mission_map)[1], CELL, height), mission_map.grid
    add = canvas.scene.add
    squares = [square for square, symbol in enumerate(grid.symbols) if symbol != ROCK]
    for square in squares:
        symbol = grid.symbols[square]
        fill = GREEN if square == mission_map.exit else FLOORS.get(symbol, ROOM)
        if square in covered:
            add(Polygon(canvas.box(square), palette.blend(fill, DANGER, 0.3), thing=tokens.ARC.key))
            add(Circle(CENTRES[square], 2.5, palette.HURT, thing=tokens.ARC.key))
        else:
            # The plain floor's card is in the key alone, or it would come up with every other.
            thing = tokens.PIT.key if symbol == IMPASSABLE else None
            add(Polygon(canvas.box(square), fill, thing=thing))
    for square in squares:
        for direction, neighbour in ((EAST, square + 1), (SOUTH, square + SIDE)):
            if grid.edge(square, direction) >= 0:
                add(Polygon(_edge(square, neighbour, 6), GREEN, thing=tokens.DOOR.key))
            elif is_inner_wall(grid, square, direction):
                add(Polygon(_edge(square, neighbour, 3), palette.PALE, thing=tokens.WALL.key))
    return canvas


def _draw_barricades(scene: Scene, public: Public) -> None:
    with scene.thing(tokens.BARRICADE.key):
        for door, (first, second) in enumerate(public.grid.doors):
            if public.is_barricaded(door):
                scene.add(Polygon(_edge(first, second, 8), DANGER, palette.WHITE, 1.5))


def _token_shapes(public: Public) -> tuple[list[Shape], list[Shape]]:
    """A token that shares its square shrinks to a badge in a corner, on top of the pieces."""
    lying: list[Shape] = []
    badges: list[Shape] = []
    drawn = Counter[int]()
    for token in tokens.tokens(public):
        x, y = CENTRES[token.square]
        below = drawn[token.square] + (not public.is_free(token.square))
        if below:
            across, down = CORNERS[(below - 1) % len(CORNERS)]
            badges += _token(token, (x + across * 13, y + down * 13), 7)
        else:
            lying += _token(token, (x, y), 9.5)
        drawn[token.square] += 1
    return lying, badges


def _token(token: tokens.Token, at: Point, half: float) -> list[Shape]:
    key, (x, y) = token.card.key, at
    if token.facing is not None:
        across, down = (half * part for part in DIRECTIONS[token.facing])
        tail = [(x - across + side * down, y - down + side * across) for side in (1, -1)]
        return [Polygon(((x + across, y + down), *tail), palette.WHITE, palette.DARK, thing=key)]
    if token.sign == "out":
        shape = Polygon(rectangle(x - 14, y - half, 28, 2 * half), GREEN, thing=key)
    else:
        fill = DANGER if token.is_barred else palette.DARK
        rim = palette.FAINT if token.sign.isalpha() and not token.is_barred else palette.WHITE
        shape = Polygon(_box(at, half), fill, rim, 3 if token.is_barred else 1.5, thing=key)
    colour = palette.CHOICE if "!" in token.sign else palette.WHITE
    return [shape, Label(at, token.sign, TEXT, colour, "middle", thing=key)]


def _figure(known: Knowledge, figure: Figure, is_active: bool) -> list[Shape]:
    at, text = CENTRES[figure.square], mark(known, figure).removeprefix("X")
    shapes: list[Shape] = [_ring(at, palette.WHITE)] if is_active else []
    if figure.blip:
        shapes.append(Circle(at, CELL * 0.4, palette.DARK, palette.ALIEN, 2))
    else:
        shapes.append(Polygon(diamond(at, CELL * 0.48), palette.ALIEN, palette.DARK))
    colour = palette.ALIEN if figure.blip else palette.DARK
    return [*shapes, Label(at, text, TEXT, colour, "middle")] if text else shapes


def _character(known: Knowledge, character: Character) -> list[Shape]:
    turn, (x, y) = known.public.turn, CENTRES[character.square]
    shapes: list[Shape] = []
    if character.number == turn.victim:
        shapes.append(_ring((x, y), DANGER))
    elif character.number == turn.actor:
        shapes.append(_ring((x, y), palette.WHITE))
    text = initials(known, character)
    if not character.is_standing():
        shapes.append(Polygon(rectangle(x - 14, y - 8, 28, 16), palette.FAINT))
    elif character.number == NEWT:
        shapes.append(Polygon(_star(x, y), palette.WHITE, palette.DARK))
        text = text[0]
    else:
        shapes.append(Circle((x, y), CELL * 0.41, palette.MARINE))
    if character.marked:
        shapes.append(Polygon(diamond((x - 11, y - 11), 6), palette.HURT, palette.DARK))
    return [*shapes, Label((x, y), text, TEXT, palette.DARK, "middle")]


def _ring(at: Point, colour: str) -> Circle:
    return Circle(at, CELL * 0.53, None, colour, 2.5)


def _star(x: float, y: float) -> tuple[Point, ...]:
    spokes = [(math.pi * corner / 5, 9 if corner % 2 else 17) for corner in range(10)]
    return tuple((x + far * math.sin(turn), y - far * math.cos(turn)) for turn, far in spokes)
