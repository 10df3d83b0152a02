"""A zone as a designer draws it, and the hex grid that it lies on."""

from dataclasses import dataclass
from enum import Enum

from xenogym.envs.core.parts.graph import FAR, Graph

Cell = tuple[int, int]  # column and row, from 0

PRINTED_WIDTH = 23
PRINTED_HEIGHT = 14
MAX_SIDE = 100
MAX_PODS = 16


class Terrain(Enum):
    SAFE = "safe"
    DANGEROUS = "dangerous"
    POD = "pod"
    HUMAN_START = "human start"
    ALIEN_START = "alien start"


STARTS = (Terrain.HUMAN_START, Terrain.ALIEN_START)


@dataclass(frozen=True)
class ZoneMap:
    name: str
    terrain: dict[Cell, Terrain]
    pods: tuple[Cell, ...]
    """In the order of their numbers."""

    @property
    def width(self) -> int:
        """Columns of the sheet, which is never smaller than the printed one."""
        return max(PRINTED_WIDTH, 1 + max(column for column, _ in self.terrain))

    @property
    def height(self) -> int:
        return max(PRINTED_HEIGHT, 1 + max(row for _, row in self.terrain))

    def cells(self, *kinds: Terrain) -> list[Cell]:
        return [cell for cell, kind in self.terrain.items() if kind in kinds]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Adjacent sectors. Hexes are flat-topped, and odd columns sit half a cell lower."""
        column, row = cell
        slant = row + 1 if column % 2 else row - 1
        around = [(column, row - 1), (column, row + 1)]
        around += [(side, level) for side in (column - 1, column + 1) for level in (row, slant)]
        return [neighbour for neighbour in around if neighbour in self.terrain]

    def reachable(self, origins: list[Cell], *through: Terrain) -> set[Cell]:
        """The sectors that a walk from `origins` can enter or touch, crossing only `through`."""
        nodes = {cell: node for node, cell in enumerate(self.terrain)}
        neighbours = [[nodes[beside] for beside in self.neighbours(cell)] for cell in nodes]
        barriers = [node for cell, node in nodes.items() if self.terrain[cell] not in through]
        graph = Graph(neighbours, dead_ends=barriers)
        steps = graph.distances_from_any([nodes[origin] for origin in origins])
        return {cell for cell, node in nodes.items() if steps[node] < FAR}


def cell_centre(cell: Cell) -> tuple[float, float]:
    """Where a hex of radius 1 lies on the page, with y growing downwards."""
    column, row = cell
    return 1.5 * column, 3**0.5 * (row + column % 2 / 2)
