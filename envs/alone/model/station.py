"""A station's walls, rooms and switch boxes."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.geometry import (
    ALL_SECTORS,
    EAST,
    EAST_SIDE,
    FLOOR,
    NORTH,
    SECTORS,
    SOUTH,
    WEST,
    WEST_SIDE,
    beyond,
    bit,
    has,
    lowest,
    members,
    on_other_floor,
    stays_on_floor,
)
from xenogym.envs.alone.model.passages import Passages
from xenogym.envs.core.engine.sentinels import NONE

# Each pair of neighbours on the first floor, as a sector and a direction
PASSAGES: Final = [
    (sector, way) for sector in range(FLOOR) for way in (EAST, SOUTH) if stays_on_floor(sector, way)
]


@final
@mypyc_attr(serializable=True, acyclic=True)
class Blueprint:
    """A station on the drawing board."""

    def __init__(self, passages: Passages, rooms: list[int], boxes: list[tuple[int, int]]) -> None:
        self.passages = passages
        self.rooms = rooms
        self.boxes = boxes  # each a sector, and the direction in which its circuit runs

    def room_bits(self) -> i64:
        bits: i64 = 0
        for sector in self.rooms:
            bits |= bit(sector)
        return bits


@final
@mypyc_attr(serializable=True, acyclic=True)
class Station:
    """A finished blueprint, which never changes. Its rooms have no names until they are dealt."""

    def __init__(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.passages = blueprint.passages
        self.rooms = blueprint.room_bits()
        self.exits = exits_of(self.passages)
        self._doors = _doors_of(self.exits, self.rooms)
        self._routes = _routes_of(self.passages)
        self.box = [NONE] * SECTORS
        self.circuits: i64 = 0
        for sector, direction in blueprint.boxes:
            self.box[sector] = direction
            self.circuits |= self.circuit_of(sector)

    def is_room(self, sector: i64) -> bool:
        return has(self.rooms, sector)

    def has_exit(self, sector: i64, direction: i64) -> bool:
        return has(self.exits[sector], direction)

    def has_door(self, sector: i64, direction: i64) -> bool:
        return has(self._doors[sector], direction)

    def doors(self, sector: i64) -> i64:
        return self._doors[sector]

    def stair(self, sector: i64) -> i64:
        """The direction of a sector's stair, or NONE."""
        if not has(self.passages.stairs, sector):
            return NONE
        return WEST if has(WEST_SIDE, sector) else EAST

    def neighbours(self, sector: i64) -> list[int]:
        return members(self.passages.next_to(bit(sector)))

    def around(self, sector: i64) -> i64:
        """The set of a sector and its neighbours."""
        return self.within(sector, 1)

    def within(self, source: i64, reach: i64) -> i64:
        """The set of sectors that are no more than `reach` steps away."""
        return self.passages.within(source, reach)

    def distance(self, sector: i64, target: i64) -> i64:
        return i64(self._routes[SECTORS * sector + target]) >> 2

    def first_step(self, sector: i64, target: i64) -> i64:
        """The direction in which the shortest way leaves, or NONE if it is already there."""
        if sector == target:
            return NONE
        return i64(self._routes[SECTORS * target + sector]) & 3

    def circuit_of(self, box: i64) -> i64:
        return circuit(self.passages, self.rooms, box, self.box[box])


def exits_of(passages: Passages) -> bytes:
    """The set of directions in which each sector has an exit."""
    north, east = passages.leading(NORTH), passages.leading(EAST) << EAST
    south, west = passages.leading(SOUTH) << SOUTH, passages.leading(WEST) << WEST
    exits = bytearray(SECTORS)
    for sector in range(i64(SECTORS)):
        along = (north >> sector & 1) | (south >> sector & 4)
        exits[sector] = along | (east >> sector & 2) | (west >> sector & 8)
    return bytes(exits)


def _doors_of(exits: bytes, rooms: i64) -> bytes:
    """Each exit of a room is a door from both of its sides. No room has a stair."""
    doors = bytearray(SECTORS)
    for room in members(rooms):
        doors[room] = exits[room]
        for direction in range(i64(4)):
            if has(exits[room], direction):
                outside = beyond(room, direction)
                doors[outside] = i64(doors[outside]) | bit(direction ^ 2)
    return bytes(doors)


def _routes_of(passages: Passages) -> bytes:
    """For each target and each sector, 4 times the steps between them plus the first direction."""
    routes = bytearray(SECTORS * SECTORS)
    for target in range(i64(SECTORS)):
        wave = reached = bit(target)
        steps: i64 = 0
        while reached != ALL_SECTORS and wave:
            nearer, wave = wave, passages.next_to(wave) & ~reached
            reached |= wave
            steps += 1
            _note_routes(routes, SECTORS * target, passages, wave, nearer, steps)
    return bytes(routes)


def _note_routes(
    routes: bytearray, first: i64, passages: Passages, wave: i64, nearer: i64, steps: i64
) -> None:
    """Each sector of a wave steps into the nearer one. Ties go north, east, south, west (AL-03)."""
    east_stairs = on_other_floor(nearer & passages.stairs & EAST_SIDE)
    north = passages.ahead(nearer, SOUTH)
    east = (passages.ahead(nearer, WEST) | east_stairs) & ~north
    south = passages.ahead(nearer, NORTH) & ~(north | east)
    # A direction has two bits, and these are the sectors that have each of them set.
    low, high = wave & ~(north | south), wave & ~(north | east)
    while wave:
        sector = lowest(wave)
        wave &= wave - 1
        routes[first + sector] = 4 * steps + 2 * (high >> sector & 1) + (low >> sector & 1)


def circuit(passages: Passages, rooms: i64, box: i64, direction: i64) -> i64:
    """The sectors that a box lights: straight on to a wall, or into the first room."""
    end = lit = bit(box)
    while end:
        end = passages.ahead(end, direction)
        lit |= end
        end &= ~rooms
    return lit
