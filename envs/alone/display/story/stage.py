"""Where the events of a story happen on the picture."""

from xenogym.envs.alone.display import things
from xenogym.envs.alone.display.floors import SECTOR_CENTRES
from xenogym.envs.alone.display.pieces import APART
from xenogym.envs.alone.model.geometry import CELLS, CENTRE, SECTORS, cell_beyond, cell_of
from xenogym.envs.drawing.scene import Point
from xenogym.envs.drawing.table import Motion


class Stage:
    """Follows the Hero from cell to cell. What happens off the reader's picture has no motion."""

    def __init__(self, centres: dict[int, Point] | None = None, here: int = CENTRE) -> None:
        self.centres = centres or {}
        self.here = here

    def start_in(self, origin: int) -> None:
        """Only Evil is told this, which places every cell on its picture."""
        self.centres = {cell_of(origin, one): SECTOR_CENTRES[one] for one in range(SECTORS)}

    def cell(self, from_hero: int) -> int:
        """Events count a cell from where the Hero stands."""
        return (self.here + from_hero - CENTRE) % CELLS

    def _points(self, *cells: int) -> list[Point]:
        is_drawn = all(cell in self.centres for cell in cells)
        return [self.centres[cell] for cell in cells] if is_drawn else []

    def step(self, direction: int, by_stair: bool) -> list[Motion]:
        start, self.here = self.here, cell_beyond(self.here, direction, by_stair)
        points = self._points(start, self.here)
        return [Motion("move", points, things.HERO, "marines")] if points else []

    def appear(self, kind: int, cell: int) -> list[Motion]:
        return [Motion("appear", [at], things.any_creature(kind)) for at in self._points(cell)]

    def leave(self, kind: int, cell: int) -> list[Motion]:
        return [Motion("leave", [at], things.any_creature(kind)) for at in self._points(cell)]

    def strike(self, creature: int, by_hero: bool) -> list[Motion]:
        """Between the Hero and a creature's cell. In one sector, he stands on its right.

        There the blow runs along their feet, and so does not cross out their names.
        """
        points = self._points(creature, self.here)
        if not points:
            return []
        if creature == self.here:
            x, y = points[0]
            points = [(x - APART, y + APART), (x + APART, y + APART)]
        return [
            Motion("strike", points[::-1], side="marines") if by_hero else Motion("strike", points)
        ]
