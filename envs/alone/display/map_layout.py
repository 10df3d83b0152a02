"""A seat's map, laid out in rows and columns for the text and the picture."""

from typing import NamedTuple

from xenogym.envs.alone.display.card_words import FLOORS, offset
from xenogym.envs.alone.model.components import RED
from xenogym.envs.alone.model.geometry import CELL_FLOOR, COLUMNS, FLOOR, SECTORS, seen_from
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.sightings import Sighting
from xenogym.envs.core.engine.sentinels import NOWHERE


class Spot(NamedTuple):
    floor: int
    row: int
    column: int


class Tile(NamedTuple):
    key: int  # a cell for the Hero, and a sector for Evil
    seen: Sighting | None  # None behind an exit that he has not looked through
    is_revealed: bool
    has_hero: bool


class MapLayout(NamedTuple):
    floors: tuple[str, str]
    tiles: dict[Spot, Tile]


def lay_out(known: Knowledge) -> MapLayout:
    return _notes(known) if isinstance(known, HeroKnowledge) else _whole_map(known)


def _whole_map(known: EvilKnowledge) -> MapLayout:
    secret_map, final_room = known.map, known.public.progress.rooms[RED]
    tiles = {
        Spot(sector // FLOOR, *divmod(sector % FLOOR, COLUMNS)): Tile(
            sector,
            secret_map.sighting(sector, final_room),
            not secret_map.is_hidden(sector),
            sector == secret_map.hero,
        )
        for sector in range(SECTORS)
    }
    return MapLayout((f"{FLOORS[0].title()} floor", f"{FLOORS[1].title()} floor"), tiles)


def _notes(known: HeroKnowledge) -> MapLayout:
    """The layout begins at the most northern and western cells that he knows of."""
    notebook = known.notebook
    adjacent = (neighbour for cell in notebook.cells for neighbour in notebook.around(cell))
    cells = sorted({*notebook.cells, *adjacent} - {NOWHERE})
    offsets = {cell: offset(seen_from(notebook.here, cell)) for cell in cells}
    west = min((east for east, _ in offsets.values()), default=0)
    north = min((south for _, south in offsets.values()), default=0)
    tiles = {
        Spot(cell // CELL_FLOOR, south - north, east - west): Tile(
            cell, notebook.find(cell), notebook.is_revealed(cell), cell == notebook.here
        )
        for cell, (east, south) in offsets.items()
    }
    return MapLayout(
        ("This floor" if known.variant.forgetful else "The floor you woke on", "The other floor"),
        tiles,
    )
