"""A station's walls, rooms and switch boxes."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.geometry import (
    EAST,
    FLOOR,
    SECTORS,
    SOUTH,
    WEST,
    beyond,
    bit,
    distances,
    first_step,
    has,
    stays_on_floor,
    within,
)
from xenogym.envs.core.engine.sentinels import NONE

OPEN_FLOORS: Final = bytes(
    [sum(1 << way for way in range(4) if stays_on_floor(sector, way)) for sector in range(SECTORS)]
)
# Each pair of neighbours on the first floor, as a sector and a direction
PASSAGES: Final = [
    (sector, way) for sector in range(FLOOR) for way in (EAST, SOUTH) if stays_on_floor(sector, way)
]


@final
@mypyc_attr(serializable=True)
class Blueprint:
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
    """A finished blueprint, which never changes. Its rooms have no names until they are dealt."""

    def __init__(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.exits = blueprint.exits
        self.rooms = blueprint.room_bits()
        # These two are read for every sector of an observation, and bytes are the quickest.
        self._exits = bytes(blueprint.exits)
        self._doors = bytes(
            [_doors_of(blueprint.exits, self.rooms, sector) for sector in range(SECTORS)]
        )
        self.steps = [distances(blueprint.exits, sector) for sector in range(SECTORS)]
        self.box = [NONE] * SECTORS
        self.circuits: i64 = 0
        for sector, direction in blueprint.boxes:
            self.box[sector] = direction
            self.circuits |= self.circuit_of(sector)

    def is_room(self, sector: i64) -> bool:
        return has(self.rooms, sector)

    def has_exit(self, sector: i64, direction: i64) -> bool:
        return has(self._exits[sector], direction)

    def has_door(self, sector: i64, direction: i64) -> bool:
        return has(self._doors[sector], direction)

    def doors(self, sector: i64) -> i64:
        return self._doors[sector]

    def neighbours(self, sector: i64) -> list[int]:
        return [beyond(sector, way) for way in range(4) if self.has_exit(sector, way)]

    def around(self, sector: i64) -> i64:
        """The set of a sector and its neighbours."""
        sectors = bit(sector)
        for neighbour in self.neighbours(sector):
            sectors |= bit(neighbour)
        return sectors

    def distance(self, sector: i64, target: i64) -> i64:
        return self.steps[sector][target]

    def within(self, source: i64, reach: i64) -> i64:
        """The set of sectors that are no more than `reach` steps away."""
        return within(self.exits, source, reach)

    def first_step(self, sector: i64, target: i64) -> i64:
        return first_step(self.exits, sector, self.steps[target])

    def circuit_of(self, box: i64) -> i64:
        return circuit(self.exits, self.rooms, box, self.box[box])


def _doors_of(exits: bytearray, rooms: i64, sector: i64) -> i64:
    """Each exit that has a room on either side of it is a door."""
    ways: i64 = exits[sector]
    doors: i64 = 0
    for direction in range(i64(4)):
        if has(ways, direction) and (has(rooms, sector) or has(rooms, beyond(sector, direction))):
            doors |= bit(direction)
    return doors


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
