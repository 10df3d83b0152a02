"""The observation's maps. The Hero's are centred on him; Evil's fill the north-west corner.

A `spot` is an index into one map.
"""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.model.components import BOSS, RED
from xenogym.envs.alone.model.geometry import (
    CELL_COLUMNS,
    CELL_FLOOR,
    CELLS,
    COLUMNS,
    FLOOR,
    SECTORS,
    has,
    sector_of,
    seen_from,
)
from xenogym.envs.alone.model.station import stair_of
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.notebook import Glimpse, Sighting, as_target, buffs_on
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter

NEGLIGIBLE: Final = 0.002  # a chance that a byte would round to 0


def _corner_spot(sector: int) -> int:
    row, column = divmod(sector % FLOOR, COLUMNS)
    return CELL_FLOOR * (sector // FLOOR) + CELL_COLUMNS * row + column


_CORNER_SPOTS: Final = bytes([_corner_spot(sector) for sector in range(SECTORS)])


def write_hero_maps(analysis: HeroAnalysis, writer: ObservationWriter) -> None:
    notebook = analysis.known.notebook
    if not notebook.sightings:
        return
    _write_notes(analysis.known, writer)
    for cell, seen in notebook.sightings.items():
        _write_sighting(seen, seen_from(notebook.here, cell), writer)
    beliefs = analysis.beliefs()
    for colour in beliefs.colours:
        chances, plane = beliefs.chances[colour], layouts.MISSION[colour]
        for site in range(i64(CELLS)):
            if chances[site] > NEGLIGIBLE:
                writer.fraction(plane, chances[site], seen_from(notebook.here, site))


def write_evil_maps(known: EvilKnowledge, writer: ObservationWriter) -> None:
    secret_map, mission_rooms = known.map, known.public.progress.rooms
    _write_station(secret_map, writer)
    for room, sector in enumerate(secret_map.rooms):
        writer.count(layouts.ROOM, room + 1, _CORNER_SPOTS[sector])
    for colour, room in enumerate(mission_rooms):
        writer.flag(layouts.MISSION[colour], True, _CORNER_SPOTS[secret_map.rooms[room]])
    final_spot = _CORNER_SPOTS[secret_map.rooms[mission_rooms[RED]]]
    writer.count(layouts.SABOTAGE, secret_map.sabotage, final_spot)
    for creature in secret_map.creatures:
        writer.count(layouts.TOKEN_PLACES, creature.sector + 1, creature.token)
        target = BOSS if creature.is_boss() else creature.kind
        _write_creature(target, creature.wounds, _CORNER_SPOTS[creature.sector], writer)
        if writer.version >= 1:
            _write_marks(creature.glimpse(), _CORNER_SPOTS[creature.sector], writer)
    if known.notebook.sightings:
        _write_notes(known, writer)


def _write_station(secret_map: SecretMap, writer: ObservationWriter) -> None:
    station = secret_map.station
    for sector in range(i64(SECTORS)):
        spot: i64 = _CORNER_SPOTS[sector]
        blocks: i64 = secret_map.blocks[sector]
        _write_ways(station.exits[sector], station.doors(sector), blocks, spot, writer)
        _write_fittings(stair_of(station.exits, sector), station.box[sector], spot, writer)
        lit, danger = has(secret_map.lit, sector), has(secret_map.danger, sector)
        _write_tokens(lit, danger, has(secret_map.mines, sector), spot, writer)


def _spot(known: Knowledge, cell: i64) -> i64:
    """Where a cell of the notebook is in this seat's maps."""
    if isinstance(known, HeroKnowledge):
        return seen_from(known.notebook.here, cell)
    return _CORNER_SPOTS[sector_of(known.map.origin, cell)]


def _write_notes(known: Knowledge, writer: ObservationWriter) -> None:
    """Both sides are shown where he is, what he has seen, and what he was told where."""
    notebook = known.notebook
    writer.flag(layouts.HERO, True, _spot(known, notebook.here))
    for cell in notebook.sightings:
        spot = _spot(known, cell)
        writer.flag(layouts.SEEN, True, spot)
        if cell in notebook.hidden_since:
            writer.count(layouts.AGE, known.public.clock - notebook.hidden_since[cell], spot)
        else:
            writer.flag(layouts.REVEALED, True, spot)
    for cell in notebook.in_sight:
        writer.flag(layouts.SIGHTED, True, _spot(known, cell))
    for clue in notebook.clues:
        spot = _spot(known, clue.cell)
        writer.count(layouts.LOCATED[clue.colour], clue.distance + 1, spot)
        writer.count(layouts.GUIDED[clue.colour], clue.direction + 1, spot)
    for noise in notebook.noises:
        writer.count(layouts.HEARD, noise.direction + 1, _spot(known, noise.cell))
    for scan in notebook.scans:
        for way, count in enumerate(scan.creatures):
            writer.count(layouts.SCANNED[way], count + 1, _spot(known, scan.cell))


def _write_sighting(seen: Sighting, spot: i64, writer: ObservationWriter) -> None:
    _write_ways(seen.exits, seen.doors, seen.blocks, spot, writer)
    _write_fittings(seen.stair, seen.box, spot, writer)
    _write_tokens(seen.lit, seen.danger, seen.mine, spot, writer)
    writer.count(layouts.ROOM, seen.room + 1, spot)
    writer.count(layouts.SABOTAGE, seen.sabotage, spot)
    for glimpse in seen.creatures:
        _write_creature(as_target(glimpse), glimpse.wounds, spot, writer)
        _write_marks(glimpse, spot, writer)


def _write_ways(exits: i64, doors: i64, blocks: i64, spot: i64, writer: ObservationWriter) -> None:
    for way in range(i64(4)):
        if has(exits, way):
            writer.count(layouts.EXITS[way], 1, spot)
        if has(doors, way):
            writer.count(layouts.DOORS[way], 2 if has(blocks, way) else 1, spot)


def _write_fittings(stair: i64, box: i64, spot: i64, writer: ObservationWriter) -> None:
    if stair != NONE:
        writer.count(layouts.STAIRS, 1, spot)
    if box != NONE:
        writer.count(layouts.BOX, box + 1, spot)


def _write_tokens(
    lit: bool, danger: bool, mine: bool, spot: i64, writer: ObservationWriter
) -> None:
    if lit or danger or mine:
        writer.flag(layouts.LIGHT, lit, spot)
        writer.flag(layouts.DANGER, danger, spot)
        writer.flag(layouts.MINE, mine, spot)


def _write_creature(target: i64, wounds: i64, spot: i64, writer: ObservationWriter) -> None:
    writer.add_one(layouts.CREATURES[target], spot)
    for _ in range(wounds):
        writer.add_one(layouts.WOUNDS, spot)


def _write_marks(glimpse: Glimpse, spot: i64, writer: ObservationWriter) -> None:
    if glimpse.stunned:
        writer.add_one(layouts.STUNS, spot)
    for _ in range(buffs_on(glimpse)):
        writer.add_one(layouts.BUFFS, spot)
