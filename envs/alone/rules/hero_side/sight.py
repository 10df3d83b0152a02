"""Light and line of sight, and the one way in which the map reaches the Hero's notebook."""

from mypy_extensions import i64

from xenogym.envs.alone.model.components import RED
from xenogym.envs.alone.model.geometry import (
    beyond,
    bit,
    has,
    members,
    seen_from,
    stays_on_floor,
)
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.notebook import Notebook, Sighting
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.core.engine.sentinels import NOWHERE


def line(secret_map: SecretMap, direction: int) -> list[int]:
    """The sectors that the Hero could see this way, if they were revealed (AL-05)."""
    station, sector = secret_map.station, secret_map.hero
    sectors: list[int] = []
    while station.has_exit(sector, direction) and not has(secret_map.blocks[sector], direction):
        is_stair = not stays_on_floor(sector, direction)
        if sectors and (is_stair or station.has_door(sector, direction)):
            break
        sector = beyond(sector, direction)
        sectors.append(sector)
        if is_stair:
            break
    return sectors


def look_around(secret_map: SecretMap) -> list[list[int]]:
    """Lit sectors show themselves (AL-06). Returns what is in sight in each direction."""
    lines: list[list[int]] = []
    for direction in range(4):
        seen = line(secret_map, direction)
        for index, sector in enumerate(seen):
            if secret_map.is_hidden(sector) and not has(secret_map.lit, sector):
                seen = seen[:index]
                break
            secret_map.reveal(sector)
        lines.append(seen)
    return lines


def notice(position: Position) -> None:
    """Write down what has changed in the revealed sectors."""
    secret_map = position.secrets.map
    if secret_map.hero == NOWHERE or not secret_map.changed:
        return
    _note_sight(position.notebook, secret_map)
    cells = _cells(secret_map, secret_map.changed & secret_map.revealed)
    secret_map.changed = 0
    final_room = position.public.progress.rooms[RED]
    for cell in cells:
        _note(position, cell, secret_map.sighting(secret_map.sector(cell), final_room))


def _cells(secret_map: SecretMap, sectors: i64) -> list[int]:
    """They are sorted, since the order of their sectors would tell him which floor he is on."""
    cells = members(sectors)
    for index, sector in enumerate(cells):
        cells[index] = secret_map.cell(sector)
    if len(cells) > 1:
        cells.sort()
    return cells


def _note_sight(notebook: Notebook, secret_map: SecretMap) -> None:
    lines = look_around(secret_map)
    notebook.in_sight, notebook.ranges = [notebook.here], [0]
    farthest = 0
    for seen in lines:
        farthest = max(farthest, len(seen))
    for steps in range(1, farthest + 1):
        for seen in lines:
            if steps <= len(seen):
                notebook.in_sight.append(secret_map.cell(seen[steps - 1]))
                notebook.ranges.append(steps)


def _note(position: Position, cell: int, seen: Sighting) -> None:
    notebook = position.notebook
    before = notebook.sightings[cell] if notebook.is_revealed(cell) else None
    if before is None or before != seen:
        position.record(events.SIGHTED, seen_from(notebook.here, cell), seen, before)
        notebook.sightings[cell] = seen
        notebook.hidden_since.pop(cell, 0)


def hide_all_but(position: Position, kept: i64) -> None:
    secret_map = position.secrets.map
    notice(position)
    before, secret_map.revealed = secret_map.revealed, kept
    look_around(secret_map)
    cells = _cells(secret_map, before & ~secret_map.revealed)
    for cell in cells:
        position.notebook.hidden_since[cell] = position.public.clock
    for creature in secret_map.creatures:
        creature.unmet = creature.unmet or secret_map.is_hidden(creature.sector)
    secret_map.touch(secret_map.hero)
    if cells:
        position.record(events.FADED, cells)


def in_sight(position: Position) -> i64:
    notice(position)
    sectors: i64 = 0
    for cell in position.notebook.in_sight:
        sectors |= bit(position.secrets.map.sector(cell))
    return sectors
