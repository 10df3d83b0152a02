"""The pieces and the badges on the zone, laid out so that none hides another."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from xenogym.envs.core import NOWHERE
from xenogym.envs.drawing.outlines import diamond
from xenogym.envs.drawing.palette import ALIEN, DARK, MARINE, WHITE
from xenogym.envs.drawing.scene import Circle, Label, Point, Polygon, Shape
from xenogym.envs.escape.display import things
from xenogym.envs.escape.display.hex_grid import HexGrid
from xenogym.envs.escape.rules.knowledge import Knowledge

# Sizes and places are in radii of a hex.
TEXT_SIZE = 0.52
LARGE, SMALL = 0.64, 0.32
DIAMOND_REACH = 1.35  # times the radius of a disc that looks as large
TOP, LEFT, RIGHT, BOTTOM = (0.0, -0.5), (-0.46, 0.0), (0.46, 0.0), (0.0, 0.5)
SLOTS = [[TOP], [LEFT, RIGHT], [LEFT, RIGHT, TOP], [LEFT, RIGHT, TOP, BOTTOM]]
BADGE_PAIR = [(-0.33, -0.5), (0.33, -0.5)]  # which leaves the sector's name in sight


class Token(NamedTuple):
    sector: int
    key: str
    mark: str
    colour: str = WHITE
    """A piece has the colour of its side, and a badge is white."""
    name: str = ""
    """What a piece says in place of its mark, when it has the sector to itself."""


def pieces(seats: list[Knowledge], mark: Callable[[int], str]) -> list[Token]:
    """Where these seats really are."""
    return [
        Token(
            known.me.sector,
            things.player(known.seat),
            mark(known.seat),
            MARINE if known.me.human else ALIEN,
        )
        for known in seats
        if known.status.aboard and known.me.sector != NOWHERE
    ]


def seen_by(known: Knowledge, mark: Callable[[int], str]) -> list[Token]:
    """A seat's own piece, and a badge where each player was last heard."""
    own = [piece._replace(name="you") for piece in pieces([known], mark)]
    return own + [
        Token(status.last_heard, things.badge(seat), mark(seat))
        for seat, status in enumerate(known.public.statuses)
        if status.aboard
        and status.last_heard != NOWHERE
        and (seat, status.last_heard) != (known.seat, known.me.sector)
    ]


def shapes(tokens: list[Token], grid: HexGrid) -> Iterator[Shape]:
    by_sector = defaultdict(list)
    for token in tokens:
        by_sector[token.sector].append(token)
    for sector, crowd in by_sector.items():
        if crowd[0].name and len(crowd) > 1:
            # A seat's own piece is small in a crowd, and must still be easy to find.
            yield Polygon(grid.outline(sector), None, WHITE, 2.5)
        yield from _crowd_shapes(crowd, grid.centre(sector), grid.radius)


def _crowd_shapes(crowd: list[Token], centre: Point, radius: float) -> Iterator[Shape]:
    first, room = crowd[0], len(SLOTS)
    if len(crowd) == 1 and first.colour != WHITE:
        yield from _token_shapes(first, first.name or first.mark, centre, LARGE, radius)
        return
    if len(crowd) > room:
        # The sector's own card names all who are there.
        rest = Token(first.sector, things.sector(first.sector), f"+{len(crowd) - room + 1}")
        crowd = [*crowd[: room - 1], rest]
    is_pair = [token.colour for token in crowd] == [WHITE, WHITE]
    for token, (right, down) in zip(crowd, BADGE_PAIR if is_pair else SLOTS[len(crowd) - 1]):
        at = (centre[0] + right * radius, centre[1] + down * radius)
        yield from _token_shapes(token, token.mark, at, SMALL, radius)


def _token_shapes(token: Token, text: str, at: Point, size: float, radius: float) -> list[Shape]:
    rim, thickness = (DARK if token.colour == WHITE else WHITE), (2 if size == LARGE else 1)
    body: Shape = Circle(at, size * radius, token.colour, rim, thickness, thing=token.key)
    if token.colour == ALIEN:
        corners = diamond(at, DIAMOND_REACH * size * radius)
        body = Polygon(corners, ALIEN, rim, thickness, thing=token.key)
    return [body, Label(at, text, TEXT_SIZE * radius, DARK, "middle", thing=token.key)]
