"""Sectors, directions and paths on two floors of 4 by 6.

A sector is `24 * floor + 4 * row + column`. Its exits are four bits, and an exit out of the west
or the east side is a stair to the same place on the other floor.
"""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NONE

COLUMNS: Final = 4
ROWS: Final = 6
FLOOR: Final = 24
SECTORS: Final = 48
STAIR_ROWS: Final = (2, 3)

DIRECTIONS: Final = ("north", "east", "south", "west")
NORTH: Final = 0
EAST: Final = 1
SOUTH: Final = 2
WEST: Final = 3

UNREACHABLE: Final = 99  # the distance to a sector that is cut off; it must fit in a byte
OUTSIDE: Final = 255
ALL_SECTORS: Final = (1 << SECTORS) - 1  # as a set of bits


def _beyond(sector: int, direction: int) -> int:
    row, column = divmod(sector % FLOOR, COLUMNS)
    if direction == NORTH:
        return sector - COLUMNS if row > 0 else OUTSIDE
    if direction == SOUTH:
        return sector + COLUMNS if row < ROWS - 1 else OUTSIDE
    if column == (COLUMNS - 1 if direction == EAST else 0):
        return (sector + FLOOR) % SECTORS
    return sector + 1 if direction == EAST else sector - 1


_BEYOND: Final = bytes([_beyond(sector, way) for sector in range(SECTORS) for way in range(4)])
_UNREACHED: Final = bytearray([UNREACHABLE] * SECTORS)
# The bit of each sector leaves a remainder of its own when it is divided by this prime.
_PRIME: Final = 53
_SECTOR_BY_REMAINDER: Final = bytes(
    [0, *sorted(range(_PRIME - 1), key=lambda sector: (1 << sector) % _PRIME)]
)


def _neighbours(sector: int, exits: int) -> int:
    sectors = [_beyond(sector, way) for way in range(4) if exits >> way & 1]
    return sum(1 << neighbour for neighbour in sectors if neighbour != OUTSIDE)


# For each sector and each of the 16 sets of exits, the set of sectors that they lead to
_NEIGHBOURS: Final = [_neighbours(sector, ways) for sector in range(SECTORS) for ways in range(16)]


def beyond(sector: i64, direction: i64) -> i64:
    """Where an exit this way would lead, or OUTSIDE."""
    return _BEYOND[4 * sector + direction]


def floor_of(sector: i64) -> i64:
    return 1 if sector >= FLOOR else 0


def stays_on_floor(sector: i64, direction: i64) -> bool:
    neighbour = beyond(sector, direction)
    return neighbour != OUTSIDE and floor_of(neighbour) == floor_of(sector)


def way_back(sector: i64, direction: i64) -> i64:
    """A stair leaves both floors on the same side."""
    return direction ^ 2 if stays_on_floor(sector, direction) else direction


def has(bits: i64, index: i64) -> bool:
    """Sets of sectors and of directions are kept as bits."""
    return (bits >> index) & 1 == 1


def bit(index: i64) -> i64:
    first: i64 = 1
    return first << index


def lowest(sectors: i64) -> i64:
    """The first member of a set that is not empty."""
    return _SECTOR_BY_REMAINDER[(sectors & -sectors) % _PRIME]


def members(sectors: i64) -> list[int]:
    found: list[int] = []
    while sectors:
        found.append(lowest(sectors))
        sectors &= sectors - 1
    return found


def sectors_on(floor: i64) -> i64:
    return (bit(FLOOR) - 1) << (FLOOR * floor)


def count_bits(bits: i64) -> i64:
    count: i64 = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def count_exits(exits: i64) -> i64:
    return (exits & 1) + (exits >> 1 & 1) + (exits >> 2 & 1) + (exits >> 3 & 1)


def set_passage(exits: bytearray, sector: i64, direction: i64, is_open: bool) -> None:
    """Open or close an exit from both of its sides."""
    neighbour, back = beyond(sector, direction), way_back(sector, direction)
    here: i64 = exits[sector]
    there: i64 = exits[neighbour]
    exits[sector] = here | bit(direction) if is_open else here & ~bit(direction)
    exits[neighbour] = there | bit(back) if is_open else there & ~bit(back)


