"""The odds of each mission's room being in each sector, if the notes lie one way in the station."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.inference.map_alignments import MapAlignment
from xenogym.envs.alone.model.building_rules import ROOMS_A_FLOOR
from xenogym.envs.alone.model.components import COLOURS
from xenogym.envs.alone.model.geometry import (
    ALL_SECTORS,
    SECTORS,
    beyond,
    count_bits,
    has,
    lowest,
    sector_of,
    sectors_on,
)
from xenogym.envs.alone.model.passages import open_floors
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.progress import Progress
from xenogym.envs.alone.rules.sightings import Clue
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE

CLUES_WEIGHED: Final = 4  # the latest, for each colour
# A path is often longer than the walls seen so far explain. These are for each two steps more,
# and for each two by which the clues disagree about that.
DETOUR: Final = 0.45
DISAGREEMENT: Final = 0.25
CONTRADICTION: Final = 1e-6

_OPEN_FLOORS: Final = open_floors()

NO_FIT: Final = -1
SPAN: Final = 127  # No two distances differ by more, and `NO_FIT & SPAN` is above them all.


def _detour(excess: int, jammed: bool) -> int:
    """A distance has the parity of the shortest possible path, and is no less."""
    if jammed and excess % 2 and excess >= -1:
        return max(excess - 1, 0)
    return NO_FIT if excess < 0 or excess % 2 else excess


# By how much a clue exceeds the shortest possible path, for a plain clue and then a jammed one
_DETOURS: Final = vec[i64](
    [_detour(excess, jammed) for jammed in (False, True) for excess in range(-SPAN, SPAN)]
)
_FITS: Final = vec[float]([CONTRADICTION if detour == NO_FIT else 1.0 for detour in _DETOURS])
_BY_DETOUR: Final = vec[float]([math.pow(DETOUR, steps / 2) for steps in range(SPAN)])
_BY_SPREAD: Final = vec[float]([math.pow(DISAGREEMENT, steps / 2) for steps in range(SPAN)])


def latest_clues(notebook: Notebook, colour: i64) -> list[Clue]:
    """Those that are weighed, the newest first."""
    found: list[Clue] = []
    index: i64 = len(notebook.clues)
    while index and len(found) < CLUES_WEIGHED:
        index -= 1
        if notebook.clues[index].colour == colour:
            found.append(notebook.clues[index])
    return found


@final
@mypyc_attr(acyclic=True)
class RoomOdds:
    """`weigh` fills this in for one alignment after another.

    A `site` is an index into `sectors`, the first `sites` of which could hold a mission's room.
    """

    def __init__(self, notebook: Notebook, progress: Progress, colours: list[int]) -> None:
        self.possible: i64 = 0  # the same sectors as a set
        self.sites: i64 = 0
        self.sectors = vec[i64]([0] * SECTORS)
        self.odds = vec[float]([0.0] * (len(COLOURS) * SECTORS))  # by colour, and then by site
        self._priors = vec[float]([0.0] * SECTORS)
        self._totals = vec[float]([0.0] * len(COLOURS))
        self._colours = colours
        self._found = vec[i64]([notebook.cell_of_room(room) for room in progress.rooms])
        # The clues in the order of their colours, and where those of each colour begin
        self._clues: list[Clue] = []
        self._firsts = vec[i64]([0] * (len(COLOURS) + 1))
        for colour in range(i64(len(COLOURS))):
            if self._found[colour] == NOWHERE and not progress.is_done(colour):
                self._clues.extend(latest_clues(notebook, colour))
            self._firsts[colour + 1] = len(self._clues)
        # For each clue, where its row of `_steps` begins, and its place in `_DETOURS` at no steps
        self._rows = vec[i64]([SECTORS * _first_like(self._clues, clue) for clue in self._clues])
        self._readings = vec[i64]([0] * len(self._clues))
        self._steps = vec[i64]([0] * (SECTORS * len(self._clues)))

    def weigh(self, alignment: MapAlignment) -> float:
        """Return the weight of an alignment, to which the odds of each colour then add up."""
        self._list_sites(alignment)
        self._measure_clues(alignment)
        weight = alignment.likelihood
        for colour in self._colours:
            if self._found[colour] == NOWHERE:
                self._totals[colour] = self._weigh_clues(colour)
            else:
                self._totals[colour] = self._pin(colour, alignment)
            weight *= self._totals[colour]
        if weight != 0.0:
            for colour in self._colours:
                self._scale(colour, weight / self._totals[colour])
        return weight

    def _list_sites(self, alignment: MapAlignment) -> None:
        """The prior of a site is the chance that it is a room that he has not seen."""
        rooms = alignment.rooms
        free = ALL_SECTORS & ~(alignment.corridors | rooms | _OPEN_FLOORS.beside(rooms))
        behind_doors = rooms & ~alignment.known
        self.possible, self.sites = rooms, 0
        for floor in range(i64(2)):
            missing = ROOMS_A_FLOOR - count_bits(rooms & sectors_on(floor))
            open_sites = free & sectors_on(floor) if missing else i64(0)
            share = float(missing) / float(count_bits(open_sites)) if open_sites else 0.0
            self._add_sites(open_sites, share, rooms & sectors_on(floor), behind_doors)

    def _add_sites(self, open_sites: i64, share: float, rooms: i64, behind_doors: i64) -> None:
        sectors, priors, site = self.sectors, self._priors, self.sites
        left = open_sites | rooms
        self.possible |= left
        while left:
            sector = lowest(left)
            left &= left - 1
            sectors[site] = sector
            is_open = has(open_sites, sector)
            priors[site] = share if is_open else 1.0 if has(behind_doors, sector) else 0.0
            site += 1
        self.sites = site

    def _measure_clues(self, alignment: MapAlignment) -> None:
        passages = alignment.passages
        for index in range(i64(len(self._clues))):
            clue = self._clues[index]
            source, distance = sector_of(alignment.origin, clue.cell), clue.distance
            if clue.direction != NONE and passages.has_exit(source, clue.direction):
                source, distance = beyond(source, clue.direction), distance - 1
            self._readings[index] = distance + (3 * SPAN if clue.jammed else SPAN)
            if self._rows[index] == SECTORS * index:
                passages.measure(source, self.possible, self._steps, SECTORS * index)

    def _weigh_clues(self, colour: i64) -> float:
        """Fill in the odds for a room that he has not seen, and return their sum."""
        sectors, priors, odds = self.sectors, self._priors, self.odds
        rows, readings, steps = self._rows, self._readings, self._steps
        first, end = self._firsts[colour], self._firsts[colour + 1]
        total = 0.0
        for site in range(self.sites):
            sector, chance = sectors[site], priors[site]
            least: i64 = SPAN
            most: i64 = 0
            for clue in range(first, end):
                reading = readings[clue] - steps[rows[clue] + sector]
                detour = _DETOURS[reading]
                chance *= _FITS[reading]
                least = min(least, detour & SPAN)
                most = max(most, detour)
            chance = chance * _BY_DETOUR[most] * _BY_SPREAD[most - min(least, most)]
            odds[SECTORS * colour + site] = chance
            total += chance
        return total

    def _pin(self, colour: i64, alignment: MapAlignment) -> float:
        """The same for a room that he has seen."""
        sectors, odds = self.sectors, self.odds
        room = sector_of(alignment.origin, self._found[colour])
        for site in range(self.sites):
            odds[SECTORS * colour + site] = 1.0 if sectors[site] == room else 0.0
        return 1.0

    def _scale(self, colour: i64, factor: float) -> None:
        odds = self.odds
        for index in range(SECTORS * colour, SECTORS * colour + self.sites):
            odds[index] *= factor


def _first_like(clues: list[Clue], clue: Clue) -> i64:
    """Clues that set off from one place in one way share their measurements."""
    index: i64 = 0
    while clues[index].cell != clue.cell or clues[index].direction != clue.direction:
        index += 1
    return index
