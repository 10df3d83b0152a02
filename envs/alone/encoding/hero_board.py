"""The Hero's maps, which hold his notes."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.encoding import board_layouts, planes
from xenogym.envs.alone.encoding.maps import Maps
from xenogym.envs.alone.encoding.shortcuts import add, put
from xenogym.envs.alone.inference.room_beliefs import RoomBeliefs
from xenogym.envs.alone.model.geometry import CELLS, has, lowest, seen_from
from xenogym.envs.alone.rules.knowledge import HeroKnowledge
from xenogym.envs.alone.rules.sightings import Sighting
from xenogym.envs.core.engine.layout import FULL
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter

NEGLIGIBLE: Final = 0.002  # a chance that a byte would round to 0


def write(known: HeroKnowledge, maps: Maps, spots: bytes, writer: ObservationWriter) -> None:
    notebook = known.notebook
    planes.write_sight(notebook, known.public.clock, maps, spots, writer)
    for page in range(i64(len(notebook.cells))):
        spot, seen = i64(spots[notebook.cells[page]]), notebook.sightings[page]
        _write_layout(seen, maps, writer.data, writer.start + spot)
        _write_contents(seen, maps, spot, writer)


def _write_layout(seen: Sighting, maps: Maps, data: bytearray, at: i64) -> None:
    exits = at + maps.exits.offset
    for way in range(i64(4)):
        data[exits + maps.size * way] = seen.exits >> way & 1
    doors = seen.doors
    while doors:
        way = lowest(doors)
        doors &= doors - 1
        door = planes.BLOCKED_DOOR if has(seen.blocks, way) else planes.DOOR
        put(data, at + maps.size * way, maps.doors, door)
    if seen.stair != NONE:
        put(data, at, maps.stairs, 1)
    if seen.box != NONE:
        put(data, at, maps.box, seen.box + 1)
    if seen.room != NONE:
        put(data, at, maps.room, seen.room + 1)


def _write_contents(seen: Sighting, maps: Maps, spot: i64, writer: ObservationWriter) -> None:
    data, at = writer.data, writer.start + spot
    if seen.lit or seen.danger:
        put(data, at, maps.light, i64(seen.lit))
        put(data, at, maps.danger, i64(seen.danger))
    if seen.mine or seen.sabotage:
        put(data, at, maps.mine, i64(seen.mine))
        put(data, at, maps.sabotage, seen.sabotage)
    for glimpse in seen.creatures:
        add(data, at + maps.size * glimpse.as_target(), maps.creatures)
        planes.write_marks(glimpse.wounds, glimpse.stunned, glimpse.buffs(), maps, spot, writer)


def write_beliefs(beliefs: RoomBeliefs, here: i64, writer: ObservationWriter) -> None:
    chances, data = beliefs.chances, writer.data
    for colour in beliefs.colours:
        row = CELLS * i64(colour)
        first = writer.start + board_layouts.MISSION.offset + row
        for cell in range(i64(CELLS)):
            chance = chances[row + cell]
            if chance > NEGLIGIBLE:
                data[first + seen_from(here, cell)] = int(chance * float(FULL) + 0.5)
