"""Where creatures may spawn and move (AL-24 to AL-26). Nothing here changes the map.

The answers are sets of tokens or of sectors, with a bit for each.
"""

from mypy_extensions import i64

from xenogym.envs.alone.model.cards import ANY, SPEED
from xenogym.envs.alone.model.components import RED, SPAWN_DISTANCE, kind_of
from xenogym.envs.alone.model.geometry import (
    beyond,
    bit,
    floor_of,
    has,
    lowest,
    sectors_on,
)
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.secret_map import Creature, SecretMap


def newcomers(public: Public, secret_map: SecretMap, kind: i64, farther: i64) -> i64:
    """The tokens of a kind, or of ANY, that have somewhere to spawn."""
    tokens = left = secret_map.supply(kind)
    area = spawn_area(public, secret_map)
    while left:
        token = lowest(left)
        left &= left - 1
        if not area & ~too_near(public, secret_map, kind_of(token), farther):
            tokens ^= bit(token)
    return tokens


def spawn_points(public: Public, secret_map: SecretMap, kind: i64, farther: i64) -> i64:
    return spawn_area(public, secret_map) & ~too_near(public, secret_map, kind, farther)


def spawn_area(public: Public, secret_map: SecretMap) -> i64:
    """The hidden sectors of the floors that are not full."""
    return _floors_with_room(public, secret_map) & ~secret_map.revealed


def too_near(public: Public, secret_map: SecretMap, kind: i64, farther: i64) -> i64:
    """The sectors that are too near the Hero for this kind to spawn in."""
    least = public.species(kind, False).spawn_distance + public.hero.mod(SPAWN_DISTANCE) + farther
    return secret_map.station.within(secret_map.hero, least - 1)


def _floors_with_room(public: Public, secret_map: SecretMap) -> i64:
    area: i64 = 0
    for floor in range(i64(2)):
        if has_room(public, secret_map, floor):
            area |= sectors_on(floor)
    return area


def has_room(public: Public, secret_map: SecretMap, floor: i64) -> bool:
    limit = public.variant.numbers.creatures_a_floor
    return len(secret_map.creatures) < limit or secret_map.count_on_floor(floor) < limit


def lairs(public: Public, secret_map: SecretMap) -> i64:
    """The first creatures go in free mission rooms, or in free corridors beside them (AL-09)."""
    near: i64 = 0
    for room in public.progress.rooms:
        near |= secret_map.station.around(secret_map.rooms[room])
    free = near & ~bit(secret_map.hero) & ~secret_map.occupied()
    return free & _floors_with_room(public, secret_map)


def boss_starts(public: Public, secret_map: SecretMap) -> i64:
    """The boss starts in its room, or else as nearly as far from that room as the Hero is."""
    mission, station = public.mission(RED), secret_map.station
    room = secret_map.rooms[mission.room]
    if mission.boss is None or public.progress.boss_alive:
        return 0
    if mission.boss.guards_room:
        return bit(room)
    nearest = farthest = secret_map.from_hero(room)
    starts: i64 = 0
    while not starts:
        ring = station.within(room, farthest) & ~station.within(room, nearest - 1)
        starts, nearest, farthest = ring & ~bit(secret_map.hero), nearest - 1, farthest + 1
    return starts


def movers(public: Public, secret_map: SecretMap, kind: i64) -> i64:
    """The tokens of a kind, or of ANY, that are on the map and can move."""
    tokens: i64 = 0
    for creature in secret_map.creatures:
        if kind in (ANY, creature.kind) and public.is_mobile(creature.kind, creature.is_boss()):
            tokens |= bit(creature.token)
    return tokens


def _reach(public: Public, creature: Creature, steps: i64) -> i64:
    if not public.is_mobile(creature.kind, creature.is_boss()):
        return 0
    return public.species(creature.kind, creature.is_boss()).speed if steps == SPEED else steps


def destinations(public: Public, secret_map: SecretMap, creature: Creature, steps: i64) -> i64:
    return secret_map.station.within(creature.sector, _reach(public, creature, steps))


def landing(public: Public, secret_map: SecretMap, creature: Creature, destination: i64) -> i64:
    """Where it stops on its way: at the Hero, a mine, a block, or the stair to a full floor."""
    sector = creature.sector
    while sector != destination:
        direction = secret_map.station.first_step(sector, destination)
        ahead: i64 = beyond(sector, direction)
        is_blocked = has(secret_map.blocks[sector], direction)
        if is_blocked or not _may_enter(public, secret_map, creature, floor_of(ahead)):
            break
        sector = ahead
        if sector == secret_map.hero or has(secret_map.mines, sector):
            break
    return sector


def _may_enter(public: Public, secret_map: SecretMap, creature: Creature, floor: i64) -> bool:
    if floor == floor_of(creature.sector) or creature.is_boss():
        return True
    return has_room(public, secret_map, floor)


def pullable(public: Public, secret_map: SecretMap) -> list[Creature]:
    """The creatures that could step towards the Hero, the nearest first."""
    free: list[Creature] = []
    for creature in secret_map.creatures:
        away = secret_map.from_hero(creature.sector)
        if away and public.is_mobile(creature.kind, creature.is_boss()):
            place = len(free)
            while place and away < secret_map.from_hero(free[place - 1].sector):
                place -= 1
            free.insert(place, creature)
    return free
