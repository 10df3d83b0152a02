"""The two sizes of map: the wide ones of `flat`, and the plans of `raw`, which fit the station.

A `spot` is an index into one map, and the maps of one piece lie `Maps.size` apart. A table of
`spots` gives the spot of each cell of the Hero's notebook.
"""

from typing import Final, final

from mypy_extensions import i64

from xenogym.envs.alone.encoding import board_layouts
from xenogym.envs.alone.encoding.shortcuts import span
from xenogym.envs.alone.model.geometry import (
    CELL_COLUMNS,
    CELL_FLOOR,
    CELLS,
    CENTRE,
    COLUMNS,
    FLOOR,
    OUTSIDE,
    SECTORS,
    cell_of,
    sector_of,
    seen_from,
)
from xenogym.envs.alone.rules.knowledge import HeroKnowledge
from xenogym.envs.core.engine.layout import Layout

LAST_SECTOR: Final = FLOOR - 1  # the south-east corner of the first floor


@final
class Maps:
    """The pieces of one size, and where the station lies in them."""

    def __init__(self, layout: Layout, prefix: str, sector_spots: bytes) -> None:
        pieces = {piece.name.removeprefix(prefix): piece for piece in layout.pieces}
        self.seen = pieces["known"].plane("seen")
        self.revealed = pieces["known"].plane("revealed")
        self.in_sight = pieces["known"].plane("in_sight")
        self.age = pieces["age"]
        self.hero = pieces["hero"]
        self.exits = pieces["exits"]
        self.doors = pieces["doors"]
        self.stairs = pieces["stairs"]
        self.room = pieces["room"]
        self.box = pieces["box"]
        self.light = pieces["tokens"].plane("light")
        self.danger = pieces["tokens"].plane("danger")
        self.mine = pieces["tokens"].plane("mine")
        self.sabotage = pieces["sabotage"]
        self.creatures = pieces["creatures"]
        self.wounds = pieces["wounds"]
        self.located = pieces["located"]
        self.guided = pieces["guided"]
        self.heard = pieces["heard"]
        self.scanned = pieces["scanned"]
        self.stuns = pieces["marks"].plane("stunned")
        self.buffs = pieces["marks"].plane("buffs")
        self.station = span(self.exits, self.box)
        self.told = span(self.located, self.scanned)
        self.size = self.hero.size
        self.sector_spots = sector_spots
        # There is a table for each sector that the notebook's centre could be in.
        self.spots_by_origin = [_spots(origin, sector_spots) for origin in range(SECTORS)]


def _spots(origin: i64, sector_spots: bytes) -> bytes:
    sectors = [sector_of(origin, cell) for cell in range(CELLS)]
    return bytes([OUTSIDE if sector == OUTSIDE else sector_spots[sector] for sector in sectors])


# A wide map that is centred on the last sector has the station in its north-west corner.
_IN_THE_CORNER: Final = bytes([cell_of(LAST_SECTOR, sector) for sector in range(SECTORS)])
WIDE: Final = Maps(board_layouts.BOARD_V1, "", _IN_THE_CORNER)
PLANS: Final = Maps(board_layouts.EVIDENCE, board_layouts.PLAN, bytes(range(SECTORS)))
_CENTRED: Final = [bytes([seen_from(here, cell) for cell in range(CELLS)]) for here in range(CELLS)]


def hero_spots(known: HeroKnowledge, maps: Maps) -> bytes:
    """His wide maps are centred on him, and his plans have his notes in their north-west corner."""
    if maps is WIDE:
        return _CENTRED[known.notebook.here]
    # These are how far his notes reach from their centre.
    north: i64 = 0
    west: i64 = 0
    for cell in _cells_noted(known):
        north = max(north, CENTRE // CELL_COLUMNS - i64(cell) % CELL_FLOOR // CELL_COLUMNS)
        west = max(west, CENTRE % CELL_COLUMNS - i64(cell) % CELL_COLUMNS)
    return maps.spots_by_origin[COLUMNS * north + west]


def _cells_noted(known: HeroKnowledge) -> list[int]:
    """Without notes, he may forget a cell before what he was told there."""
    notebook = known.notebook
    if not known.variant.forgetful:
        return notebook.cells
    told = [clue.cell for clue in notebook.clues] + [noise.cell for noise in notebook.noises]
    return notebook.cells + told + [scan.cell for scan in notebook.scans]
