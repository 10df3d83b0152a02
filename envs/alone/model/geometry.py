"""Sectors, directions and sets of sectors on two floors of 4 by 6.

A sector is `24 * floor + 4 * row + column`. Its exits are four bits, and an exit out of the west
or the east side is a stair to the same place on the other floor.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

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

UNREACHABLE: Final = 99  # the distance to a sector that is cut off
OUTSIDE: Final = 255

# Sets of sectors, with a bit for each
ALL_SECTORS: Final = (1 << SECTORS) - 1
FIRST_FLOOR: Final = (1 << FLOOR) - 1
WEST_SIDE: Final = 0x111111111111
EAST_SIDE: Final = WEST_SIDE << (COLUMNS - 1)
SOUTH_SIDE: Final = 0xF00000F00000


def _beyond(sector: int, direction: int) -> int:
    row, column = divmod(sector % FLOOR, COLUMNS)
    if direction == NORTH:
        return sector - COLUMNS if row > 0 else OUTSIDE
    if direction == SOUTH:
        return sector + COLUMNS if row < ROWS - 1 else OUTSIDE
    if column == (COLUMNS - 1 if direction == EAST else 0):
        return (sector + FLOOR) % SECTORS
    return sector + 1 if direction == EAST else sector - 1


_BEYOND: Final = vec[i64]([_beyond(sector, way) for sector in range(SECTORS) for way in range(4)])
# Each bit, multiplied by this de Bruijn sequence, leaves a number of its own in bits 58 to 63.
_DE_BRUIJN: Final = 0x022FDD63CC95386D
_SECTOR_BY_PRODUCT: Final = bytes(
    sorted(range(64), key=lambda sector: (_DE_BRUIJN << sector) >> 58 & 63)
)


def _straight_from(sector: int, direction: int) -> int:
    ahead = _beyond(sector, direction)
    if ahead == OUTSIDE:
        return 0
    if ahead // FLOOR != sector // FLOOR:
        return 1 << ahead
    own_floor = FIRST_FLOOR << (sector - sector % FLOOR)
    return (1 << ahead) | (_straight_from(ahead, direction) & own_floor)


_STRAIGHT_FROM: Final = vec[i64](
    [_straight_from(sector, way) for sector in range(SECTORS) for way in range(4)]
)


def straight_from(sector: i64, direction: i64) -> i64:
    """The set of the sectors in a line to the floor's edge, or from the edge up or down a stair."""
    return _STRAIGHT_FROM[4 * sector + direction]


def beyond(sector: i64, direction: i64) -> i64:
    """Where an exit this way would lead, or OUTSIDE."""
    return _BEYOND[4 * sector + direction]


def floor_of(sector: i64) -> i64:
    return 1 if sector >= FLOOR else 0


def stays_on_floor(sector: i64, direction: i64) -> bool:
    neighbour = beyond(sector, direction)
    return neighbour != OUTSIDE and floor_of(neighbour) == floor_of(sector)


def has(bits: i64, index: i64) -> bool:
    """Sets of sectors and of directions are kept as bits."""
    return (bits >> index) & 1 == 1


def bit(index: i64) -> i64:
    first: i64 = 1
    return first << index


def lowest(sectors: i64) -> i64:
    """The first member of a set that is not empty."""
    return _SECTOR_BY_PRODUCT[((sectors & -sectors) * _DE_BRUIJN) >> 58 & 63]


def members(sectors: i64, first: i64 = 0) -> list[int]:
    """The members of a set in ascending order, each with `first` added."""
    found = [0] * count_bits(sectors)  # Growing a long list would move it several times.
    for index in range(i64(len(found))):
        found[index] = first + lowest(sectors)
        sectors &= sectors - 1
    return found


def add_members(found: list[int], sectors: i64, first: i64) -> None:
    while sectors:
        found.append(first + lowest(sectors))
        sectors &= sectors - 1


def sectors_on(floor: i64) -> i64:
    return FIRST_FLOOR << FLOOR if floor else FIRST_FLOOR


def on_other_floor(sectors: i64) -> i64:
    """The sectors above or below these."""
    return (sectors >> FLOOR) | ((sectors & FIRST_FLOOR) << FLOOR)


def count_bits(sectors: i64) -> i64:
    """The size of a set. The bits are added up in twos, in fours and then in bytes."""
    twos = sectors - ((sectors >> 1) & 0x55555555555555)
    fours = (twos & 0x33333333333333) + ((twos >> 2) & 0x33333333333333)
    return ((fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F) % 255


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
    shifted = CENTRE + cell - viewpoint
    return shifted + CELLS if shifted < 0 else shifted


def crow_flies(start: i64, end: i64) -> i64:
    """The steps between two cells, if there were no walls and a stair in every sector."""
    south = start % CELL_FLOOR // CELL_COLUMNS - end % CELL_FLOOR // CELL_COLUMNS
    east = start % CELL_COLUMNS - end % CELL_COLUMNS
    return max(south, -south) + max(east, -east) + i64((start >= CELL_FLOOR) != (end >= CELL_FLOOR))
