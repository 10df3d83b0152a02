"""Where the mission rooms are likely to be, from the Hero's notes alone."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.inference.map_alignments import MapAlignment, alignments
from xenogym.envs.alone.model.building_rules import ROOMS_A_FLOOR
from xenogym.envs.alone.model.components import COLOURS
from xenogym.envs.alone.model.geometry import (
    CELLS,
    FLOOR,
    SECTORS,
    UNREACHABLE,
    beyond,
    bit,
    cell_of,
    count_bits,
    floor_of,
    has,
    members,
    sector_of,
    sectors_on,
    stays_on_floor,
)
from xenogym.envs.alone.rules.knowledge import HeroKnowledge
from xenogym.envs.alone.rules.notebook import Clue, Notebook
from xenogym.envs.alone.rules.progress import Progress
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE

UNLIKELY_ALIGNMENT: Final = 0.05  # of the likeliest
CLUES_WEIGHED: Final = 4
# A path is often longer than the walls seen so far explain. These are for each two steps more,
# and for each two by which the clues disagree about that.
DETOUR: Final = 0.45
DISAGREEMENT: Final = 0.25
CONTRADICTION: Final = 1e-6
FADING: Final = 0.75  # of a room's pull, with each step
_FADED: Final = [math.pow(FADING, steps) for steps in range(UNREACHABLE + 1)]


@final
@mypyc_attr(acyclic=True)
class RoomBeliefs:
    def __init__(self, notebook: Notebook, progress: Progress) -> None:
        # The unknown cells behind known exits
        self.frontier = _frontier(notebook)
        # For each colour, the chance of its room in each cell
        self.chances = [vec[float]([0.0] * CELLS) for _ in COLOURS]
        # For each colour and cell of the frontier, the steps that are likely to be left
        self.steps_left = [vec[float]([0.0] * len(self.frontier)) for _ in COLOURS]
        # For each colour, as many equally likely cells as would leave him this unsure
        self.doubt = [0.0] * len(COLOURS)
        self.colours = [colour for colour in range(len(COLOURS)) if not progress.done[colour]]
        candidates = alignments(notebook)
        likeliest = max([alignment.likelihood for alignment in candidates], default=0.0)
        total = 0.0
        for alignment in candidates:
            if alignment.likelihood >= UNLIKELY_ALIGNMENT * likeliest:
                total += self._add(alignment, notebook, progress)
        if total:
            for colour in self.colours:
                self._finish(colour, total)

    def _add(self, alignment: MapAlignment, notebook: Notebook, progress: Progress) -> float:
        prior = _room_prior(alignment)
        odds = [
            _odds(alignment, prior, notebook, colour, progress.rooms[colour])
            for colour in self.colours
        ]
        sums = [_total(colour_odds) for colour_odds in odds]
        weight = alignment.likelihood
        for total in sums:
            weight *= total
        if weight == 0.0:
            return weight
        fading = _fading(alignment, self.frontier)
        for index, colour in enumerate(self.colours):
            chances, pulls = self.chances[colour], self.steps_left[colour]
            own, scale = odds[index], weight / sums[index]
            for sector in range(i64(SECTORS)):
                if own[sector] > 0.0:
                    chance = own[sector] * scale
                    chances[cell_of(alignment.origin, sector)] += chance
                    for edge in range(i64(len(pulls))):
                        pulls[edge] += chance * fading[SECTORS * edge + sector]
        return weight

    def _finish(self, colour: int, total: float) -> None:
        chances, pulls, squares = self.chances[colour], self.steps_left[colour], 0.0
        for cell in range(i64(CELLS)):
            chances[cell] /= total
            squares += chances[cell] * chances[cell]
        self.doubt[colour] = 1.0 / squares
        for edge in range(i64(len(pulls))):
            pulls[edge] = math.log(pulls[edge] / total) / math.log(FADING)


@final
@mypyc_attr(acyclic=True)
class BeliefCache:
    """Keeps the last beliefs until the Hero has seen a new sector or has a new clue."""

    def __init__(self) -> None:
        self._made_at = (0, 0, 0, 0)
        self._beliefs: RoomBeliefs | None = None

    def beliefs(self, known: HeroKnowledge) -> RoomBeliefs:
        public, notebook = known.public, known.notebook
        chapter, points = len(public.outcomes), public.progress.points()
        now = (chapter, len(notebook.sightings), len(notebook.clues), points)
        # Without notes, what he knows can change while these counts do not.
        if self._beliefs is None or now != self._made_at or known.variant.forgetful:
            self._made_at, self._beliefs = now, RoomBeliefs(notebook, public.progress)
        return self._beliefs


def _frontier(notebook: Notebook) -> list[int]:
    cells: list[int] = []
    for cell in notebook.sightings:
        for direction in range(4):
            neighbour = notebook.beyond(cell, direction)
            if (
                neighbour != NOWHERE
                and neighbour not in notebook.sightings
                and neighbour not in cells
            ):
                cells.append(neighbour)
    return cells


def _fading(alignment: MapAlignment, frontier: list[int]) -> vec[float]:
    """For each cell of the frontier, how much of each sector's pull reaches it."""
    fading = vec[float]([0.0] * (SECTORS * len(frontier)))
    for edge in range(i64(len(frontier))):
        steps = alignment.steps_from(sector_of(alignment.origin, frontier[edge]))
        for sector in range(i64(SECTORS)):
            fading[SECTORS * edge + sector] = _FADED[steps[sector]]
    return fading


