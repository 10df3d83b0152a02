"""The facts that only `raw` holds. The other observations have what is made of them instead."""

from mypy_extensions import i64

from xenogym.envs.alone.encoding import board_layouts
from xenogym.envs.alone.encoding.shortcuts import put
from xenogym.envs.alone.inference.room_odds import CLUES_WEIGHED
from xenogym.envs.alone.model.components import COLOURS
from xenogym.envs.alone.model.geometry import COLUMNS, FLOOR, floor_of
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge
from xenogym.envs.alone.rules.sightings import Clue, Noise
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter


def write_for_evil(known: EvilKnowledge, writer: ObservationWriter) -> None:
    data, first = writer.data, writer.start + board_layouts.UNMET.offset
    for creature in known.map.creatures:
        data[first + creature.token] = i64(creature.unmet)


def write_for_hero(known: HeroKnowledge, spots: bytes, writer: ObservationWriter) -> None:
    notebook, clock, data, start = known.notebook, known.public.clock, writer.data, writer.start
    for colour in range(i64(len(COLOURS))):
        _write_clues(notebook.clues, colour, spots, data, start)
    _write_noises(notebook.noises, clock, spots, data, start)
    if notebook.scans:
        scan = notebook.scans[-1]
        _write_place(spots[scan.cell], data, start + board_layouts.LAST_SCAN.offset)
        put(data, start, board_layouts.SCAN_AGE, clock - scan.clock)


def _write_clues(clues: list[Clue], colour: i64, spots: bytes, data: bytearray, start: i64) -> None:
    row, index = CLUES_WEIGHED * colour, i64(len(clues))
    while index and row < CLUES_WEIGHED * (colour + 1):
        index -= 1
        clue = clues[index]
        if clue.colour == colour:
            _write_clue(clue, spots[clue.cell], row, data, start)
            row += 1


def _write_clue(clue: Clue, spot: i64, row: i64, data: bytearray, start: i64) -> None:
    _write_place(spot, data, start + board_layouts.CLUES.offset + 3 * row)
    put(data, start + row, board_layouts.CLUE_DISTANCES, clue.distance)
    if clue.jammed:
        put(data, start + row, board_layouts.CLUES_JAMMED, 1)
    if clue.direction != NONE:
        put(data, start + 4 * row + clue.direction, board_layouts.CLUE_WAYS, 1)


def _write_noises(
    noises: list[Noise], clock: i64, spots: bytes, data: bytearray, start: i64
) -> None:
    count: i64 = len(noises)
    for row in range(min(count, board_layouts.NOISES_KEPT)):
        noise = noises[count - 1 - row]
        _write_place(spots[noise.cell], data, start + board_layouts.NOISES.offset + 3 * row)
        data[start + board_layouts.NOISE_WAYS.offset + 4 * row + noise.direction] = 1
        put(data, start + row, board_layouts.NOISE_AGES, clock - noise.clock)


def _write_place(spot: i64, data: bytearray, first: i64) -> None:
    floor = floor_of(spot)
    data[first] = floor + 1
    data[first + 1] = (spot - FLOOR * floor) // COLUMNS + 1
    data[first + 2] = spot % COLUMNS + 1
