"""What the maps of both sides show. The Hero's are centred on him; Evil's fill a corner.

A `spot` is an index into one map, and the maps of one piece lie `CELLS` apart.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.encoding.spans import writer_for
from xenogym.envs.alone.model.components import FACE_DOWN
from xenogym.envs.alone.model.geometry import (
    CELL_COLUMNS,
    CELL_FLOOR,
    CELLS,
    COLUMNS,
    FLOOR,
    SECTORS,
    sector_of,
    seen_from,
)
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.sightings import Clue, Noise, Scan
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter

DOOR: Final = 1
BLOCKED_DOOR: Final = 2


def _corner_spot(sector: int) -> int:
    row, column = divmod(sector % FLOOR, COLUMNS)
    return CELL_FLOOR * (sector // FLOOR) + CELL_COLUMNS * row + column


CORNER_SPOTS: Final = vec[i64]([_corner_spot(sector) for sector in range(SECTORS)])


def spot_of(cell: i64, here: i64, origin: i64) -> i64:
    """Where a cell of the notebook is in a seat's maps. Only Evil knows the sector `origin`."""
    return seen_from(here, cell) if origin == NOWHERE else CORNER_SPOTS[sector_of(origin, cell)]


def write_shown_cards(public: Public, writer: ObservationWriter) -> None:
    for _, card in public.progress.reactions:
        if card != FACE_DOWN:
            writer.add_one(layouts.SHOWN, card)


def write_sight(notebook: Notebook, origin: i64, clock: i64, writer: ObservationWriter) -> None:
    """Where he is, and which cells he has seen."""
    here = notebook.here
    writer.count(layouts.HERO, 1, spot_of(here, here, origin))
    for page in range(i64(len(notebook.cells))):
        spot = spot_of(notebook.cells[page], here, origin)
        hidden_since: i64 = notebook.hidden_since[page]
        writer.count(layouts.SEEN, 1, spot)
        if hidden_since == NONE:
            writer.count(layouts.REVEALED, 1, spot)
        else:
            writer.count(layouts.AGE, clock - hidden_since, spot)
    for cell in notebook.in_sight:
        writer.count(layouts.SIGHTED, 1, spot_of(cell, here, origin))


@final
@mypyc_attr(acyclic=True)
class ToldMaps:
    """The maps of his clues, noises and scans. Those only grow, so each is written just once."""

    def __init__(self, notebook: Notebook, origin: i64) -> None:
        self._notebook = notebook
        self._here = notebook.here
        self._origin = origin
        self._writer = writer_for(layouts.TOLD_MAPS)
        # How many of each have been written
        self._clues: i64 = 0
        self._noises: i64 = 0
        self._scans: i64 = 0

    def holds_for(self, notebook: Notebook, origin: i64) -> bool:
        """The Hero's own maps shift whenever he moves."""
        is_still = origin != NOWHERE or self._here == notebook.here
        return self._notebook is notebook and self._origin == origin and is_still

    def write(self, writer: ObservationWriter) -> None:
        notebook = self._notebook
        while self._clues < len(notebook.clues):
            self._add_clue(notebook.clues[self._clues])
        while self._noises < len(notebook.noises):
            self._add_noise(notebook.noises[self._noises])
        while self._scans < len(notebook.scans):
            self._add_scan(notebook.scans[self._scans])
        writer.paste(layouts.TOLD_MAPS, self._writer.data)

    def _add_clue(self, clue: Clue) -> None:
        index = CELLS * clue.colour + spot_of(clue.cell, self._here, self._origin)
        self._writer.count(layouts.LOCATED, clue.distance + 1, index)
        if clue.direction != NONE:
            self._writer.count(layouts.GUIDED, clue.direction + 1, index)
        self._clues += 1

    def _add_noise(self, noise: Noise) -> None:
        spot = spot_of(noise.cell, self._here, self._origin)
        self._writer.count(layouts.HEARD, noise.direction + 1, spot)
        self._noises += 1

    def _add_scan(self, scan: Scan) -> None:
        spot = spot_of(scan.cell, self._here, self._origin)
        for way, count in enumerate(scan.creatures):
            self._writer.count(layouts.SCANNED, count + 1, CELLS * way + spot)
        self._scans += 1


def write_marks(
    wounds: i64, stunned: i64, buffs: i64, spot: i64, writer: ObservationWriter
) -> None:
    """Add one creature's to those of the others that are there."""
    for _wound in range(wounds):
        writer.add_one(layouts.WOUNDS, spot)
    if stunned:
        writer.add_one(layouts.STUNS, spot)
    for _buff in range(buffs):
        writer.add_one(layouts.BUFFS, spot)
