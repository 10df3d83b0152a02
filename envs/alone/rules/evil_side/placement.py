"""Where creatures may spawn and move (AL-24 to AL-26). Nothing here changes the map."""

from mypy_extensions import i64

from xenogym.envs.alone.model.cards import ANY, SPEED
from xenogym.envs.alone.model.components import RED, SPAWN_DISTANCE, kind_of
from xenogym.envs.alone.model.geometry import (
    SECTORS,
    beyond,
    bit,
    floor_of,
    has,
    members,
    sectors_on,
)
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.secret_map import Creature, SecretMap


def newcomers(public: Public, secret_map: SecretMap, kind: int, farther: int) -> list[int]:
    """The tokens of a kind, or of ANY, that have somewhere to spawn."""
    return [
        token
        for token in secret_map.supply(kind)
        if _spawn_area(public, secret_map, kind_of(token), farther)
    ]


def spawn_points(public: Public, secret_map: SecretMap, kind: int, farther: int) -> list[int]:
    return members(_spawn_area(public, secret_map, kind, farther))


def _spawn_area(public: Public, secret_map: SecretMap, kind: int, farther: int) -> i64:
    """The hidden sectors that are far enough from the Hero, on a floor that is not full."""
    least = public.species(kind).spawn_distance + public.hero.mod(SPAWN_DISTANCE) + farther
    area: i64 = 0
    for floor in range(2):
        if has_room(public, secret_map, floor):
            area |= sectors_on(floor)
    return area & ~secret_map.revealed & ~secret_map.station.within(secret_map.hero, least - 1)


def has_room(public: Public, secret_map: SecretMap, floor: int) -> bool:
    return secret_map.count_on_floor(floor) < public.variant.numbers.creatures_a_floor


def lairs(public: Public, secret_map: SecretMap) -> list[int]:
    """The first creatures go in free mission rooms, or in free corridors beside them (AL-09)."""
    near: i64 = 0
    for room in public.progress.rooms:
        near |= secret_map.station.around(secret_map.rooms[room])
    return [
        sector
        for sector in members(near & ~bit(secret_map.hero))
        if not secret_map.creatures_in(sector) and has_room(public, secret_map, floor_of(sector))
    ]


def boss_starts(public: Public, secret_map: SecretMap) -> list[int]:
    """The boss starts in its room, or else as nearly as far from that room as the Hero is."""
    mission, hero = public.mission(RED), secret_map.hero
    room = secret_map.rooms[mission.room]
    if mission.boss is None or public.progress.boss_alive:
        return []
    if mission.boss.guards_room:
        return [room]
    steps = secret_map.station.steps[room]
    free = [sector for sector in range(SECTORS) if sector != hero]
    least = min([abs(steps[sector] - steps[hero]) for sector in free])
    return [sector for sector in free if abs(steps[sector] - steps[hero]) == least]


def movers(public: Public, secret_map: SecretMap, kind: int) -> list[int]:
    """The tokens of a kind, or of ANY, that are on the map and can move."""
    return [
        creature.token
        for creature in secret_map.creatures
        if kind in (ANY, creature.kind) and public.is_mobile(creature.kind, creature.is_boss())
    ]


def _reach(public: Public, creature: Creature, steps: int) -> int:
    if not public.is_mobile(creature.kind, creature.is_boss()):
        return 0
    return public.species(creature.kind, creature.is_boss()).speed if steps == SPEED else steps


def destinations(
    public: Public, secret_map: SecretMap, creature: Creature, steps: int
) -> list[int]:
    return members(secret_map.station.within(creature.sector, _reach(public, creature, steps)))


def landing(public: Public, secret_map: SecretMap, creature: Creature, destination: int) -> int:
    """Where it stops on its way: at the Hero, a mine, a block, or the stair to a full floor."""
    sector = creature.sector
    while sector != destination:
        direction = secret_map.station.first_step(sector, destination)
        ahead: int = beyond(sector, direction)
        is_blocked = has(secret_map.blocks[sector], direction)
        if is_blocked or not _may_enter(public, secret_map, creature, floor_of(ahead)):
            break
        sector = ahead
        if sector == secret_map.hero or has(secret_map.mines, sector):
            break
    return sector


def _may_enter(public: Public, secret_map: SecretMap, creature: Creature, floor: int) -> bool:
    if floor == floor_of(creature.sector) or creature.is_boss():
        return True
    return has_room(public, secret_map, floor)


def pullable(public: Public, secret_map: SecretMap) -> list[Creature]:
    """The creatures that could step towards the Hero, the nearest first."""
    free = [
        creature
        for creature in secret_map.creatures
        if creature.sector != secret_map.hero
        and public.is_mobile(creature.kind, creature.is_boss())
    ]
    return sorted(free, key=lambda creature: secret_map.from_hero(creature.sector))
