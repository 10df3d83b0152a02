"""The Hero and the creatures in one sector of the picture."""

from typing import NamedTuple

from xenogym.envs.alone.display import things
from xenogym.envs.alone.display.map_layout import Tile
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.sightings import Glimpse
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.outlines import diamond
from xenogym.envs.drawing.palette import ALIEN, CHOICE, DARK, HURT, MARINE, WHITE, blend
from xenogym.envs.drawing.scene import Circle, Label, Point, Polygon, Scene

APART = 17  # how far each of two pieces stands from the middle of their sector
ROOMY, CROWDED = 16, 12  # the sizes of a piece


class Piece(NamedTuple):
    key: str
    glimpse: Glimpse
    token: int  # It is NONE for the Hero, who cannot tell the tokens apart.


def creatures_on(known: Knowledge, tile: Tile) -> list[Piece]:
    if isinstance(known, EvilKnowledge):
        there = known.map.creatures_in(tile.key)
        return [Piece(things.token(one.kind, one.token), one.glimpse(), one.token) for one in there]
    glimpses = tile.seen.creatures if tile.seen else ()
    return [Piece(things.glimpsed(glimpse, tile.key), glimpse, NONE) for glimpse in glimpses]


def draw_pieces(picture: Scene, known: Knowledge, legal: list[int], tile: Tile, at: Point) -> None:
    pieces, is_hero = creatures_on(known, tile), isinstance(known, HeroKnowledge)
    places, size = _arrange(len(pieces) + tile.has_hero, at)
    for piece, place in zip(pieces, places):
        is_offered = piece.token != NONE and actions.TOKEN + piece.token in legal
        fill = blend(ALIEN, DARK, 0.3 * (is_hero and not tile.is_revealed))
        with picture.thing(piece.key):
            _draw_creature(picture, piece, place, size, fill, is_offered)
    if tile.has_hero:
        name = "You" if is_hero else "Hero" if size == ROOMY else "He"
        with picture.thing(things.HERO):
            picture.add(Circle(places[-1], size, MARINE, WHITE, 2))
            picture.add(Label(places[-1], name, 12, DARK, "middle"))


def _arrange(count: int, centre: Point) -> tuple[list[Point], float]:
    """The places of the pieces in a sector, and their size. A crowd takes two rows."""
    rows = 1 if count <= 2 else 2
    across = -(-count // rows)
    size, gap = (ROOMY, 2.0 * APART) if rows == 1 else (CROWDED, min(28, 52 / (across - 1)))
    left, top = centre[0] - gap * (across - 1) / 2, centre[1] - (0 if rows == 1 else 5)
    grid = [divmod(index, across) for index in range(count)]
    return [(left + gap * column, top + 24 * row) for row, column in grid], size


def _draw_creature(
    picture: Scene, piece: Piece, at: Point, size: float, fill: str, is_offered: bool
) -> None:
    glimpse, token = piece.glimpse, piece.token
    corners = diamond(at, size + (5 if glimpse.is_boss else 2))
    outline = CHOICE if is_offered else WHITE if glimpse.is_boss else DARK
    picture.add(Polygon(corners, fill, outline, 2, actions.TOKEN + token if is_offered else None))
    number = "" if token == NONE else str(token % printed.TOKENS_A_KIND + 1)
    mark = printed.KINDS[glimpse.kind][0].upper() + ("*" if glimpse.is_boss else number)
    picture.add(Label(at, mark, 14 if size == ROOMY else 12, DARK, "middle"))
    for wound in range(int(glimpse.wounds)):
        picture.add(Circle((at[0] - 8 + 8 * wound, at[1] + size - 3), 3.5, HURT, DARK))
