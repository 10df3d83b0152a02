"""Light and line of sight, and the one way in which the map reaches the Hero's notebook."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.model.components import NONE, RED
from xenogym.envs.alone.model.geometry import (
    ROWS,
    beyond,
    bit,
    has,
    members,
    sector_of,
    seen_from,
    stays_on_floor,
)
from xenogym.envs.alone.model.station import stair_of
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.notebook import Sighting
from xenogym.envs.alone.rules.position import Play
from xenogym.envs.alone.rules.secret_map import World

# The constructor of a named tuple is interpreted, and three times as slow.
_new_tuple: Final = tuple.__new__


def line(world: World, direction: int) -> list[int]:
    """The sectors that the Hero could see this way, if they were revealed (AL-05)."""
    station, sector = world.station, world.hero
    sectors: list[int] = []
    while station.has_exit(sector, direction) and not has(world.blocks[sector], direction):
        is_stair = not stays_on_floor(sector, direction)
        if sectors and (is_stair or station.has_door(sector, direction)):
            break
        sector = beyond(sector, direction)
        sectors.append(sector)
        if is_stair:
            break
    return sectors


def reveal(world: World, sector: int) -> None:
    if world.is_hidden(sector):
        world.revealed |= bit(sector)
        world.touch(sector)


def look_around(world: World) -> list[list[int]]:
    """Lit sectors show themselves (AL-06). Returns what is in sight in each direction."""
    lines: list[list[int]] = []
    for direction in range(4):
        seen: list[int] = []
        for sector in line(world, direction):
            if world.is_hidden(sector) and not has(world.lit, sector):
                break
            reveal(world, sector)
            seen.append(sector)
        lines.append(seen)
    return lines


def sighting(play: Play, sector: int) -> Sighting:
    world = play.world
    station, room = world.station, world.room_in(sector)
    glimpses = [creature.glimpse() for creature in world.creatures_in(sector)]
    glimpses.sort()
    fields = (
        station.exits[sector],
        station.doors(sector),
        stair_of(station.exits, sector),
        room,
        station.box[sector],
        has(world.lit, sector),
        has(world.danger, sector),
        has(world.mines, sector),
        world.blocks[sector],
        world.sabotage if room == play.progress.rooms[RED] else 0,
        tuple(glimpses),
    )
    return _new_tuple(Sighting, fields)


def notice(play: Play) -> None:
    """Write down what has changed in the revealed sectors."""
    world = play.world
    if world.hero == NONE or not world.changed:
        return
    _note_sight(play, look_around(world))
    # In the order of cells, since that of sectors would tell him which floor he is on
    cells = sorted([world.cell(sector) for sector in members(world.changed & world.revealed)])
    world.changed = 0
    for cell in cells:
        _note(play, cell, sighting(play, sector_of(world.origin, cell)))


def _note_sight(play: Play, lines: list[list[int]]) -> None:
    notebook = play.notebook
    notebook.in_sight, notebook.ranges = [notebook.here], [0]
    for steps in range(1, ROWS):
        for seen in lines:
            if steps <= len(seen):
                notebook.in_sight.append(play.world.cell(seen[steps - 1]))
                notebook.ranges.append(steps)


def _note(play: Play, cell: int, seen: Sighting) -> None:
    notebook = play.notebook
    before = notebook.sightings[cell] if notebook.is_revealed(cell) else None
    if before is None or before != seen:
        play.tell(News.SIGHTED, seen_from(notebook.here, cell), seen, before, cell)
        notebook.sightings[cell] = seen
        notebook.hidden_since.pop(cell, 0)


def hide_all_but(play: Play, kept: i64) -> None:
    world = play.world
    notice(play)
    before, world.revealed = world.revealed, kept
    look_around(world)
    cells = sorted([world.cell(sector) for sector in members(before & ~world.revealed)])
    for cell in cells:
        play.notebook.hidden_since[cell] = play.clock
    for creature in world.creatures:
        creature.unmet = creature.unmet or world.is_hidden(creature.sector)
    world.touch(world.hero)
    if cells:
        play.tell(News.FADED, cells)


def in_sight(play: Play) -> i64:
    notice(play)
    sectors: i64 = 0
    for cell in play.notebook.in_sight:
        sectors |= bit(sector_of(play.world.origin, cell))
    return sectors


def set_block(world: World, sector: int, direction: int, is_blocked: bool) -> None:
    for side, way in ((sector, direction), (beyond(sector, direction), direction ^ 2)):
        blocks: i64 = world.blocks[side]
        world.blocks[side] = blocks | bit(way) if is_blocked else blocks & ~bit(way)
        world.touch(side)


def remove_blocks(world: World) -> None:
    for sector in range(len(world.blocks)):
        if world.blocks[sector]:
            world.blocks[sector] = 0
            world.touch(sector)