def _total(values: vec[float]) -> float:
    total = 0.0
    for value in values:
        total += value
    return total


def _room_prior(alignment: MapAlignment) -> vec[float]:
    """The chance that each sector is a room that he has not seen."""
    taken = alignment.corridors | alignment.rooms
    for room in members(alignment.rooms):
        for direction in range(4):
            if stays_on_floor(room, direction):
                taken |= bit(beyond(room, direction))
    prior = vec[float]([0.0] * SECTORS)
    for first in (0, FLOOR):
        floor = sectors_on(floor_of(first))
        missing = ROOMS_A_FLOOR - count_bits(alignment.rooms & floor)
        free = count_bits(floor & ~taken)
        for sector in range(i64(first), i64(first + FLOOR)):
            if has(alignment.rooms & ~alignment.known, sector):
                prior[sector] = 1.0
            elif not has(taken, sector):
                prior[sector] = float(missing) / float(free)
    return prior


def _odds(
    alignment: MapAlignment, prior: vec[float], notebook: Notebook, colour: int, room: int
) -> vec[float]:
    odds = vec[float]([0.0] * SECTORS)
    cell = notebook.cell_of_room(room)
    if cell != NOWHERE:
        odds[sector_of(alignment.origin, cell)] = 1.0
        return odds
    clues = [clue for clue in notebook.clues if clue.colour == colour][-CLUES_WEIGHED:]
    least, most = vec[i64]([UNREACHABLE] * SECTORS), vec[i64]([0] * SECTORS)
    for sector in range(i64(SECTORS)):
        odds[sector] = prior[sector]
    for clue in clues:
        _weigh(alignment, clue, odds, least, most)
    for sector in range(i64(SECTORS)):
        if odds[sector] > 0.0 and most[sector] > 0:
            spread = most[sector] - least[sector]
            odds[sector] *= math.pow(DETOUR, float(most[sector]) / 2.0)
            odds[sector] *= math.pow(DISAGREEMENT, float(spread) / 2.0)
    return odds


def _weigh(
    alignment: MapAlignment, clue: Clue, odds: vec[float], least: vec[i64], most: vec[i64]
) -> None:
    """A distance has the parity of the shortest possible path, and is no less."""
    source: i64 = sector_of(alignment.origin, clue.cell)
    distance: i64 = clue.distance
    jammed = clue.jammed
    if clue.direction != NONE and has(alignment.exits[source], clue.direction):
        source, distance = beyond(source, clue.direction), distance - 1
    shortest = alignment.steps_from(source)
    for sector in range(i64(SECTORS)):
        detour: i64 = distance - shortest[sector]
        if jammed and detour % 2:
            detour = max(detour - 1, 0) if detour >= -1 else detour
        if detour < 0 or detour % 2:
            odds[sector] *= CONTRADICTION
        else:
            least[sector], most[sector] = min(least[sector], detour), max(most[sector], detour)
