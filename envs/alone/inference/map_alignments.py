"""The places in the station where the Hero's notes could lie."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.geometry import (
    COLUMNS,
    EAST_SIDE,
    FIRST_FLOOR,
    FLOOR,
    OUTSIDE,
    STAIR_ROWS,
    WEST_SIDE,
    beyond,
    bit,
    has,
    on_other_floor,
    sector_of,
    stays_on_floor,
)
from xenogym.envs.alone.model.passages import Passages, open_floors
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.sightings import Sighting
from xenogym.envs.core.engine.sentinels import NONE

INNER_WALL: Final = 0.27  # the chance of a wall between two neighbours
# Where a stair could end, on both floors and on both sides
STAIR_SITES: Final[i64] = sum(
    1 << (first + COLUMNS * row + column)
    for first in (0, FLOOR)
    for row in STAIR_ROWS
    for column in (0, COLUMNS - 1)
)


@final
@mypyc_attr(acyclic=True)
class MapAlignment:
    """The notes, with their centre on the sector `origin`."""

    def __init__(self, origin: i64) -> None:
        self.origin = origin
        self.likelihood = 1.0
        self.passages = open_floors()  # all that are not known to be walls
        self.passages.stairs = STAIR_SITES
        self.known: i64 = 0
        self.rooms: i64 = 0
        self.corridors: i64 = 0

    def add(self, cell: i64, seen: Sighting) -> bool:
        """Take in one more sighting, and say whether the notes could still lie here."""
        sector = sector_of(self.origin, cell)
        if sector == OUTSIDE:
            return False
        self.known |= bit(sector)
        self._mark(sector, seen.room != NONE)
        for direction in range(i64(4)):
            if not self._add_side(sector, direction, seen):
                return False
        if seen.stair != NONE:
            self.likelihood *= 0.5
            keep_stair(self.passages, sector)
        return self.stair_sites(WEST_SIDE) != 0 and self.stair_sites(EAST_SIDE) != 0

    def _add_side(self, sector: i64, direction: i64, seen: Sighting) -> bool:
        is_inner = stays_on_floor(sector, direction)
        is_possible = self.passages.has_exit(sector, direction)
        if has(seen.exits, direction):
            if not is_possible or is_inner == (seen.stair == direction):
                return False
            self._mark(beyond(sector, direction), has(seen.doors, direction) and seen.room == NONE)
        elif is_possible:
            self.passages.set(sector, direction, False)
            self.likelihood *= INNER_WALL if is_inner else 0.5
        return True

    def _mark(self, sector: i64, is_room: bool) -> None:
        if is_room:
            self.rooms |= bit(sector)
        else:
            self.corridors |= bit(sector)

    def stair_sites(self, side: i64) -> i64:
        """Where on the first floor the stair of `WEST_SIDE` or of `EAST_SIDE` could be."""
        taken = self.rooms | on_other_floor(self.rooms)
        return self.passages.stairs & side & FIRST_FLOOR & ~taken


def keep_stair(passages: Passages, sector: i64) -> None:
    """Each side has only one stair, so close any other on the side of this one."""
    side: i64 = WEST_SIDE if has(WEST_SIDE, sector) else EAST_SIDE
    passages.stairs &= ~side | bit(sector) | on_other_floor(bit(sector))


def alignments(notebook: Notebook) -> list[MapAlignment]:
    """The floors are alike, so these all put the centre on the first."""
    found = narrowed([MapAlignment(origin) for origin in range(FLOOR)], notebook, 0)
    for clue in notebook.clues:
        # Without notes, he may forget the cell before the clue.
        if not notebook.has_seen(clue.cell):
            found = [one for one in found if sector_of(one.origin, clue.cell) != OUTSIDE]
    return found


def narrowed(found: list[MapAlignment], notebook: Notebook, first_page: i64) -> list[MapAlignment]:
    """Add the pages from this one on to each alignment, and keep those that still fit."""
    for page in range(first_page, i64(len(notebook.cells))):
        cell: i64 = notebook.cells[page]
        seen = notebook.sightings[page]
        found = [alignment for alignment in found if alignment.add(cell, seen)]
    return found
