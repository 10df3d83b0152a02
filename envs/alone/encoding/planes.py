"""What the maps of both sides show."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.encoding.maps import Maps
from xenogym.envs.alone.encoding.shortcuts import put
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.sightings import Clue, Noise, Scan
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter

DOOR: Final = 1
BLOCKED_DOOR: Final = 2


def write_sight(
    notebook: Notebook, clock: i64, maps: Maps, spots: bytes, writer: ObservationWriter
) -> None:
    """Where he is, and which cells he has seen."""
    data, start = writer.data, writer.start
    seen, revealed = start + maps.seen.offset, start + maps.revealed.offset
    age, oldest = start + maps.age.offset, maps.age.high
    data[start + maps.hero.offset + spots[notebook.here]] = 1
    for page in range(i64(len(notebook.cells))):
        spot: i64 = spots[notebook.cells[page]]
        hidden_since: i64 = notebook.hidden_since[page]
        data[seen + spot] = 1
        if hidden_since == NONE:
            data[revealed + spot] = 1
        else:
            data[age + spot] = min(clock - hidden_since, oldest)
    in_sight = start + maps.in_sight.offset
    for cell in notebook.in_sight:
        data[in_sight + spots[cell]] = 1


@final
@mypyc_attr(acyclic=True)
class ToldMaps:
    """The maps of his clues, noises and scans. Those only grow, so each is written just once."""

    def __init__(self, notebook: Notebook, maps: Maps, spots: bytes) -> None:
        self._notebook = notebook
        self._maps = maps
        self.spots = spots
        self._data = bytearray(maps.told.size)
        # How many of each have been written
        self._clues: i64 = 0
        self._noises: i64 = 0
        self._scans: i64 = 0

    def holds_for(self, notebook: Notebook, spots: bytes) -> bool:
        """Each size of map has tables of its own, so `spots` tells the sizes apart too."""
        return self._notebook is notebook and self.spots is spots

    def write(self, writer: ObservationWriter) -> None:
        notebook = self._notebook
        while self._clues < len(notebook.clues):
            self._add_clue(notebook.clues[self._clues])
        while self._noises < len(notebook.noises):
            self._add_noise(notebook.noises[self._noises])
        while self._scans < len(notebook.scans):
            self._add_scan(notebook.scans[self._scans])
        writer.paste(self._maps.told, self._data)

    def _at(self, cell: i64, plane: i64) -> i64:
        return self._maps.size * plane + self.spots[cell] - self._maps.told.offset

    def _add_clue(self, clue: Clue) -> None:
        at = self._at(clue.cell, clue.colour)
        put(self._data, at, self._maps.located, clue.distance + 1)
        if clue.direction != NONE:
            put(self._data, at, self._maps.guided, clue.direction + 1)
        self._clues += 1

    def _add_noise(self, noise: Noise) -> None:
        put(self._data, self._at(noise.cell, 0), self._maps.heard, noise.direction + 1)
        self._noises += 1

    def _add_scan(self, scan: Scan) -> None:
        for way, count in enumerate(scan.creatures):
            put(self._data, self._at(scan.cell, way), self._maps.scanned, count + 1)
        self._scans += 1


def write_marks(
    wounds: i64, stunned: i64, buffs: i64, maps: Maps, spot: i64, writer: ObservationWriter
) -> None:
    """Add one creature's to those of the others that are there."""
    for _wound in range(wounds):
        writer.add_one(maps.wounds, spot)
    if stunned:
        writer.add_one(maps.stuns, spot)
    for _buff in range(buffs):
        writer.add_one(maps.buffs, spot)
