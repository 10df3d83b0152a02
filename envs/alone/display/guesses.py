"""The chances of finding a mission's room that a person is shown."""

from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.core.engine.sentinels import NOWHERE


def likely_rooms(analysis: HeroAnalysis, cell: int, least: float) -> dict[int, float]:
    """By colour. The beliefs are rough, so leave out what a person can see to be impossible."""
    beliefs, notebook = analysis.beliefs(), analysis.known.notebook
    return {
        colour: chance
        for colour in beliefs.colours
        if (chance := beliefs.chance(colour, cell)) >= least
        and not _is_too_near(notebook, colour, cell)
    }


def _is_too_near(notebook: Notebook, colour: int, cell: int) -> bool:
    """Whether he knows a way to the cell that is shorter than one of his clues allows."""
    return any(
        cell in _within(notebook, clue.cell, clue.distance - clue.jammed - 1)
        for clue in notebook.clues
        if clue.colour == colour
    )


def _within(notebook: Notebook, origin: int, steps: int) -> set[int]:
    found = edge = {origin}
    for _ in range(steps):
        onward = {one for cell in edge if notebook.has_seen(cell) for one in notebook.around(cell)}
        edge = onward - found - {NOWHERE}
        found = found | edge
    return found
