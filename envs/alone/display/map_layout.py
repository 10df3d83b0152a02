"""A seat's map, laid out in rows and columns for the text and the picture."""

from typing import NamedTuple

from xenogym.envs.alone.display.card_words import FLOORS, offset
from xenogym.envs.alone.model.components import NONE
from xenogym.envs.alone.model.geometry import CELL_FLOOR, COLUMNS, FLOOR, SECTORS, seen_from
from xenogym.envs.alone.rules import sight
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.notebook import Sighting


class Spot(NamedTuple):
    floor: int
    row: int
    column: int


class Tile(NamedTuple):
    key: int  # a cell for the Hero, and a sector for Evil
    seen: Sighting | None  # None behind an exit that he has not looked through
    is_revealed: bool
    has_hero: bool


class Chart(NamedTuple):
    floors: tuple[str, str]
    tiles: dict[Spot, Tile]


def chart(known: Knowledge) -> Chart:
    return _notes(known) if known.is_hero else _secret_map(known)


def _secret_map(known: Knowledge) -> Chart:
    world = known.play.world
    tiles = {
        Spot(sector // FLOOR, *divmod(sector % FLOOR, COLUMNS)): Tile(
            sector,
            sight.sighting(known.play, sector),
            not world.is_hidden(sector),
            sector == world.hero,
        )
        for sector in range(SECTORS)
    }
    return Chart((f"{FLOORS[0].title()} floor", f"{FLOORS[1].title()} floor"), tiles)


def _notes(known: Knowledge) -> Chart:
    """It begins at the most northern and western cells that he knows of."""
    notebook = known.notebook
    beyond = (notebook.beyond(cell, way) for cell in notebook.sightings for way in range(4))
    cells = sorted({*notebook.sightings, *beyond} - {NONE})
    offsets = {cell: offset(seen_from(notebook.here, cell)) for cell in cells}
    west = min((east for east, _ in offsets.values()), default=0)
    north = min((south for _, south in offsets.values()), default=0)
    tiles = {
        Spot(cell // CELL_FLOOR, south - north, east - west): Tile(
            cell, notebook.sightings.get(cell), notebook.is_revealed(cell), cell == notebook.here
        )
        for cell, (east, south) in offsets.items()
    }
    return Chart(
        ("This floor" if known.forgets else "The floor you woke on", "The other floor"), tiles
    )
