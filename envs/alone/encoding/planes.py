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
from xenogym.envs.core.engine.layout import Sheet


def write_board(known: Knowledge, sheet: Sheet) -> None:
    for _, card in known.play.progress.reactions:
        if card != FACE_DOWN:
            sheet.add_one(layouts.SHOWN, card)
    if not known.is_hero:
        _write_secret_map(known, sheet)
    if known.notebook.sightings:
        _write_notes(known, sheet)
        _write_clues(known, sheet)
        if known.is_hero:
            _write_chances(known, sheet)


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


def _write_secret_map(known: Knowledge, sheet: Sheet) -> None:
    world = known.play.world
    station = world.station
    for sector in range(i64(SECTORS)):
        place = _in_corner(sector)
        _write_ways(
            station.exits[sector], station.doors(sector), world.blocks[sector], place, sheet
        )
        _write_fittings(stair_of(station.exits, sector), station.box[sector], place, sheet)
        _write_tokens(
            has(world.lit, sector),
            has(world.danger, sector),
            has(world.mines, sector),
            place,
            sheet,
        )
    for room, site in enumerate(world.rooms):
        sheet.count(layouts.ROOM, room + 1, _in_corner(site))
    sheet.count(
        layouts.SABOTAGE, world.sabotage, _in_corner(world.rooms[known.play.progress.rooms[RED]])
    )
    for colour, room in enumerate(known.play.progress.rooms):
        sheet.flag(layouts.MISSION, True, CELLS * colour + _in_corner(world.rooms[room]))
    for creature in world.creatures:
        sheet.count(layouts.TOKEN_PLACES, creature.sector + 1, creature.token)
        target = BOSS if creature.is_boss() else creature.kind
        _write_creature(target, creature.wounds, _in_corner(creature.sector), sheet)


def _write_notes(known: Knowledge, sheet: Sheet) -> None:
    notebook = known.notebook
    sheet.flag(layouts.HERO, True, CENTRE if known.is_hero else _place(known, notebook.here))
    for cell, seen in notebook.sightings.items():
        place = _place(known, cell)
        sheet.flag(layouts.KNOWN, True, place)
        if cell in notebook.hidden_since:
            sheet.count(layouts.AGE, known.play.clock - notebook.hidden_since[cell], place)
        else:
            sheet.flag(layouts.KNOWN, True, CELLS + place)
        if known.is_hero:
            _write_sighting(seen, place, sheet)
    for cell in notebook.in_sight:
        sheet.flag(layouts.KNOWN, True, 2 * CELLS + _place(known, cell))


def _write_sighting(seen: Sighting, place: i64, sheet: Sheet) -> None:
    _write_ways(seen.exits, seen.doors, seen.blocks, place, sheet)
    _write_fittings(seen.stair, seen.box, place, sheet)
    _write_tokens(seen.lit, seen.danger, seen.mine, place, sheet)
    sheet.count(layouts.ROOM, seen.room + 1, place)
    sheet.count(layouts.SABOTAGE, seen.sabotage, place)
    for glimpse in seen.creatures:
        _write_creature(as_target(glimpse), glimpse.wounds, place, sheet)


def _write_ways(exits: i64, doors: i64, blocks: i64, place: i64, sheet: Sheet) -> None:
    for way in range(i64(4)):
        if has(exits, way):
            sheet.count(layouts.EXITS, 1, CELLS * way + place)
        if has(doors, way):
            sheet.count(layouts.DOORS, 2 if has(blocks, way) else 1, CELLS * way + place)


def _write_fittings(stair: i64, box: i64, place: i64, sheet: Sheet) -> None:
    if stair != NONE:
        sheet.count(layouts.STAIRS, 1, place)
    if box != NONE:
        sheet.count(layouts.BOX, box + 1, place)


def _write_tokens(lit: bool, danger: bool, mine: bool, place: i64, sheet: Sheet) -> None:
    if lit or danger or mine:
        sheet.flag(layouts.TOKENS, lit, place)
        sheet.flag(layouts.TOKENS, danger, CELLS + place)
        sheet.flag(layouts.TOKENS, mine, 2 * CELLS + place)


def _write_creature(target: i64, wounds: i64, place: i64, sheet: Sheet) -> None:
    sheet.add_one(layouts.CREATURES, CELLS * target + place)
    for _ in range(wounds):
        sheet.add_one(layouts.WOUNDS, place)


def _write_clues(known: Knowledge, sheet: Sheet) -> None:
    notebook = known.notebook
    for clue in notebook.clues:
        place = CELLS * clue.colour + _place(known, clue.cell)
        sheet.count(layouts.LOCATED, clue.distance + 1, place)
        sheet.count(layouts.GUIDED, clue.direction + 1, place)
    for noise in notebook.noises:
        sheet.count(layouts.HEARD, noise.direction + 1, _place(known, noise.cell))
    for scan in notebook.scans:
        for way, count in enumerate(scan.creatures):
            sheet.count(layouts.SCANNED, count + 1, CELLS * way + _place(known, scan.cell))


def _write_chances(known: Knowledge, sheet: Sheet) -> None:
    survey = known.outlook().survey
    for colour in survey.colours:
        chances = survey.chances[colour]
        for cell in range(CELLS):
            if chances[cell] > 0.002:
                sheet.share(layouts.MISSION, chances[cell], CELLS * colour + _place(known, cell))