def distances(exits: bytearray, source: i64, by_stairs: bool = True) -> bytearray:
    """The steps from `source` to every sector."""
    steps = _UNREACHED[:]
    unreached: i64 = ALL_SECTORS if by_stairs else sectors_on(floor_of(source))
    wave = bit(source)
    distance: i64 = 0
    while wave:
        unreached &= ~wave
        ahead: i64 = 0
        while wave:
            sector = lowest(wave)
            wave &= wave - 1
            steps[sector] = distance
            ahead |= _neighbours_of(exits, sector)
        wave = ahead & unreached
        distance += 1
    return steps


def within(exits: bytearray, source: i64, reach: i64) -> i64:
    """The set of sectors that are no more than `reach` steps from `source`."""
    reached: i64 = 0
    wave = bit(source)
    while wave and reach >= 0:
        reached |= wave
        wave = _next_to(exits, wave) & ~reached if reach else 0
        reach -= 1
    return reached


def _next_to(exits: bytearray, sectors: i64) -> i64:
    found: i64 = 0
    while sectors:
        found |= _neighbours_of(exits, lowest(sectors))
        sectors &= sectors - 1
    return found


def _neighbours_of(exits: bytearray, sector: i64) -> i64:
    ways: i64 = exits[sector]
    return _NEIGHBOURS[16 * sector + ways]


def first_step(exits: bytearray, sector: i64, to_target: bytearray) -> i64:
    """The direction in which the shortest path leaves, with ties going north, east, south, west."""
    for direction in range(i64(4)):
        if has(exits[sector], direction):  # noqa: SIM102 (beyond needs an exit)
            if to_target[beyond(sector, direction)] < to_target[sector]:
                return direction
    return NONE


# The Hero does not know his sector, so he counts in cells around one that he has stood in.
CELL_COLUMNS: Final = 7
CELL_ROWS: Final = 11
CELL_FLOOR: Final = 77
CELLS: Final = 154
CENTRE: Final = 38


def _cell_of(origin: int, sector: int) -> int:
    south = sector % FLOOR // COLUMNS - origin % FLOOR // COLUMNS
    east = sector % COLUMNS - origin % COLUMNS
    other_floor = floor_of(sector) != floor_of(origin)
    return CENTRE + CELL_COLUMNS * south + east + (CELL_FLOOR if other_floor else 0)


_CELL_OF: Final = bytes(
    [_cell_of(origin, sector) for origin in range(SECTORS) for sector in range(SECTORS)]
)


def _sectors_around(origin: int) -> bytes:
    sectors = bytearray([OUTSIDE] * CELLS)
    for sector in range(SECTORS):
        sectors[_cell_of(origin, sector)] = sector
    return bytes(sectors)


_SECTOR_OF: Final = b"".join([_sectors_around(origin) for origin in range(SECTORS)])


def cell_of(origin: i64, sector: i64) -> i64:
    """The cell of `sector`, if the sector `origin` is at the centre."""
    return _CELL_OF[SECTORS * origin + sector]


def sector_of(origin: i64, cell: i64) -> i64:
    """The sector in `cell`, or OUTSIDE, if the sector `origin` is at the centre."""
    return _SECTOR_OF[CELLS * origin + cell]


def cell_beyond(cell: i64, direction: i64, by_stair: bool) -> i64:
    if by_stair:
        return (cell + CELL_FLOOR) % CELLS
    step: i64 = CELL_COLUMNS if direction % 2 == 0 else -1
    return cell - step if direction < SOUTH else cell + step


def seen_from(viewpoint: i64, cell: i64) -> i64:
    """The same place, counted with the cell `viewpoint` at the centre."""
    other_floor = (cell >= CELL_FLOOR) != (viewpoint >= CELL_FLOOR)
    return CENTRE + cell % CELL_FLOOR - viewpoint % CELL_FLOOR + (CELL_FLOOR if other_floor else 0)
