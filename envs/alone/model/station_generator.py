"""Making up a station that obeys the building rules (AL-01, AL-02)."""

import zlib
from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.model import station
from xenogym.envs.alone.model.components import NONE
from xenogym.envs.alone.model.geometry import (
    COLUMNS,
    EAST,
    FLOOR,
    STAIR_ROWS,
    WEST,
    beyond,
    count_exits,
    has,
    set_passage,
)
from xenogym.envs.alone.model.station import OPEN_FLOORS, PASSAGES, Plan
from xenogym.envs.core.engine.rng import Rng

HELD_OUT_ONE_IN: Final = 4
WIRING_TRIES: Final = 5


def generate(rng: Rng, maps: str) -> Plan:
    """`maps` is "any", "training" or "held_out"."""
    blank = bytearray(OPEN_FLOORS)
    set_passage(blank, COLUMNS * STAIR_ROWS[rng.below(2)], WEST, True)
    set_passage(blank, COLUMNS * STAIR_ROWS[rng.below(2)] + COLUMNS - 1, EAST, True)
    lower, upper = _floor(blank, rng, maps), _floor(blank, rng, maps)
    return Plan(
        lower.exits[:FLOOR] + upper.exits[:FLOOR],
        lower.rooms + [room + FLOOR for room in upper.rooms],
        lower.boxes + [(box + FLOOR, direction) for box, direction in upper.boxes],
    )


def is_held_out(exits: bytearray, floor: int) -> bool:
    """A floor's walls alone decide this, so the two sets can share no floor."""
    return zlib.crc32(exits[FLOOR * floor : FLOOR * (floor + 1)]) % HELD_OUT_ONE_IN == 0


def _floor(blank: bytearray, rng: Rng, maps: str) -> Plan:
    while True:
        plan = Plan(bytearray(blank), _rooms(blank, rng), [])
        _build_walls(plan, rng)
        if station.passage_faults(plan, 0) or station.door_faults(plan, 0):
            continue
        if station.spacing_faults(plan, 0) or station.cut_off_sectors(plan, 0):
            continue
        wanted = maps == "any" or is_held_out(plan.exits, 0) == (maps == "held_out")
        if wanted and _wire(plan, rng):
            return plan


def _rooms(blank: bytearray, rng: Rng) -> list[int]:
    rooms: list[int] = []
    while len(rooms) < station.ROOMS_A_FLOOR:
        sector: int = rng.below(FLOOR)
        if station.stair_of(blank, sector) == NONE and all(_apart(sector, one) for one in rooms):
            rooms.append(sector)
    return rooms


def _apart(sector: int, other: int) -> bool:
    return abs(sector % COLUMNS - other % COLUMNS) + abs(sector // COLUMNS - other // COLUMNS) > 1


def _build_walls(plan: Plan, rng: Rng) -> None:
    """Close passages at random, but leave no dead end."""
    spread = station.MOST_PASSAGES - station.FEWEST_PASSAGES + 1
    walls: i64 = len(PASSAGES) - station.FEWEST_PASSAGES - rng.below(spread)
    exits = plan.exits
    for _ in range(3 * len(PASSAGES)):
        sector, direction = PASSAGES[rng.below(len(PASSAGES))]
        spare = count_exits(exits[sector]) > 2 and count_exits(exits[beyond(sector, direction)]) > 2
        if spare and has(exits[sector], direction):
            set_passage(exits, sector, direction, False)
            walls -= 1
            if walls == 0:
                return


def _wire(plan: Plan, rng: Rng) -> bool:
    rooms = plan.room_bits()
    sites = [
        (sector, direction)
        for sector in range(FLOOR)
        for direction in range(4)
        if not has(rooms, sector)
        and station.count_bits(station.circuit(plan.exits, rooms, sector, direction))
        >= station.SHORTEST_CIRCUIT
    ]
    if len(sites) < station.BOXES_A_FLOOR:
        return False
    for _ in range(WIRING_TRIES):
        rng.shuffle(sites)
        plan.boxes = sites[: station.BOXES_A_FLOOR]
        if not station.wiring_faults(plan, 0):
            return True
    return False
