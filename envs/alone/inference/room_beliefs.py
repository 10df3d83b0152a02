"""Where the mission rooms are likely to be, from the Hero's notes alone."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.inference.chart import Chart
from xenogym.envs.alone.inference.map_alignments import MapAlignment, alignments, narrowed
from xenogym.envs.alone.inference.room_odds import RoomOdds
from xenogym.envs.alone.model.components import BLUE, COLOURS, GREEN, RED
from xenogym.envs.alone.model.geometry import (
    CELLS,
    SECTORS,
    UNREACHABLE,
    bit,
    cell_of,
    members,
    sector_of,
)
from xenogym.envs.alone.rules.knowledge import HeroKnowledge
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.progress import Progress
from xenogym.envs.core.engine.sentinels import NONE

UNLIKELY_ALIGNMENT: Final = 0.05  # of the likeliest
FADING: Final = 0.75  # of a room's pull, with each step
_FADED: Final = vec[float]([math.pow(FADING, steps) for steps in range(UNREACHABLE + 1)])
_LOG_FADING: Final = math.log(FADING)


@final
@mypyc_attr(acyclic=True)
class RoomBeliefs:
    def __init__(
        self, notebook: Notebook, progress: Progress, chart: Chart, candidates: list[MapAlignment]
    ) -> None:
        self.colours = members((bit(len(COLOURS)) - 1) & ~progress.done)
        self.chart = chart
        self.chances = vec[float]([0.0] * (len(COLOURS) * CELLS))  # by colour, and then by cell
        # This holds the pull of each room on each cell of the frontier, until `_finish`.
        self._steps_left = vec[float]([0.0] * (len(COLOURS) * len(self.chart.frontier)))
        self._doubts = vec[float]([0.0] * len(COLOURS))
        total = self._add_all(candidates, RoomOdds(notebook, progress, self.colours))
        if total:
            for colour in self.colours:
                self._finish(colour, total)

    def chance(self, colour: i64, cell: i64) -> float:
        """The chance that a mission's room is in a cell."""
        return self.chances[CELLS * colour + cell]

    def steps_left(self, colour: i64, edge: i64) -> float:
        """The steps that are likely to be left to it, from the cell at `frontier[edge]`."""
        return self._steps_left[len(COLOURS) * edge + colour]

    def doubt(self, colour: i64) -> float:
        """As many equally likely cells as would leave him this unsure of it."""
        return self._doubts[colour]

    def _add_all(self, candidates: list[MapAlignment], odds: RoomOdds) -> float:
        likeliest, total = 0.0, 0.0
        for alignment in candidates:
            likeliest = max(likeliest, alignment.likelihood)
        steps = vec[i64]([0] * SECTORS)
        for alignment in candidates:
            if alignment.likelihood < UNLIKELY_ALIGNMENT * likeliest:
                continue
            weight = odds.weigh(alignment)
            if weight != 0.0:
                total += weight
                self._add_chances(alignment.origin, odds)
                for edge in range(len(self.chart.frontier)):
                    source = sector_of(alignment.origin, self.chart.frontier[edge])
                    alignment.passages.measure(source, odds.possible, steps, 0)
                    self._add_pulls(len(COLOURS) * edge, odds, steps)
        return total

    def _add_chances(self, origin: i64, weighed: RoomOdds) -> None:
        """The odds of a mission that is done are all 0, so it needs no special case."""
        chances, sectors, odds = self.chances, weighed.sectors, weighed.odds
        for site in range(weighed.sites):
            cell = cell_of(origin, sectors[site])
            chances[CELLS * BLUE + cell] += odds[SECTORS * BLUE + site]
            chances[CELLS * GREEN + cell] += odds[SECTORS * GREEN + site]
            chances[CELLS * RED + cell] += odds[SECTORS * RED + site]

    def _add_pulls(self, first: i64, weighed: RoomOdds, steps: vec[i64]) -> None:
        pulls, sectors, odds = self._steps_left, weighed.sectors, weighed.odds
        blue, green, red = pulls[first + BLUE], pulls[first + GREEN], pulls[first + RED]
        for site in range(weighed.sites):
            faded = _FADED[steps[sectors[site]]]
            blue += odds[SECTORS * BLUE + site] * faded
            green += odds[SECTORS * GREEN + site] * faded
            red += odds[SECTORS * RED + site] * faded
        pulls[first + BLUE] = blue
        pulls[first + GREEN] = green
        pulls[first + RED] = red

    def _finish(self, colour: i64, total: float) -> None:
        chances, pulls, squares = self.chances, self._steps_left, 0.0
        for index in range(CELLS * colour, CELLS * (colour + 1)):
            if chances[index] != 0.0:
                chance = chances[index] = chances[index] / total
                squares += chance * chance
        self._doubts[colour] = 1.0 / squares
        for edge in range(len(self.chart.frontier)):
            index = len(COLOURS) * edge + colour
            pulls[index] = math.log(pulls[index] / total) / _LOG_FADING


@final
@mypyc_attr(acyclic=True)
class BeliefCache:
    """Keeps the last beliefs until the Hero has seen a new sector or has a new clue.

    Within a chapter his notes only grow, so the alignments need only take in each new page.
    """

    def __init__(self) -> None:
        self._alignments: list[MapAlignment] = []
        self._beliefs: RoomBeliefs | None = None
        # How far the game had come when they were made
        self._chapter: i64 = NONE
        self._clues: i64 = 0
        self._done: i64 = 0

    def beliefs(self, known: HeroKnowledge) -> RoomBeliefs:
        public, notebook, beliefs = known.public, known.notebook, self._beliefs
        # Without notes, what he knows can change while these counts do not.
        if beliefs is None or self._chapter != len(public.outcomes) or known.variant.forgetful:
            self._alignments, chart = alignments(notebook), Chart(notebook)
        elif beliefs.chart.pages != len(notebook.cells):
            self._alignments = narrowed(self._alignments, notebook, beliefs.chart.pages)
            chart = Chart(notebook)
        elif self._clues != len(notebook.clues) or self._done != public.progress.done:
            chart = beliefs.chart
        else:
            return beliefs
        self._chapter, self._done = len(public.outcomes), public.progress.done
        self._clues = len(notebook.clues)
        beliefs = self._beliefs = RoomBeliefs(notebook, public.progress, chart, self._alignments)
        return beliefs
