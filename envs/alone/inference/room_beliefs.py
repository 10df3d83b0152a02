"""Where the mission rooms are likely to be, from the Hero's notes alone."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.inference.map_alignments import Fit, fits
from xenogym.envs.alone.model.components import COLOURS, NONE
from xenogym.envs.alone.model.geometry import (
    CELLS,
    FAR,
    FLOOR,
    SECTORS,
    beyond,
    bit,
    cell_of,
    has,
    members,
    sector_of,
    stays_on_floor,
)
from xenogym.envs.alone.model.station import ROOMS_A_FLOOR, count_bits
from xenogym.envs.alone.rules.notebook import Clue, Notebook
from xenogym.envs.alone.rules.progress import Progress

UNLIKELY_FIT: Final = 0.05  # of the likeliest
CLUES_WEIGHED: Final = 4
# A path is often longer than the walls seen so far explain. These are for each two steps more,
# and for each two by which the clues disagree about that.
DETOUR: Final = 0.45
DISAGREEMENT: Final = 0.25
CONTRADICTION: Final = 1e-6
FADING: Final = 0.75  # of a room's pull, with each step


@final
@mypyc_attr(acyclic=True)
class Survey:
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
        every_fit = fits(notebook)
        likeliest = max([fit.likelihood for fit in every_fit], default=0.0)
        total = 0.0
        for fit in every_fit:
            if fit.likelihood >= UNLIKELY_FIT * likeliest:
                total += self._add(fit, notebook, progress)
        for colour in self.colours if total else []:
            self._finish(colour, total)

    def _add(self, fit: Fit, notebook: Notebook, progress: Progress) -> float:
        prior = _room_prior(fit)
        odds = [_odds(fit, prior, notebook, one, progress.rooms[one]) for one in self.colours]
        sums = [_total(one) for one in odds]
        weight = fit.likelihood
        for total in sums:
            weight *= total
        if weight == 0.0:
            return weight
        paths = [fit.steps_from(sector_of(fit.origin, cell)) for cell in self.frontier]
        for place, colour in enumerate(self.colours):
            chances, pulls = self.chances[colour], self.steps_left[colour]
            own, scale = odds[place], weight / sums[place]
            for sector in range(i64(SECTORS)):
                if own[sector] > 0.0:
                    chance = own[sector] * scale
                    chances[cell_of(fit.origin, sector)] += chance
                    for edge in range(i64(len(paths))):
                        pulls[edge] += chance * _FADED[paths[edge][sector]]
        return weight

    def _finish(self, colour: int, total: float) -> None:
        chances, pulls, squares = self.chances[colour], self.steps_left[colour], 0.0
        for cell in range(i64(CELLS)):
            chances[cell] /= total
            squares += chances[cell] * chances[cell]
        self.doubt[colour] = 1.0 / squares
        for edge in range(i64(len(pulls))):
            pulls[edge] = math.log(pulls[edge] / total) / math.log(FADING)


_FADED: Final = [math.pow(FADING, steps) for steps in range(FAR + 1)]


def _frontier(notebook: Notebook) -> list[int]:
    cells: list[int] = []
    for cell in notebook.sightings:
        for direction in range(4):
            other = notebook.beyond(cell, direction)
            if other != NONE and other not in notebook.sightings and other not in cells:
                cells.append(other)
    return cells


def _total(values: vec[float]) -> float:
    total = 0.0
    for value in values:
        total += value
    return total


def _room_prior(fit: Fit) -> vec[float]:
    """The chance that each sector is a room that he has not seen."""
    taken = fit.corridors | fit.rooms
    for room in members(fit.rooms):
        for direction in range(4):
            if stays_on_floor(room, direction):
                taken |= bit(beyond(room, direction))
    prior = vec[float]([0.0] * SECTORS)
    for first in (0, FLOOR):
        floor: i64 = (bit(FLOOR) - 1) << first
        missing, free = ROOMS_A_FLOOR - count_bits(fit.rooms & floor), count_bits(floor & ~taken)
        for sector in range(i64(first), i64(first + FLOOR)):
            if has(fit.rooms & ~fit.known, sector):
                prior[sector] = 1.0
            elif not has(taken, sector):
                prior[sector] = float(missing) / float(free)
    return prior


def _odds(fit: Fit, prior: vec[float], notebook: Notebook, colour: int, room: int) -> vec[float]:
    odds = vec[float]([0.0] * SECTORS)
    cell = notebook.cell_of_room(room)
    if cell != NONE:
        odds[sector_of(fit.origin, cell)] = 1.0
        return odds
    clues = [clue for clue in notebook.clues if clue.colour == colour][-CLUES_WEIGHED:]
    least, most = vec[i64]([FAR] * SECTORS), vec[i64]([0] * SECTORS)
    for sector in range(i64(SECTORS)):
        odds[sector] = prior[sector]
    for clue in clues:
        _weigh(fit, clue, odds, least, most)
    for sector in range(i64(SECTORS)):
        if odds[sector] > 0.0 and most[sector] > 0:
            spread = most[sector] - least[sector]
            odds[sector] *= math.pow(DETOUR, float(most[sector]) / 2.0)
            odds[sector] *= math.pow(DISAGREEMENT, float(spread) / 2.0)
    return odds


def _weigh(fit: Fit, clue: Clue, odds: vec[float], least: vec[i64], most: vec[i64]) -> None:
    """A distance has the parity of the shortest possible path, and is no less."""
    source: i64 = sector_of(fit.origin, clue.cell)
    distance: i64 = clue.distance
    jammed = clue.jammed
    if clue.direction != NONE and has(fit.exits[source], clue.direction):
        source, distance = beyond(source, clue.direction), distance - 1
    shortest = fit.steps_from(source)
    for sector in range(i64(SECTORS)):
        detour: i64 = distance - shortest[sector]
        if jammed and detour % 2:
            detour = max(detour - 1, 0) if detour >= -1 else detour
        if detour < 0 or detour % 2:
            odds[sector] *= CONTRADICTION
        else:
            least[sector], most[sector] = min(least[sector], detour), max(most[sector], detour)
