"""The Hero's maps, which are centred on him."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.encoding import layouts, planes
from xenogym.envs.alone.encoding.planes import ToldMaps
from xenogym.envs.alone.inference.room_beliefs import RoomBeliefs
from xenogym.envs.alone.model.geometry import CELLS, has, lowest, seen_from
from xenogym.envs.alone.rules.sightings import Sighting
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter

NEGLIGIBLE: Final = 0.002  # a chance that a byte would round to 0


def write(analysis: HeroAnalysis, told: ToldMaps, writer: ObservationWriter) -> None:
    known, notebook = analysis.known, analysis.known.notebook
    planes.write_shown_cards(known.public, writer)
    if not notebook.sightings:
        return
    planes.write_sight(notebook, NOWHERE, known.public.clock, writer)
    told.write(writer)
    for page in range(i64(len(notebook.cells))):
        spot, seen = seen_from(notebook.here, notebook.cells[page]), notebook.sightings[page]
        _write_layout(seen, spot, writer)
        _write_contents(seen, spot, writer)
    if writer.derives:
        _write_beliefs(analysis.beliefs(), notebook.here, writer)


def _write_layout(seen: Sighting, spot: i64, writer: ObservationWriter) -> None:
    ways = seen.exits
    while ways:
        way = lowest(ways)
        ways &= ways - 1
        writer.count(layouts.EXITS, 1, CELLS * way + spot)
        if has(seen.doors, way):
            door = planes.BLOCKED_DOOR if has(seen.blocks, way) else planes.DOOR
            writer.count(layouts.DOORS, door, CELLS * way + spot)
    if seen.stair != NONE:
        writer.count(layouts.STAIRS, 1, spot)
    if seen.box != NONE:
        writer.count(layouts.BOX, seen.box + 1, spot)
    if seen.room != NONE:
        writer.count(layouts.ROOM, seen.room + 1, spot)


def _write_contents(seen: Sighting, spot: i64, writer: ObservationWriter) -> None:
    if seen.lit or seen.danger or seen.mine or seen.sabotage:
        writer.flag(layouts.LIGHT, seen.lit, spot)
        writer.flag(layouts.DANGER, seen.danger, spot)
        writer.flag(layouts.MINE, seen.mine, spot)
        writer.count(layouts.SABOTAGE, seen.sabotage, spot)
    for glimpse in seen.creatures:
        writer.add_one(layouts.CREATURES, CELLS * glimpse.as_target() + spot)
        planes.write_marks(glimpse.wounds, glimpse.stunned, glimpse.buffs(), spot, writer)


def _write_beliefs(beliefs: RoomBeliefs, here: i64, writer: ObservationWriter) -> None:
    for colour in beliefs.colours:
        for cell in range(i64(CELLS)):
            chance = beliefs.chance(colour, cell)
            if chance > NEGLIGIBLE:
                writer.fraction(layouts.MISSION, chance, CELLS * colour + seen_from(here, cell))
