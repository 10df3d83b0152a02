"""Putting light, tokens and creatures into a redrawn station, as the Hero might imagine them."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.inference.hunches import Hunches
from xenogym.envs.alone.model.cards import ANY
from xenogym.envs.alone.model.components import BOSS_TOKEN, RED, kind_of
from xenogym.envs.alone.model.geometry import (
    ALL_SECTORS,
    bit,
    floor_of,
    has,
    lowest,
    members,
)
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.rules.events import Event
from xenogym.envs.alone.rules.evil_side import placement
from xenogym.envs.alone.rules.hero_side import sight
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.secret_map import Creature, SecretMap, creature_like
from xenogym.envs.alone.rules.sightings import Glimpse, Scan, Sighting

NOISES_HEEDED: Final = 3  # turns


def restock(position: Position, chapter: list[Event]) -> None:
    secret_map, hunches = position.secrets.map, Hunches(position.variant, chapter)
    secret_map.hero = secret_map.sector(position.notebook.here)
    _light(secret_map, hunches)
    _copy_notes(position, hunches)
    if position.public.progress.round:  # Until then, Evil has yet to place them.
        _add_danger(position, hunches.unseen_danger)
        _add_boss(position)
        _add_creatures(position, hunches)
    _darken_what_would_show(secret_map)
    secret_map.changed = 0


def _light(secret_map: SecretMap, hunches: Hunches) -> None:
    if hunches.all_lit:
        secret_map.light(secret_map.station.circuits)
    for cell in hunches.switched:
        secret_map.light(secret_map.station.circuit_of(secret_map.sector(cell)))


def _copy_notes(position: Position, hunches: Hunches) -> None:
    """Revealed cells come first, since their creatures must have tokens."""
    secret_map, notebook = position.secrets.map, position.notebook
    for cell in sorted(notebook.cells):
        if notebook.is_revealed(cell):
            _copy_revealed(secret_map, notebook.sighting(cell), secret_map.sector(cell))
    for cell in sorted([cell for cell in notebook.cells if not notebook.is_revealed(cell)]):
        seen, sector = notebook.sighting(cell), secret_map.sector(cell)
        _copy_tokens(secret_map, seen, sector)
        for glimpse in seen.creatures:
            stays_put = not position.public.is_mobile(glimpse.kind, glimpse.is_boss)
            if stays_put or cell in hunches.undisturbed:
                _remember(position.public, secret_map, glimpse, sector)
    secret_map.saboteur_arrived = secret_map.sabotage > 0


def _copy_revealed(secret_map: SecretMap, seen: Sighting, sector: i64) -> None:
    secret_map.reveal(sector)
    _copy_tokens(secret_map, seen, sector)
    for direction in range(4):
        if has(seen.blocks, direction):
            secret_map.set_block(sector, direction, True)
    for glimpse in seen.creatures:
        secret_map.add(creature_like(glimpse, _token_for(secret_map, glimpse), sector))


def _copy_tokens(secret_map: SecretMap, seen: Sighting, sector: i64) -> None:
    secret_map.lit = secret_map.lit | bit(sector) if seen.lit else secret_map.lit & ~bit(sector)
    if seen.danger:
        secret_map.danger |= bit(sector)
    if seen.mine:
        secret_map.mines |= bit(sector)
    secret_map.sabotage += seen.sabotage


def _token_for(secret_map: SecretMap, glimpse: Glimpse) -> i64:
    return BOSS_TOKEN if glimpse.is_boss else lowest(secret_map.supply(glimpse.kind))


def _remember(public: Public, secret_map: SecretMap, glimpse: Glimpse, sector: i64) -> None:
    """Put a creature back where he saw it, if there is still a token and room for it."""
    if glimpse.is_boss:
        is_possible = public.progress.boss_alive and secret_map.creature(BOSS_TOKEN) is None
    else:
        has_token = bool(secret_map.supply(glimpse.kind))
        is_possible = has_token and placement.has_room(public, secret_map, floor_of(sector))
    if is_possible:
        creature = Creature(_token_for(secret_map, glimpse), glimpse.kind, sector)
        creature.wounds = glimpse.wounds
        secret_map.add(creature)


def _hidden(secret_map: SecretMap) -> list[int]:
    return members(ALL_SECTORS & ~secret_map.revealed)


def _add_danger(position: Position, count: i64) -> None:
    secret_map, cells = position.secrets.map, position.notebook.cells
    unseen = [sector for sector in _hidden(secret_map) if secret_map.cell(sector) not in cells]
    position.shuffles.shuffle(unseen)
    for sector in unseen[: max(0, count)]:
        secret_map.danger |= bit(sector)


def _add_boss(position: Position) -> None:
    secret_map, mission = position.secrets.map, position.public.mission(RED)
    is_missing = position.public.progress.boss_alive and secret_map.creature(BOSS_TOKEN) is None
    if mission.boss is not None and is_missing:
        sector = secret_map.rooms[mission.room]
        if not mission.boss.guards_room:
            sector = position.shuffles.choice(_hidden(secret_map))
        secret_map.add(Creature(BOSS_TOKEN, mission.boss.kind, sector))


def _add_creatures(position: Position, hunches: Hunches) -> None:
    secret_map, notebook = position.secrets.map, position.notebook
    free = [
        sector
        for sector in _hidden(secret_map)
        if secret_map.cell(sector) not in hunches.undisturbed and not has(secret_map.mines, sector)
    ]
    if hunches.scan_holds:
        free = _satisfy(position, notebook.scans[-1], free)
    for noise in reversed(notebook.noises):
        is_fresh = position.public.clock - noise.clock < NOISES_HEEDED
        if is_fresh and float(len(secret_map.creatures)) < hunches.creatures:
            heard_in = secret_map.sector(noise.cell)
            _add_creature(position, _towards(secret_map.station, heard_in, noise.direction, free))
    for _ in range(round(hunches.creatures) - len(secret_map.creatures)):
        _add_creature(position, free)


def _towards(station: Station, source: i64, direction: i64, sectors: list[int]) -> list[int]:
    return [sector for sector in sectors if station.first_step(source, sector) == direction]


def _satisfy(position: Position, scan: Scan, free: list[int]) -> list[int]:
    """Make up the counts of a scan. Returns the free sectors that it did not cover."""
    secret_map, reach = position.secrets.map, position.variant.numbers.scan_range
    station, centre = secret_map.station, secret_map.sector(scan.cell)
    covered = members(station.within(centre, reach))
    for direction, count in enumerate(scan.creatures):
        area = _towards(station, centre, direction, covered)
        missing = count - sum(creature.sector in area for creature in secret_map.creatures)
        for _ in range(missing):
            _add_creature(position, [sector for sector in area if sector in free])
    return [sector for sector in free if sector not in covered]


def _add_creature(position: Position, sectors: list[int]) -> None:
    public, secret_map = position.public, position.secrets.map
    sites = [site for site in sectors if placement.has_room(public, secret_map, floor_of(site))]
    tokens = members(secret_map.supply(ANY))
    if sites and tokens:
        token = position.shuffles.choice(tokens)
        secret_map.add(Creature(token, kind_of(token), position.shuffles.choice(sites)))


def _darken_what_would_show(secret_map: SecretMap) -> None:
    """The first hidden sector along each line must be dark, or he would see it (AL-06)."""
    for direction in range(4):
        for sector in sight.line(secret_map, direction):
            if secret_map.is_hidden(sector):
                secret_map.lit &= ~bit(sector)
                break
