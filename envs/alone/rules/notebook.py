"""All that the Hero has learnt about the station, in cells counted from where he started."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.components import ROOMS
from xenogym.envs.alone.model.geometry import CELLS, CENTRE, bit, crow_flies, seen_from
from xenogym.envs.alone.rules.sightings import Clue, Glimpse, Noise, Scan, Sighting
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE

_NO_PAGES: Final = bytes(CELLS + len(ROOMS))


@final
@mypyc_attr(serializable=True, acyclic=True)
class Notebook:
    """Each cell that he has seen has a page, and the pages are in the order that he saw them."""

    def __init__(self) -> None:
        self.here: i64 = CENTRE
        # These three have an entry for each page.
        self.cells: list[int] = []
        self.sightings: list[Sighting] = []
        self.hidden_since: list[int] = []  # It is NONE while the cell is revealed.
        self._pages = _NO_PAGES  # for each cell and then each room, its page plus 1
        self.hazards: i64 = 0  # the set of the pages that show danger or a creature
        self.in_sight: list[int] = []  # The nearest come first. Clones share this list.
        self.target: i64 = NOWHERE  # the cell that he aims at, while a Fight is under way
        self.aimed_at: Glimpse | None = None  # the creature there, as it was when he aimed
        self.clues: list[Clue] = []
        self.noises: list[Noise] = []
        self.scans: tuple[Scan, ...] = ()

    def clone(self) -> Notebook:
        twin = Notebook.__new__(Notebook)
        twin.here = self.here
        twin.cells = self.cells.copy()
        twin.sightings = self.sightings.copy()
        twin.hidden_since = self.hidden_since.copy()
        twin._pages = self._pages  # noqa: SLF001
        twin.hazards = self.hazards
        twin.in_sight = self.in_sight
        twin.target, twin.aimed_at = self.target, self.aimed_at
        twin.clues = self.clues.copy()
        twin.noises = self.noises.copy()
        twin.scans = self.scans
        return twin

    def page_of(self, cell: i64) -> i64:
        """It is NONE for a cell that he has never seen."""
        return i64(self._pages[cell]) - 1

    def has_seen(self, cell: i64) -> bool:
        return self.page_of(cell) != NONE

    def is_revealed(self, cell: i64) -> bool:
        page = self.page_of(cell)
        return page != NONE and self.hidden_since[page] == NONE

    def find(self, cell: i64) -> Sighting | None:
        """What he last saw in a cell, if he has seen it."""
        page = self.page_of(cell)
        return None if page == NONE else self.sightings[page]

    def sighting(self, cell: i64) -> Sighting:
        page = self.page_of(cell)
        assert page != NONE, "he has never seen this cell"
        return self.sightings[page]

    def sector(self) -> Sighting:
        """The one that he is in."""
        return self.sighting(self.here)

    def note(self, cell: i64, seen: Sighting) -> None:
        """Write down what a revealed cell shows."""
        page = self.page_of(cell)
        if page == NONE:
            page = self._add_page(cell, seen)
        self.sightings[page], self.hidden_since[page] = seen, NONE
        self.hazards &= ~bit(page)
        if seen.danger or seen.creatures:
            self.hazards |= bit(page)

    def _add_page(self, cell: i64, seen: Sighting) -> i64:
        self.cells.append(cell)
        self.sightings.append(seen)
        self.hidden_since.append(NONE)
        pages = bytearray(self._pages)
        pages[cell] = len(self.cells)
        if seen.room != NONE:
            pages[CELLS + seen.room] = len(self.cells)
        self._pages = bytes(pages)
        return len(self.cells) - 1

    def hide(self, cell: i64, clock: i64) -> None:
        self.hidden_since[self.page_of(cell)] = clock

    def range_to(self, cell: i64) -> i64:
        """The steps to a cell that is in sight, and so in a straight line."""
        return crow_flies(self.here, cell)

    def beyond(self, cell: i64, direction: i64) -> i64:
        """The cell behind an exit of a known cell, or NOWHERE for a wall."""
        return self.sighting(cell).cell_behind(cell, direction)

    def around(self, cell: i64) -> list[int]:
        """What is `beyond` a known cell in each direction."""
        return [self.beyond(cell, direction) for direction in range(4)]

    def page_of_room(self, room: i64) -> i64:
        return self.page_of(CELLS + room)

    def cell_of_room(self, room: i64) -> i64:
        page = self.page_of_room(room)
        return NOWHERE if page == NONE else self.cells[page]

    def since(self, clock: i64) -> Notebook:
        """What is left without notes. It is centred on him, since he forgets his way too."""
        here, short = self.here, Notebook()
        revealed = [(seen_from(here, cell), cell) for cell in self.cells if self.is_revealed(cell)]
        for centred, cell in sorted(revealed):
            short.note(centred, self.sighting(cell))
        short.in_sight = [seen_from(here, cell) for cell in self.in_sight]
        short.target = NOWHERE if self.target == NOWHERE else seen_from(here, self.target)
        short.aimed_at = self.aimed_at
        short.clues = [
            clue.at(seen_from(here, clue.cell)) for clue in self.clues if clue.clock >= clock
        ]
        short.noises = [
            Noise(seen_from(here, noise.cell), noise.direction, noise.clock)
            for noise in self.noises
            if noise.clock >= clock
        ]
        short.scans = tuple(
            Scan(seen_from(here, scan.cell), scan.creatures, scan.clock)
            for scan in self.scans
            if scan.clock >= clock
        )
        return short
