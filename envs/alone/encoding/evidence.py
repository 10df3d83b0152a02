"""The facts that only `raw` holds. The other observations have what is made of them instead."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.alone.inference.room_odds import CLUES_WEIGHED
from xenogym.envs.alone.model.components import COLOURS, TOKENS
from xenogym.envs.alone.model.geometry import (
    CELL_COLUMNS,
    CELL_FLOOR,
    CELL_ROWS,
    DIRECTIONS,
    seen_from,
)
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, Knowledge
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.core.engine.layout import Layout, Piece
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter

NOISES_KEPT: Final = 6
PLACE_COLUMNS: Final = ("floor", "row", "column")
EACH_CLUE: Final = (len(COLOURS), CLUES_WEIGHED)
EVIDENCE: Final = Layout()
CLUES: Final = EVIDENCE.add(
    "clue_places",
    "Hero: where on his maps he had his last 4 clues of each colour, the newest first. Each "
    "counts from 1, and all are 0 where there is no clue.",
    CELL_ROWS,
    EACH_CLUE,
    columns=PLACE_COLUMNS,
)
CLUE_DISTANCES: Final = EVIDENCE.add(
    "clue_distances", "The distance that each of them gave.", 24, EACH_CLUE
)
CLUES_JAMMED: Final = EVIDENCE.add("clues_jammed", "That may be out by 1.", 1, EACH_CLUE)
CLUE_WAYS: Final = EVIDENCE.add(
    "clue_ways", "The first step that it showed, if any.", 1, EACH_CLUE, columns=DIRECTIONS
)
NOISES: Final = EVIDENCE.add(
    "noise_places",
    "Hero: where he heard his last 6 noises, in the same way.",
    CELL_ROWS,
    rows=NOISES_KEPT,
    columns=PLACE_COLUMNS,
)
NOISE_WAYS: Final = EVIDENCE.add(
    "noise_ways", "The direction of each.", rows=NOISES_KEPT, columns=DIRECTIONS
)
NOISE_AGES: Final = EVIDENCE.add("noise_ages", "The turns since then.", 24, rows=NOISES_KEPT)
LAST_SCAN: Final = EVIDENCE.add(
    "scan_place", "Hero: where he made his last scan.", CELL_ROWS, columns=PLACE_COLUMNS
)
SCAN_AGE: Final = EVIDENCE.add("scan_age", "The turns since then.", 24)
UNMET: Final = EVIDENCE.add(
    "unmet", "Evil: meeting each token's creature would still cost fear.", 1, (TOKENS,)
)


def write(known: Knowledge, writer: ObservationWriter) -> None:
    if isinstance(known, EvilKnowledge):
        for creature in known.map.creatures:
            writer.flag(UNMET, creature.unmet, creature.token)
        return
    notebook, clock = known.notebook, known.public.clock
    _write_clues(notebook, writer)
    count: i64 = len(notebook.noises)
    for row in range(min(count, NOISES_KEPT)):
        noise = notebook.noises[count - 1 - row]
        _write_place(NOISES, row, seen_from(notebook.here, noise.cell), writer)
        writer.count(NOISE_WAYS, 1, 4 * row + noise.direction)
        writer.count(NOISE_AGES, clock - noise.clock, row)
    if notebook.scans:
        scan = notebook.scans[-1]
        _write_place(LAST_SCAN, 0, seen_from(notebook.here, scan.cell), writer)
        writer.count(SCAN_AGE, clock - scan.clock)


def _write_clues(notebook: Notebook, writer: ObservationWriter) -> None:
    written = vec[i64]([0] * len(COLOURS))
    for index in range(i64(len(notebook.clues)) - 1, -1, -1):
        clue = notebook.clues[index]
        if written[clue.colour] < CLUES_WEIGHED:
            row = CLUES_WEIGHED * clue.colour + written[clue.colour]
            written[clue.colour] += 1
            _write_place(CLUES, row, seen_from(notebook.here, clue.cell), writer)
            writer.count(CLUE_DISTANCES, clue.distance, row)
            if clue.jammed:
                writer.count(CLUES_JAMMED, 1, row)
            if clue.direction != NONE:
                writer.count(CLUE_WAYS, 1, 4 * row + clue.direction)


def _write_place(piece: Piece, row: i64, spot: i64, writer: ObservationWriter) -> None:
    writer.count(piece, spot // CELL_FLOOR + 1, 3 * row)
    writer.count(piece, spot % CELL_FLOOR // CELL_COLUMNS + 1, 3 * row + 1)
    writer.count(piece, spot % CELL_COLUMNS + 1, 3 * row + 2)
