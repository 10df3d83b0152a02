"""The building rules that each floor obeys (AL-01, AL-02).

Each rule counts its faults on one floor, so that a search can tell better from worse.
"""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.model.geometry import (
    FLOOR,
    UNREACHABLE,
    bit,
    count_bits,
    count_exits,
    distances,
    floor_of,
    has,
)
from xenogym.envs.alone.model.station import OPEN_FLOORS, Blueprint, circuit, stair_of
from xenogym.envs.core.engine.sentinels import NONE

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
    return low - value if value < low else value - high if value > high else 0


def cut_off_sectors(blueprint: Blueprint, floor: i64) -> i64:
    steps = distances(blueprint.exits, FLOOR * floor, by_stairs=False)
    faults: i64 = 0
    for sector in range(FLOOR * floor, FLOOR * (floor + 1)):
        faults += int(steps[sector] == UNREACHABLE)
    return faults


def dead_ends(blueprint: Blueprint, floor: i64) -> i64:
    faults: i64 = 0
    for sector in range(FLOOR * floor, FLOOR * (floor + 1)):
        faults += outside(count_exits(blueprint.exits[sector]), 2, 4)
    return faults


def door_faults(blueprint: Blueprint, floor: i64) -> i64:
    faults: i64 = 0
    for room in blueprint.rooms:
        if floor_of(room) == floor:
            faults += outside(count_exits(blueprint.exits[room]), 0, MOST_DOORS)
            faults += int(stair_of(blueprint.exits, room) != NONE)
    return faults


def spacing_faults(blueprint: Blueprint, floor: i64) -> i64:
    rooms = [room for room in blueprint.rooms if floor_of(room) == floor]
    faults: i64 = 0
    for index in range(1, len(rooms)):
        steps = distances(blueprint.exits, rooms[index], by_stairs=False)
        for earlier in range(index):
            faults += int(outside(steps[rooms[earlier]], CLOSEST_ROOMS, FARTHEST_ROOMS) > 0)
    return faults


def wiring_faults(blueprint: Blueprint, floor: i64) -> i64:
    rooms = blueprint.room_bits()
    faults: i64 = 0
    taken = rooms
    lit: i64 = 0
    for sector, direction in blueprint.boxes:
        if floor_of(sector) == floor:
            own = circuit(blueprint.exits, rooms, sector, direction)
            faults += outside(count_bits(own), SHORTEST_CIRCUIT, FLOOR) + int(has(taken, sector))
            taken |= bit(sector)
            lit |= own
    return faults + outside(count_bits(lit & rooms), 2, ROOMS_A_FLOOR - 1)


def passage_faults(blueprint: Blueprint, floor: i64) -> i64:
    ends: i64 = 0
    for sector in range(FLOOR * floor, FLOOR * (floor + 1)):
        ends += count_exits(blueprint.exits[sector] & OPEN_FLOORS[sector])
    return outside(ends // 2, FEWEST_PASSAGES, MOST_PASSAGES)
