"""The places in the station where the Hero's notes could lie."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.geometry import (
    COLUMNS,
    EAST,
    FLOOR,
    OUTSIDE,
    STAIR_ROWS,
    WEST,
    beyond,
    bit,
    distances,
    has,
    sector_of,
    set_passage,
    stays_on_floor,
)
from xenogym.envs.alone.model.station import OPEN_FLOORS
from xenogym.envs.alone.rules.notebook import Notebook, Sighting
from xenogym.envs.core.engine.sentinels import NONE

INNER_WALL: Final = 0.27  # the chance of a wall between two neighbours
STAIR_SITES: Final = {
    WEST: [COLUMNS * row for row in STAIR_ROWS],
    EAST: [COLUMNS * row + COLUMNS - 1 for row in STAIR_ROWS],
}


def _all_exits() -> bytearray:
    exits = bytearray(OPEN_FLOORS)
    for side, sites in STAIR_SITES.items():
        for site in sites:
            set_passage(exits, site, side, True)
    return exits


ALL_EXITS: Final = _all_exits()


@final
@mypyc_attr(acyclic=True)
class MapAlignment:
    """The notes, with their centre on the sector `origin`."""

    def __init__(self, origin: int) -> None:
        self.origin = origin
        self.likelihood = 1.0
        self.exits = ALL_EXITS[:]  # all that are not known to be walls
        self.known: i64 = 0
        self.rooms: i64 = 0
        self.corridors: i64 = 0
        self._steps: dict[int, bytearray] = {}

    def steps_from(self, sector: int) -> bytearray:
        """The fewest that the known walls allow. Ask only once the alignment is complete."""
        if sector not in self._steps:
            self._steps[sector] = distances(self.exits, sector)
        return self._steps[sector]


def alignments(notebook: Notebook) -> list[MapAlignment]:
    """The floors are alike, so these all put the centre on the first."""
    cells = [*notebook.sightings, *[clue.cell for clue in notebook.clues]]
    found: list[MapAlignment] = []
    for origin in range(FLOOR):
        if all(sector_of(origin, cell) != OUTSIDE for cell in cells):
            alignment = MapAlignment(origin)
            if _add_all(alignment, notebook) and _has_both_stairs(alignment):
                found.append(alignment)
    return found


def _add_all(alignment: MapAlignment, notebook: Notebook) -> bool:
    return all(
        _add(alignment, sector_of(alignment.origin, cell), seen)
        for cell, seen in notebook.sightings.items()
    )


def _add(alignment: MapAlignment, sector: i64, seen: Sighting) -> bool:
    alignment.known |= bit(sector)
    exits: i64 = seen.exits
    doors: i64 = seen.doors
    stair: i64 = seen.stair
    is_room = seen.room != NONE
    _mark(alignment, sector, is_room)
    for direction in range(i64(4)):
        is_inner = stays_on_floor(sector, direction)
        is_possible = has(alignment.exits[sector], direction)
        if has(exits, direction):
            if not is_possible or is_inner == (stair == direction):
                return False
            _mark(alignment, beyond(sector, direction), has(doors, direction) and not is_room)
        elif is_possible:
            set_passage(alignment.exits, sector, direction, False)
            alignment.likelihood *= INNER_WALL if is_inner else 0.5
    if stair != NONE:
        alignment.likelihood *= 0.5
        for site in STAIR_SITES[stair]:
            if site != sector % FLOOR:
                set_passage(alignment.exits, site, stair, False)
    return True


def _mark(alignment: MapAlignment, sector: i64, is_room: bool) -> None:
    if is_room:
        alignment.rooms |= bit(sector)
    else:
        alignment.corridors |= bit(sector)


def stair_sites(alignment: MapAlignment, side: int) -> list[int]:
    """Where the west or the east stair could be."""
    return [
        site
        for site in STAIR_SITES[side]
        if has(alignment.exits[site], side)
        and not alignment.rooms & (bit(site) | bit(site + FLOOR))
    ]


def _has_both_stairs(alignment: MapAlignment) -> bool:
    return bool(stair_sites(alignment, WEST)) and bool(stair_sites(alignment, EAST))
