"""Where the sectors lie in a picture, and the zone with nobody in it."""

from xenogym.envs.drawing.board import Board, Place
from xenogym.envs.drawing.outlines import hexagon
from xenogym.envs.drawing.palette import DARK, WHITE
from xenogym.envs.drawing.scene import Label, Point, Polygon, Scene
from xenogym.envs.escape.display.board_text import SYMBOLS
from xenogym.envs.escape.display.names import sector_name
from xenogym.envs.escape.model.zone import Zone
from xenogym.envs.escape.model.zone_map import Terrain, cell_centre

FILLS = {
    Terrain.SAFE: "#8793a1",
    Terrain.DANGEROUS: "#2c3541",
    Terrain.POD: "#2f9e6b",
    Terrain.HUMAN_START: "#2d6fc2",
    Terrain.ALIEN_START: "#b85a1c",
}
RADIUS = 22
LARGEST_MAP = 1600  # pixels; a huge zone is drawn with smaller hexes
MARGIN = 34
CROPPED_MARGIN = 1.3  # radii from the centres of the outermost hexes


class HexGrid:
    """A zone's measurements in pixels. A cropped grid leaves out the blank edges of the sheet."""

    def __init__(self, zone: Zone, is_cropped: bool = False) -> None:
        self.zone = zone
        fitting = LARGEST_MAP / max(1.5 * zone.width, 3**0.5 * zone.height)
        self.radius = min(RADIUS, fitting)
        self.width = round(2 * MARGIN + self.radius * 1.5 * (zone.width - 1))
        self.height = round(2 * MARGIN + self.radius * 3**0.5 * (zone.height - 0.5))
        self._origin: Point = (MARGIN, MARGIN)
        if is_cropped:
            self._crop()

    def _crop(self) -> None:
        xs, ys = zip(*map(cell_centre, self.zone.zone_map.terrain))
        left, top = min(xs) - CROPPED_MARGIN, min(ys) - CROPPED_MARGIN
        self._origin = -left * self.radius, -top * self.radius
        self.width = round((max(xs) + CROPPED_MARGIN - left) * self.radius)
        self.height = round((max(ys) + CROPPED_MARGIN - top) * self.radius)

    def centre(self, sector: int) -> Point:
        (x, y), (left, top) = cell_centre(self.zone.cell(sector)), self._origin
        return left + x * self.radius, top + y * self.radius

    def route(self, origin: int, target: int) -> list[Point]:
        """A shortest way for a move, which goes round gaps and starts."""
        zone, way = self.zone, [origin]
        steps = zone.steps_from(target)
        while way[-1] != target:
            beside = (sector for sector in zone.neighbours[way[-1]] if zone.crossable[sector])
            way.append(min(beside, key=lambda sector: steps[sector]))
        return [self.centre(sector) for sector in way]

    def outline(self, sector: int) -> tuple[Point, ...]:
        return hexagon(self.centre(sector), 0.93 * self.radius)

    def fill(self, sector: int) -> str:
        terrain = self.zone.terrain[sector]
        assert terrain is not None
        return FILLS[terrain]

    def mark(self, sector: int, symbol: str) -> Label:
        """The letter of a start, or the number of a pod."""
        return Label(self.centre(sector), symbol, self.radius * 0.85, WHITE, "middle")

    def as_board(self) -> Board:
        """The bare zone, for reports to draw on."""
        zone, scene, places = self.zone, Scene(self.width, self.height, DARK), {}
        for sector, terrain in enumerate(zone.terrain):
            if terrain is None:
                continue
            places[sector] = Place(sector_name(zone, sector), self.outline(sector))
            scene.add(Polygon(self.outline(sector), FILLS[terrain]))
            if not zone.has_coordinates(sector):
                symbol = SYMBOLS.get(terrain) or str(zone.pods.index(sector) + 1)
                scene.add(self.mark(sector, symbol))
        return Board(zone.zone_map.name, scene, places)
