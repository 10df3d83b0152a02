"""The building rules that each floor obeys (AL-01, AL-02).

Each rule counts its faults on one floor, so that a search can tell better from worse.
"""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.model.geometry import (
    FLOOR,
    bit,
    count_bits,
    floor_of,
    has,
    sectors_on,
)
from xenogym.envs.alone.model.station import Blueprint, circuit

ROOMS_A_FLOOR: Final = 4
BOXES_A_FLOOR: Final = 4
CLOSEST_ROOMS: Final = 3
FARTHEST_ROOMS: Final = 8
MOST_DOORS: Final = 3
SHORTEST_CIRCUIT: Final = 3
FEWEST_PASSAGES: Final = 27
MOST_PASSAGES: Final = 29


def outside(value: i64, low: i64, high: i64) -> i64:
    """How far `value` is from its range."""
    return max(max(low - value, value - high), i64(0))


def cut_off_sectors(blueprint: Blueprint, floor: i64) -> i64:
    return FLOOR - count_bits(blueprint.passages.spread_on_floor(bit(FLOOR * floor), FLOOR))


def dead_ends(blueprint: Blueprint, floor: i64) -> i64:
    """Each exit that a sector lacks of two is a fault."""
    passages, sectors = blueprint.passages, sectors_on(floor)
    walled_in, dead = sectors & ~passages.with_exits(1), sectors & ~passages.with_exits(2)
    return count_bits(walled_in) + count_bits(dead)


def door_faults(blueprint: Blueprint, floor: i64) -> i64:
    passages, rooms = blueprint.passages, blueprint.room_bits() & sectors_on(floor)
    too_open = rooms & passages.with_exits(MOST_DOORS + 1)
    return count_bits(too_open) + count_bits(rooms & passages.stairs)


def spacing_faults(blueprint: Blueprint, floor: i64) -> i64:
    """Each pair of rooms that are too close or too far apart is a fault."""
    passages, later = blueprint.passages, blueprint.room_bits() & sectors_on(floor)
    faults: i64 = 0
    while later & (later - 1):
        room = later & -later
        later ^= room
        too_close = passages.spread_on_floor(room, CLOSEST_ROOMS - 1)
        in_range = passages.spread_on_floor(too_close, FARTHEST_ROOMS - CLOSEST_ROOMS + 1)
        faults += count_bits(later & (too_close | ~in_range))
    return faults


def wiring_faults(blueprint: Blueprint, floor: i64) -> i64:
    rooms = blueprint.room_bits()
    faults: i64 = 0
    taken = rooms
    lit: i64 = 0
    for sector, direction in blueprint.boxes:
        if floor_of(sector) == floor:
            own = circuit(blueprint.passages, rooms, sector, direction)
            faults += outside(count_bits(own), SHORTEST_CIRCUIT, FLOOR) + i64(has(taken, sector))
            taken |= bit(sector)
            lit |= own
    return faults + outside(count_bits(lit & rooms), 2, ROOMS_A_FLOOR - 1)


def passage_faults(blueprint: Blueprint, floor: i64) -> i64:
    passages, sectors = blueprint.passages, sectors_on(floor)
    count = count_bits(passages.south & sectors) + count_bits(passages.east & sectors)
    return outside(count, FEWEST_PASSAGES, MOST_PASSAGES)
