"""The observation's maps. The Hero's are centred on him; Evil's fill the north-west corner."""

from xenogym.envs.alone import layouts, sight
from xenogym.envs.alone.components import FACE_DOWN, NONE
from xenogym.envs.alone.geometry import (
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
from xenogym.envs.alone.knowledge import Knowledge
from xenogym.envs.alone.notebook import Sighting, as_target
from xenogym.envs.core.layout import Sheet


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


def _in_corner(sector: int) -> int:
    row, column = divmod(sector % FLOOR, COLUMNS)
    return CELL_FLOOR * floor_of(sector) + CELL_COLUMNS * row + column


def _place(known: Knowledge, cell: int) -> int:
    """Where a cell of the notebook is in this seat's planes."""
    if known.is_hero:
        return seen_from(known.notebook.here, cell)
    return _in_corner(sector_of(known.play.world.origin, cell))


def _write_secret_map(known: Knowledge, sheet: Sheet) -> None:
    world = known.play.world
    for sector in range(SECTORS):
        _write_sighting(sight.sighting(known.play, sector), _in_corner(sector), sheet)
    for colour, room in enumerate(known.play.progress.rooms):
        sheet.flag(layouts.MISSION, True, CELLS * colour + _in_corner(world.rooms[room]))
    for creature in world.creatures:
        sheet.count(layouts.TOKEN_PLACES, creature.sector + 1, creature.token)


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


def _write_sighting(seen: Sighting, place: int, sheet: Sheet) -> None:
    for way in range(4):
        sheet.flag(layouts.EXITS, has(seen.exits, way), CELLS * way + place)
        door = int(has(seen.doors, way)) + int(has(seen.blocks, way))
        sheet.count(layouts.DOORS, door, CELLS * way + place)
    sheet.flag(layouts.STAIRS, seen.stair != NONE, place)
    sheet.count(layouts.ROOM, seen.room + 1, place)
    sheet.count(layouts.BOX, seen.box + 1, place)
    sheet.flag(layouts.TOKENS, seen.lit, place)
    sheet.flag(layouts.TOKENS, seen.danger, CELLS + place)
    sheet.flag(layouts.TOKENS, seen.mine, 2 * CELLS + place)
    sheet.count(layouts.SABOTAGE, seen.sabotage, place)
    wounds = 0
    for glimpse in seen.creatures:
        sheet.add_one(layouts.CREATURES, CELLS * as_target(glimpse) + place)
        wounds += glimpse.wounds
    sheet.count(layouts.WOUNDS, wounds, place)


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
