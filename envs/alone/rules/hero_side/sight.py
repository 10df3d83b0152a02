"""Light and line of sight, and the one way in which the map reaches the Hero's notebook."""

from mypy_extensions import i64

from xenogym.envs.alone.model.components import RED
from xenogym.envs.alone.model.geometry import (
    beyond,
    bit,
    floor_of,
    has,
    lowest,
    sectors_on,
    seen_from,
    straight_from,
)
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.core.engine.sentinels import NOWHERE


def line(secret_map: SecretMap, direction: i64) -> list[int]:
    """The sectors that the Hero could see this way, if they were revealed (AL-05)."""
    sectors: list[int] = []
    sector = _next_in_line(secret_map, secret_map.hero, direction)
    while sector != NOWHERE:
        sectors.append(sector)
        sector = _next_in_line(secret_map, sector, direction)
    return sectors


def _next_in_line(secret_map: SecretMap, sector: i64, direction: i64) -> i64:
    """Where his sight goes on to from a sector that it has reached, or NOWHERE."""
    station, hero = secret_map.station, secret_map.hero
    if not station.has_exit(sector, direction) or has(secret_map.blocks[sector], direction):
        return NOWHERE
    ahead = beyond(sector, direction)
    if sector == hero:
        return ahead
    is_level = floor_of(sector) == floor_of(hero) and floor_of(ahead) == floor_of(hero)
    return ahead if is_level and not station.has_door(sector, direction) else i64(NOWHERE)


def look_around(secret_map: SecretMap) -> i64:
    """Lit sectors show themselves (AL-06). Returns the set of the sectors that are in sight."""
    visible, seen = secret_map.revealed | secret_map.lit, bit(secret_map.hero)
    for direction in range(i64(4)):
        sector = _next_in_line(secret_map, secret_map.hero, direction)
        while sector != NOWHERE and has(visible, sector):
            secret_map.reveal(sector)
            seen |= bit(sector)
            sector = _next_in_line(secret_map, sector, direction)
    return seen


def notice(position: Position) -> None:
    """Write down what has changed in the revealed sectors."""
    secret_map = position.secrets.map
    if not secret_map.changed or secret_map.hero == NOWHERE:
        return
    # Nothing that happens in a sector that is both hidden and dark can alter what he sees.
    if secret_map.changed & (secret_map.revealed | secret_map.lit):
        _note_sight(position.notebook, secret_map, look_around(secret_map))
        changed = secret_map.changed & secret_map.revealed
        while changed:
            sector = _first_noted(secret_map, changed)
            changed ^= bit(sector)
            _note(position, sector)
    secret_map.changed = 0


def _first_noted(secret_map: SecretMap, sectors: i64) -> i64:
    """The one with the lowest cell. The order of the sectors would tell him his floor."""
    return lowest(sectors & sectors_on(floor_of(secret_map.origin)) or sectors)


def _note_sight(notebook: Notebook, secret_map: SecretMap, sectors: i64) -> None:
    """List the cells in sight by their range, and then clockwise from the north."""
    cells = notebook.in_sight
    if cells and cells[0] == notebook.here and _sectors_of(secret_map, cells) == sectors:
        return
    cells = notebook.in_sight = [notebook.here]
    passages, hero = secret_map.station.passages, secret_map.hero
    wave = bit(hero)
    left = sectors ^ wave
    while left:
        wave = passages.next_to(wave) & left
        left ^= wave
        for direction in range(i64(4)):
            if found := wave & straight_from(hero, direction):
                cells.append(secret_map.cell(lowest(found)))


def _note(position: Position, sector: i64) -> None:
    notebook, secret_map = position.notebook, position.secrets.map
    cell = secret_map.cell(sector)
    seen = secret_map.sighting(sector, position.public.progress.rooms[RED])
    before = notebook.sighting(cell) if notebook.is_revealed(cell) else None
    if before is None or not before.has_contents_of(seen):
        position.record(events.SIGHTED, seen_from(notebook.here, cell), seen, before)
        notebook.note(cell, seen)


def hide_all_but(position: Position, kept: i64) -> None:
    secret_map = position.secrets.map
    notice(position)
    before, secret_map.revealed = secret_map.revealed, kept
    look_around(secret_map)
    cells: list[int] = []
    faded = before & ~secret_map.revealed
    while faded:
        sector = _first_noted(secret_map, faded)
        faded ^= bit(sector)
        cells.append(secret_map.cell(sector))
        position.notebook.hide(cells[-1], position.public.clock)
    for creature in secret_map.creatures:
        creature.unmet = creature.unmet or secret_map.is_hidden(creature.sector)
    secret_map.touch(secret_map.hero)
    if cells:
        position.record(events.FADED, cells)


def in_sight(position: Position) -> i64:
    notice(position)
    return _sectors_of(position.secrets.map, position.notebook.in_sight)


def _sectors_of(secret_map: SecretMap, cells: list[int]) -> i64:
    sectors: i64 = 0
    for cell in cells:
        sectors |= bit(secret_map.sector(cell))
    return sectors
