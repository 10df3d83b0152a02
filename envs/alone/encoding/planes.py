"""The observation's maps. The Hero's are centred on him; Evil's fill the north-west corner."""

from mypy_extensions import i64

from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.model.components import BOSS, FACE_DOWN, NONE, RED
from xenogym.envs.alone.model.geometry import (
    CELL_COLUMNS,
    CELL_FLOOR,
    CELLS,
    CENTRE,
    COLUMNS,
    FLOOR,
    SECTORS,
    floor_of,
    has,
    sector_of,
    seen_from,
)
from xenogym.envs.alone.model.station import stair_of
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.notebook import Sighting, as_target
from xenogym.envs.core.engine.writer import ObservationWriter


def write_board(known: Knowledge, writer: ObservationWriter) -> None:
    for _, card in known.play.progress.reactions:
        if card != FACE_DOWN:
            writer.add_one(layouts.SHOWN, card)
    if not known.is_hero:
        _write_secret_map(known, writer)
    if known.notebook.sightings:
        _write_notes(known, writer)
        _write_clues(known, writer)
        if known.is_hero:
            _write_chances(known, writer)


def _in_corner(sector: i64) -> i64:
    return (
        CELL_FLOOR * floor_of(sector)
        + CELL_COLUMNS * (sector % FLOOR // COLUMNS)
        + sector % COLUMNS
    )


def _place(known: Knowledge, cell: int) -> int:
    """Where a cell of the notebook is in this seat's planes."""
    if known.is_hero:
        return seen_from(known.notebook.here, cell)
    return _in_corner(sector_of(known.play.world.origin, cell))


def _write_secret_map(known: Knowledge, writer: ObservationWriter) -> None:
    world = known.play.world
    station = world.station
    for sector in range(i64(SECTORS)):
        place = _in_corner(sector)
        _write_ways(
            station.exits[sector], station.doors(sector), world.blocks[sector], place, writer
        )
        _write_fittings(stair_of(station.exits, sector), station.box[sector], place, writer)
        _write_tokens(
            has(world.lit, sector),
            has(world.danger, sector),
            has(world.mines, sector),
            place,
            writer,
        )
    for room, site in enumerate(world.rooms):
        writer.count(layouts.ROOM, room + 1, _in_corner(site))
    writer.count(
        layouts.SABOTAGE, world.sabotage, _in_corner(world.rooms[known.play.progress.rooms[RED]])
    )
    for colour, room in enumerate(known.play.progress.rooms):
        writer.flag(layouts.MISSION, True, CELLS * colour + _in_corner(world.rooms[room]))
    for creature in world.creatures:
        writer.count(layouts.TOKEN_PLACES, creature.sector + 1, creature.token)
        target = BOSS if creature.is_boss() else creature.kind
        _write_creature(target, creature.wounds, _in_corner(creature.sector), writer)


def _write_notes(known: Knowledge, writer: ObservationWriter) -> None:
    notebook = known.notebook
    writer.flag(layouts.HERO, True, CENTRE if known.is_hero else _place(known, notebook.here))
    for cell, seen in notebook.sightings.items():
        place = _place(known, cell)
        writer.flag(layouts.KNOWN, True, place)
        if cell in notebook.hidden_since:
            writer.count(layouts.AGE, known.play.clock - notebook.hidden_since[cell], place)
        else:
            writer.flag(layouts.KNOWN, True, CELLS + place)
        if known.is_hero:
            _write_sighting(seen, place, writer)
    for cell in notebook.in_sight:
        writer.flag(layouts.KNOWN, True, 2 * CELLS + _place(known, cell))


def _write_sighting(seen: Sighting, place: i64, writer: ObservationWriter) -> None:
    _write_ways(seen.exits, seen.doors, seen.blocks, place, writer)
    _write_fittings(seen.stair, seen.box, place, writer)
    _write_tokens(seen.lit, seen.danger, seen.mine, place, writer)
    writer.count(layouts.ROOM, seen.room + 1, place)
    writer.count(layouts.SABOTAGE, seen.sabotage, place)
    for glimpse in seen.creatures:
        _write_creature(as_target(glimpse), glimpse.wounds, place, writer)


def _write_ways(exits: i64, doors: i64, blocks: i64, place: i64, writer: ObservationWriter) -> None:
    for way in range(i64(4)):
        if has(exits, way):
            writer.count(layouts.EXITS, 1, CELLS * way + place)
        if has(doors, way):
            writer.count(layouts.DOORS, 2 if has(blocks, way) else 1, CELLS * way + place)


def _write_fittings(stair: i64, box: i64, place: i64, writer: ObservationWriter) -> None:
    if stair != NONE:
        writer.count(layouts.STAIRS, 1, place)
    if box != NONE:
        writer.count(layouts.BOX, box + 1, place)


def _write_tokens(
    lit: bool, danger: bool, mine: bool, place: i64, writer: ObservationWriter
) -> None:
    if lit or danger or mine:
        writer.flag(layouts.TOKENS, lit, place)
        writer.flag(layouts.TOKENS, danger, CELLS + place)
        writer.flag(layouts.TOKENS, mine, 2 * CELLS + place)


def _write_creature(target: i64, wounds: i64, place: i64, writer: ObservationWriter) -> None:
    writer.add_one(layouts.CREATURES, CELLS * target + place)
    for _ in range(wounds):
        writer.add_one(layouts.WOUNDS, place)


def _write_clues(known: Knowledge, writer: ObservationWriter) -> None:
    notebook = known.notebook
    for clue in notebook.clues:
        place = CELLS * clue.colour + _place(known, clue.cell)
        writer.count(layouts.LOCATED, clue.distance + 1, place)
        writer.count(layouts.GUIDED, clue.direction + 1, place)
    for noise in notebook.noises:
        writer.count(layouts.HEARD, noise.direction + 1, _place(known, noise.cell))
    for scan in notebook.scans:
        for way, count in enumerate(scan.creatures):
            writer.count(layouts.SCANNED, count + 1, CELLS * way + _place(known, scan.cell))


def _write_chances(known: Knowledge, writer: ObservationWriter) -> None:
    survey = known.outlook().survey
    for colour in survey.colours:
        chances = survey.chances[colour]
        for cell in range(CELLS):
            if chances[cell] > 0.002:
                writer.fraction(
                    layouts.MISSION, chances[cell], CELLS * colour + _place(known, cell)
                )
