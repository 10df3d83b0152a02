"""How the cells that the Hero has seen are joined, and the unknown ones at their edge."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.geometry import has
from xenogym.envs.alone.rules.notebook import Notebook

WALL: Final = -1


@final
@mypyc_attr(acyclic=True)
class Chart:
    """It holds until he sees a new cell. Its places are his pages, and then the frontier."""

    def __init__(self, notebook: Notebook) -> None:
        self.pages: i64 = len(notebook.cells)
        self.frontier = vec[i64](capacity=16)  # the unknown cells behind known exits
        # For each page and direction, the place that lies that way
        self.neighbours = vec[i64]([WALL] * (4 * self.pages))
        for page in range(self.pages):
            cell: i64 = notebook.cells[page]
            seen = notebook.sightings[page]
            for direction in range(i64(4)):
                if has(seen.exits, direction):
                    place = self._place_of(notebook, seen.cell_behind(cell, direction))
                    self.neighbours[4 * page + direction] = place

    def _place_of(self, notebook: Notebook, cell: i64) -> i64:
        if notebook.has_seen(cell):
            return notebook.page_of(cell)
        for edge in range(len(self.frontier)):
            if self.frontier[edge] == cell:
                return self.pages + edge
        self.frontier = append(self.frontier, cell)
        return self.pages + len(self.frontier) - 1
