"""Making up a station that obeys the building rules (AL-01, AL-02)."""

import zlib
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.alone.model import building_rules
from xenogym.envs.alone.model.geometry import (
    COLUMNS,
    EAST,
    FIRST_FLOOR,
    FLOOR,
    NORTH,
    STAIR_ROWS,
    WEST,
    bit,
    has,
)
from xenogym.envs.alone.model.passages import Passages, open_floors
from xenogym.envs.alone.model.station import PASSAGES, Blueprint, exits_of
from xenogym.envs.core.engine.rng import Rng

HELD_OUT_ONE_IN: Final = 4
WIRING_TRIES: Final = 5
# The bit of each of `PASSAGES`, in a set of those that lead south and then those that lead east
_PASSAGE_BITS: Final = vec[i64]([sector + FLOOR * (way == EAST) for sector, way in PASSAGES])


def generate(rng: Rng, maps: str) -> Blueprint:
    """`maps` is "any", "training" or "held_out"."""
    blank = open_floors()
    blank.set(COLUMNS * STAIR_ROWS[rng.below(2)], WEST, True)
    blank.set(COLUMNS * STAIR_ROWS[rng.below(2)] + COLUMNS - 1, EAST, True)
    lower, upper = _floor(blank, rng, maps), _floor(blank, rng, maps)
    return Blueprint(
        Passages(
            _stacked(lower.passages.south, upper.passages.south),
            _stacked(lower.passages.east, upper.passages.east),
            blank.stairs,
        ),
        lower.rooms + [room + FLOOR for room in upper.rooms],
        lower.boxes + [(box + FLOOR, direction) for box, direction in upper.boxes],
    )


def _stacked(lower: i64, upper: i64) -> i64:
    """Each floor is built as the first, and then the upper one is lifted."""
    return (lower & FIRST_FLOOR) | ((upper & FIRST_FLOOR) << FLOOR)


def is_held_out(exits: bytes, floor: int) -> bool:
    """A floor's walls alone decide this, so the two sets can share no floor."""
    return zlib.crc32(exits[FLOOR * floor : FLOOR * (floor + 1)]) % HELD_OUT_ONE_IN == 0


def _floor(blank: Passages, rng: Rng, maps: str) -> Blueprint:
    while True:
        blueprint = Blueprint(blank.copy(), _rooms(blank, rng), [])
        _build_walls(blueprint.passages, rng)
        if _is_sound(blueprint) and _is_wanted(blueprint, maps) and _wire(blueprint, rng):
            return blueprint


def _is_sound(blueprint: Blueprint) -> bool:
    return not (
        building_rules.passage_faults(blueprint, 0)
        or building_rules.door_faults(blueprint, 0)
        or building_rules.spacing_faults(blueprint, 0)
        or building_rules.cut_off_sectors(blueprint, 0)
    )


def _is_wanted(blueprint: Blueprint, maps: str) -> bool:
    return maps == "any" or is_held_out(exits_of(blueprint.passages), 0) == (maps == "held_out")


def _rooms(blank: Passages, rng: Rng) -> list[int]:
    """No room is at a stair, or beside another."""
    rooms: list[int] = []
    taken = blank.stairs
    while len(rooms) < building_rules.ROOMS_A_FLOOR:
        sector = rng.below(FLOOR)
        if not has(taken, sector):
            rooms.append(sector)
            taken |= bit(sector) | blank.beside(bit(sector))
    return rooms


def _build_walls(passages: Passages, rng: Rng) -> None:
    """Close passages at random, but leave no dead end."""
    count = len(_PASSAGE_BITS)
    spread = building_rules.MOST_PASSAGES - building_rules.FEWEST_PASSAGES + 1
    walls = count - building_rules.FEWEST_PASSAGES - rng.below(spread)
    spare = _spare_passages(passages)
    for _try in range(3 * count):
        closed = spare & bit(_PASSAGE_BITS[rng.below(count)])
        if closed:
            passages.south ^= closed & FIRST_FLOOR
            passages.east ^= closed >> FLOOR
            walls -= 1
            if walls == 0:
                return
            spare = _spare_passages(passages)


def _spare_passages(passages: Passages) -> i64:
    """Those of the first floor that have two more exits at both of their ends."""
    forks = passages.with_exits(3)
    return _stacked(forks & passages.ahead(forks, NORTH), forks & passages.ahead(forks, WEST))


def _wire(blueprint: Blueprint, rng: Rng) -> bool:
    sites = _box_sites(blueprint)
    if len(sites) < building_rules.BOXES_A_FLOOR:
        return False
    for _ in range(WIRING_TRIES):
        rng.shuffle(sites)
        blueprint.boxes = [(site // 4, site % 4) for site in sites[: building_rules.BOXES_A_FLOOR]]
        if not building_rules.wiring_faults(blueprint, 0):
            return True
    return False


def _box_sites(blueprint: Blueprint) -> list[int]:
    """Where a box would light enough, each as 4 times its sector plus its direction."""
    starts = vec[i64]([_circuit_starts(blueprint, direction) for direction in range(4)])
    sites: list[int] = []
    for site in range(i64(4 * FLOOR)):
        if has(starts[site & 3], site >> 2):
            sites.append(site)
    return sites


def _circuit_starts(blueprint: Blueprint, direction: i64) -> i64:
    """The sectors from which the shortest circuit fits this way, found by going back along it."""
    starts: i64 = FIRST_FLOOR
    corridors = ~blueprint.room_bits()
    for _ in range(building_rules.SHORTEST_CIRCUIT - 1):
        starts = blueprint.passages.ahead(starts, direction ^ 2) & corridors
    return starts
