"""The ways between a station's sectors, and searches along them.

A search steps a whole set of sectors at once, by shifting its bits. Each such set is a `wave`.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.geometry import (
    ALL_SECTORS,
    COLUMNS,
    EAST,
    EAST_SIDE,
    NORTH,
    SOUTH,
    SOUTH_SIDE,
    UNREACHABLE,
    WEST,
    WEST_SIDE,
    beyond,
    bit,
    floor_of,
    has,
    lowest,
    on_other_floor,
)

# The sectors that have a neighbour that way on their own floor
NOT_SOUTH_SIDE: Final = ALL_SECTORS & ~SOUTH_SIDE
NOT_EAST_SIDE: Final = ALL_SECTORS & ~EAST_SIDE


@final
@mypyc_attr(serializable=True, acyclic=True)
class Passages:
    def __init__(self, south: i64, east: i64, stairs: i64) -> None:
        # The sectors with a passage that way on their floor. Its other end leads north or west.
        self.south = south
        self.east = east
        self.stairs = stairs  # the sectors at both ends of each stair

    def copy(self) -> Passages:
        return Passages(self.south, self.east, self.stairs)

    def leading(self, direction: i64) -> i64:
        """The sectors that have an exit this way."""
        if direction == NORTH:
            return self.south << COLUMNS
        if direction == SOUTH:
            return self.south
        if direction == EAST:
            return self.east | (self.stairs & EAST_SIDE)
        return (self.east << 1) | (self.stairs & WEST_SIDE)

    def has_exit(self, sector: i64, direction: i64) -> bool:
        return has(self.leading(direction), sector)

    def with_exits(self, least: i64) -> i64:
        """The sectors that have at least 1, 2, 3 or 4 exits."""
        north, east, west = self.leading(NORTH), self.leading(EAST), self.leading(WEST)
        one_along, both_along = north | self.south, north & self.south
        one_across, both_across = east | west, east & west
        if least == 1:
            return one_along | one_across
        if least == 2:
            return both_along | both_across | (one_along & one_across)
        if least == 3:
            return (both_along & one_across) | (both_across & one_along)
        return both_along & both_across

    def set(self, sector: i64, direction: i64, is_open: bool) -> None:
        """Open or close an exit from both of its sides."""
        neighbour = beyond(sector, direction)
        first = bit(min(sector, neighbour))
        if floor_of(neighbour) != floor_of(sector):
            ends = bit(sector) | bit(neighbour)
            self.stairs = self.stairs | ends if is_open else self.stairs & ~ends
        elif direction in (NORTH, SOUTH):
            self.south = self.south | first if is_open else self.south & ~first
        else:
            self.east = self.east | first if is_open else self.east & ~first

    def ahead(self, sectors: i64, direction: i64) -> i64:
        """Where one step this way leads from any of these, without taking a stair."""
        if direction == NORTH:
            return (sectors >> COLUMNS) & self.south
        if direction == SOUTH:
            return (sectors & self.south) << COLUMNS
        return (sectors & self.east) << 1 if direction == EAST else (sectors >> 1) & self.east

    def beside(self, sectors: i64) -> i64:
        """The same in any direction."""
        south, east = self.south, self.east
        along = ((sectors >> COLUMNS) & south) | ((sectors & south) << COLUMNS)
        return along | ((sectors >> 1) & east) | ((sectors & east) << 1)

    def next_to(self, sectors: i64) -> i64:
        """The same, with the stairs."""
        return self.beside(sectors) | on_other_floor(sectors & self.stairs)

    def within(self, source: i64, reach: i64) -> i64:
        """The sectors that are no more than `reach` steps from `source`."""
        if reach < 0:
            return 0
        reached = bit(source)
        while reach:
            reached |= self.next_to(reached)
            reach -= 1
        return reached

    def spread_on_floor(self, sectors: i64, steps: i64) -> i64:
        """These sectors, and all that are so many steps from them without taking a stair."""
        while steps:
            wider = sectors | self.beside(sectors)
            if wider == sectors:
                break
            sectors, steps = wider, steps - 1
        return sectors

    def nearest(self, source: i64, sectors: i64) -> i64:
        """Those of `sectors` that are the fewest steps from `source`."""
        wave = reached = bit(source)
        while sectors and wave and not wave & sectors:
            wave = self.next_to(wave) & ~reached
            reached |= wave
        return wave & sectors

    def measure(self, source: i64, wanted: i64, steps: vec[i64], first: i64) -> None:
        """Write the steps from `source` to each wanted sector, at `first` plus that sector."""
        wave = reached = bit(source)
        distance: i64 = 0
        while wanted:
            if not wave:
                wave, distance = wanted, UNREACHABLE
            found = wave & wanted
            wanted ^= found
            while found:
                steps[first + lowest(found)] = distance
                found &= found - 1
            wave = self.next_to(wave) & ~reached
            reached |= wave
            distance += 1


def open_floors() -> Passages:
    """Two floors with no inner walls and no stairs."""
    return Passages(NOT_SOUTH_SIDE, NOT_EAST_SIDE, 0)
