"""A station's walls, rooms and switch boxes, and the building rules that each floor obeys."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.components import NONE
from xenogym.envs.alone.model.geometry import (
    EAST,
    FAR,
    FLOOR,
    SECTORS,
    SOUTH,
    WEST,
    beyond,
    bit,
    count_exits,
    distances,
    first_step,
    floor_of,
    has,
    stays_on_floor,
)

ROOMS_A_FLOOR: Final = 4
BOXES_A_FLOOR: Final = 4
CLOSEST_ROOMS: Final = 3
FARTHEST_ROOMS: Final = 8
MOST_DOORS: Final = 3
SHORTEST_CIRCUIT: Final = 3
FEWEST_PASSAGES: Final = 27
MOST_PASSAGES: Final = 29

OPEN_FLOORS: Final = bytes(
    sum(1 << way for way in range(4) if stays_on_floor(sector, way)) for sector in range(SECTORS)
)
# Each pair of neighbours on the first floor, as a sector and a direction
PASSAGES: Final = [
    (sector, way) for sector in range(FLOOR) for way in (EAST, SOUTH) if stays_on_floor(sector, way)
]


@final
@mypyc_attr(serializable=True)
class Plan:
    """A station on the drawing board."""

    def __init__(self, exits: bytearray, rooms: list[int], boxes: list[tuple[int, int]]) -> None:
        self.exits = exits
        self.rooms = rooms
        self.boxes = boxes  # each a sector, and the direction in which its circuit runs

    def room_bits(self) -> i64:
        bits: i64 = 0
        for sector in self.rooms:
            bits |= bit(sector)
        return bits


@final
@mypyc_attr(serializable=True)
class Station:
    """A finished plan, which never changes. Its rooms have no names until they are dealt."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.exits = plan.exits
        self.rooms = plan.room_bits()
        self.steps = [distances(plan.exits, sector) for sector in range(SECTORS)]
        self.box = [NONE] * SECTORS
        self.circuits: i64 = 0
        for sector, direction in plan.boxes:
            self.box[sector] = direction
            self.circuits |= self.circuit_of(sector)

    def is_room(self, sector: i64) -> bool:
        return has(self.rooms, sector)

    def has_exit(self, sector: i64, direction: i64) -> bool:
        return has(self.exits[sector], direction)

    def has_door(self, sector: i64, direction: i64) -> bool:
        if not self.has_exit(sector, direction):
            return False
        return self.is_room(sector) or self.is_room(beyond(sector, direction))

    def doors(self, sector: i64) -> i64:
        doors: i64 = 0
        for direction in range(i64(4)):
            if self.has_door(sector, direction):
                doors |= bit(direction)
        return doors

    def neighbours(self, sector: i64) -> list[int]:
        return [beyond(sector, way) for way in range(4) if self.has_exit(sector, way)]

    def distance(self, sector: i64, other: i64) -> i64:
        return self.steps[sector][other]

    def first_step(self, sector: i64, target: i64) -> i64:
        return first_step(self.exits, sector, self.steps[target])

    def circuit_of(self, box: i64) -> i64:
        return circuit(self.exits, self.rooms, box, self.box[box])


def stair_of(exits: bytearray, sector: i64) -> i64:
    outward: i64 = exits[sector] & ~OPEN_FLOORS[sector]
    return EAST if has(outward, EAST) else WEST if has(outward, WEST) else NONE


def circuit(exits: bytearray, rooms: i64, box: i64, direction: i64) -> i64:
    """The sectors that a box lights: straight on to a wall, or into the first room."""
    sector, lit = box, bit(box)
    while has(exits[sector], direction) and stays_on_floor(sector, direction):
        sector = beyond(sector, direction)
        lit |= bit(sector)
        if has(rooms, sector):
            break
    return lit


def count_bits(bits: i64) -> i64:
    count: i64 = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def outside(value: i64, low: i64, high: i64) -> i64:
    """How far `value` is from its range."""
    return low - value if value < low else value - high if value > high else 0


# Each building rule counts its faults on one floor, so that a search can tell better from worse.


def cut_off_sectors(plan: Plan, floor: i64) -> i64:
    steps = distances(plan.exits, FLOOR * floor, by_stairs=False)
    faults: i64 = 0
    for sector in range(FLOOR * floor, FLOOR * (floor + 1)):
        faults += int(steps[sector] == FAR)
    return faults


def dead_ends(plan: Plan, floor: i64) -> i64:
    faults: i64 = 0
    for sector in range(FLOOR * floor, FLOOR * (floor + 1)):
        faults += outside(count_exits(plan.exits[sector]), 2, 4)
    return faults


def door_faults(plan: Plan, floor: i64) -> i64:
    faults: i64 = 0
    for room in plan.rooms:
        if floor_of(room) == floor:
            faults += outside(count_exits(plan.exits[room]), 0, MOST_DOORS)
            faults += int(stair_of(plan.exits, room) != NONE)
    return faults


def spacing_faults(plan: Plan, floor: i64) -> i64:
    rooms = [room for room in plan.rooms if floor_of(room) == floor]
    faults: i64 = 0
    for place in range(1, len(rooms)):
        steps = distances(plan.exits, rooms[place], by_stairs=False)
        for earlier in range(place):
            faults += int(outside(steps[rooms[earlier]], CLOSEST_ROOMS, FARTHEST_ROOMS) > 0)
    return faults


def wiring_faults(plan: Plan, floor: i64) -> i64:
    rooms = plan.room_bits()
    faults: i64 = 0
    taken = rooms
    lit: i64 = 0
    for sector, direction in plan.boxes:
        if floor_of(sector) == floor:
            own = circuit(plan.exits, rooms, sector, direction)
            faults += outside(count_bits(own), SHORTEST_CIRCUIT, FLOOR) + int(has(taken, sector))
            taken |= bit(sector)
            lit |= own
    return faults + outside(count_bits(lit & rooms), 2, ROOMS_A_FLOOR - 1)


def passage_faults(plan: Plan, floor: i64) -> i64:
    ends: i64 = 0
    for sector in range(FLOOR * floor, FLOOR * (floor + 1)):
        ends += count_exits(plan.exits[sector] & OPEN_FLOORS[sector])
    return outside(ends // 2, FEWEST_PASSAGES, MOST_PASSAGES)
