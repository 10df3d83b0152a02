"""Making up a station that obeys the building rules (AL-01, AL-02)."""

import zlib
from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.model import building_rules
from xenogym.envs.alone.model.geometry import (
    COLUMNS,
    EAST,
    FLOOR,
    STAIR_ROWS,
    WEST,
    beyond,
    count_bits,
    count_exits,
    has,
    set_passage,
)
from xenogym.envs.alone.model.station import OPEN_FLOORS, PASSAGES, Blueprint, circuit, stair_of
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NONE

HELD_OUT_ONE_IN: Final = 4
WIRING_TRIES: Final = 5


def generate(rng: Rng, maps: str) -> Blueprint:
    """`maps` is "any", "training" or "held_out"."""
    blank = bytearray(OPEN_FLOORS)
    set_passage(blank, COLUMNS * STAIR_ROWS[rng.below(2)], WEST, True)
    set_passage(blank, COLUMNS * STAIR_ROWS[rng.below(2)] + COLUMNS - 1, EAST, True)
    lower, upper = _floor(blank, rng, maps), _floor(blank, rng, maps)
    return Blueprint(
        lower.exits[:FLOOR] + upper.exits[:FLOOR],
        lower.rooms + [room + FLOOR for room in upper.rooms],
        lower.boxes + [(box + FLOOR, direction) for box, direction in upper.boxes],
    )


def is_held_out(exits: bytearray, floor: int) -> bool:
    """A floor's walls alone decide this, so the two sets can share no floor."""
    return zlib.crc32(exits[FLOOR * floor : FLOOR * (floor + 1)]) % HELD_OUT_ONE_IN == 0


def _floor(blank: bytearray, rng: Rng, maps: str) -> Blueprint:
    while True:
        blueprint = Blueprint(bytearray(blank), _rooms(blank, rng), [])
        _build_walls(blueprint, rng)
        if building_rules.passage_faults(blueprint, 0) or building_rules.door_faults(blueprint, 0):
            continue
        if building_rules.spacing_faults(blueprint, 0) or building_rules.cut_off_sectors(
            blueprint, 0
        ):
            continue
        wanted = maps == "any" or is_held_out(blueprint.exits, 0) == (maps == "held_out")
        if wanted and _wire(blueprint, rng):
            return blueprint


def _rooms(blank: bytearray, rng: Rng) -> list[int]:
    rooms: list[int] = []
    while len(rooms) < building_rules.ROOMS_A_FLOOR:
        sector: int = rng.below(FLOOR)
        if stair_of(blank, sector) == NONE and all(_apart(sector, room) for room in rooms):
            rooms.append(sector)
    return rooms


def _apart(sector: int, room: int) -> bool:
    return abs(sector % COLUMNS - room % COLUMNS) + abs(sector // COLUMNS - room // COLUMNS) > 1


def _build_walls(blueprint: Blueprint, rng: Rng) -> None:
    """Close passages at random, but leave no dead end."""
    spread = building_rules.MOST_PASSAGES - building_rules.FEWEST_PASSAGES + 1
    walls: i64 = len(PASSAGES) - building_rules.FEWEST_PASSAGES - rng.below(spread)
    exits = blueprint.exits
    for _ in range(3 * len(PASSAGES)):
        sector, direction = PASSAGES[rng.below(len(PASSAGES))]
        spare = count_exits(exits[sector]) > 2 and count_exits(exits[beyond(sector, direction)]) > 2
        if spare and has(exits[sector], direction):
            set_passage(exits, sector, direction, False)
            walls -= 1
            if walls == 0:
                return


def _wire(blueprint: Blueprint, rng: Rng) -> bool:
    rooms = blueprint.room_bits()
    sites = [
        (sector, direction)
        for sector in range(FLOOR)
        for direction in range(4)
        if not has(rooms, sector)
        and count_bits(circuit(blueprint.exits, rooms, sector, direction))
        >= building_rules.SHORTEST_CIRCUIT
    ]
    if len(sites) < building_rules.BOXES_A_FLOOR:
        return False
    for _ in range(WIRING_TRIES):
        rng.shuffle(sites)
        blueprint.boxes = sites[: building_rules.BOXES_A_FLOOR]
        if not building_rules.wiring_faults(blueprint, 0):
            return True
    return False
