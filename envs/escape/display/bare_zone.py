"""The zone with nobody in it, for reports to draw on."""

from xenogym.envs.drawing.board import Board, Place
from xenogym.envs.drawing.scene import Label, Polygon, Scene
from xenogym.envs.escape.display import scene as picture
from xenogym.envs.escape.display.board_text import SYMBOLS
from xenogym.envs.escape.model.zone import Zone
from xenogym.envs.escape.model.zone_map import Terrain


def board(zone: Zone) -> Board:
    radius, width, height = picture.measure(zone)
    scene, places = Scene(width, height, picture.DARK), {}
    for sector in zone.sectors(*Terrain):
        terrain, outline = zone.terrain[sector], picture.outline(zone, sector, radius)
        assert terrain is not None
        places[sector] = Place(zone.name(sector), outline)
        scene.add(Polygon(outline, picture.FILLS[terrain]))
        if not zone.has_coordinates(sector):
            text = SYMBOLS.get(terrain) or str(zone.pods.index(sector) + 1)
            at = picture.centre_of(zone, sector, radius)
            scene.add(Label(at, text, radius * 0.85, picture.WHITE, "middle"))
    return Board(zone.plan.name, scene, places)
