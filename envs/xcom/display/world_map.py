"""The top of the dashboard: orbit, and the continents with their panic, UFOs and interceptors."""

from functools import cache

from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.palette import ALIEN, MARINE, blend
from xenogym.envs.drawing.scene import Point, Polygon
from xenogym.envs.xcom.display import sketch, things
from xenogym.envs.xcom.display.names import ZONE_NAMES
from xenogym.envs.xcom.display.sketch import Sketch
from xenogym.envs.xcom.model import actions, components as box
from xenogym.envs.xcom.rules.knowledge import Knowledge

LEFT, TOP, WIDTH, HEIGHT = 10, 104, 660, 246
ORBIT_AREA = (LEFT, 64, WIDTH, 36)
BADGE_WIDTH, BADGE_HEIGHT = 128, 58
SAUCER = 20  # the width of one
PANIC_TRACK = [sketch.CALM] * (box.RED_PANIC - 1) + [sketch.RED] * 2 + [sketch.ORANGE]

# Longitudes and latitudes
COASTS = [
    "-166,66 -156,71 -128,70 -96,72 -82,68 -94,59 -81,52 -77,62 -64,60 -55,51 -70,43 -76,35 -81,31 "
    "-80,25 -85,30 -97,28 -96,19 -88,21 -83,14 -78,8 -86,11 -105,19 -114,30 -124,40 -124,49 "
    "-140,60 -162,56",
    "-77,8 -70,12 -52,5 -49,-1 -35,-6 -40,-21 -48,-27 -57,-37 -65,-42 "
    "-68,-55 -75,-50 -71,-19 -81,-5",
    "-9,37 -9,43 -1,44 -4,48 8,54 20,55 22,65 16,57 5,59 14,68 27,71 42,67 58,69 56,50 47,43 30,46 "
    "23,37 13,45 16,39 8,44 -1,37",
    "-17,15 -14,26 -6,35 10,36 19,31 32,31 43,11 51,11 39,-5 40,-16 32,-29 19,-35 12,-18 13,-8 "
    "8,4 -8,4",
    "60,69 100,77 140,72 178,68 160,54 156,61 138,55 140,47 128,35 120,39 121,28 107,20 109,11 "
    "101,12 103,2 92,22 80,15 77,8 71,21 57,26 59,21 44,13 35,29 35,36 27,39 48,41 58,50",
    "114,-22 123,-17 131,-11 140,-17 143,-11 153,-26 150,-38 141,-38 132,-32 115,-34",
]
BADGES = [(14, 172), (58, 266), (208, 138), (246, 278), (536, 166), (420, 286)]


def draw(pad: Sketch, known: Knowledge) -> None:
    pad.panel((LEFT, TOP, WIDTH, HEIGHT), sketch.OCEAN)
    for continent in range(box.CONTINENTS):
        _land(pad, known, continent)
    for continent in range(box.CONTINENTS):
        _badge(pad, known, continent)
    _orbit(pad, known)


def _on_map(degrees: str) -> Point:
    longitude, latitude = map(int, degrees.split(","))
    return LEFT + (longitude + 172) * WIDTH / 356, TOP + (81 - latitude) * HEIGHT / 140


@cache
def _coast(continent: int) -> tuple[Point, ...]:
    return tuple(map(_on_map, COASTS[continent].split()))


def _panic_colour(panic: int) -> str:
    return PANIC_TRACK[max(panic, 1) - 1]


def _land(pad: Sketch, known: Knowledge, continent: int) -> None:
    panic, action = known.public.panic_at(continent), actions.ZONE + continent
    fill = blend(sketch.LAND, _panic_colour(panic), 0.5) if panic >= box.RED_PANIC else sketch.LAND
    edge = blend(fill, sketch.WHITE, 0.25)
    pad.scene.add(
        Polygon(_coast(continent), fill, edge, 1, action if action in pad.legal else None)
    )


def _badge(pad: Sketch, known: Knowledge, continent: int) -> None:
    public, (left, top) = known.public, BADGES[continent]
    panic = public.panic_at(continent)
    area = (left, top, BADGE_WIDTH, BADGE_HEIGHT)
    pad.place(things.zone(continent), area, sketch.NIGHT, actions.ZONE + continent)
    pad.text((left + 6, top + 11), ZONE_NAMES[continent], size=12)
    if continent == public.hq:
        pad.scene.add(Polygon(rectangle(left + BADGE_WIDTH - 27, top + 4, 23, 14), MARINE))
        pad.text((left + BADGE_WIDTH - 15.5, top + 11), "HQ", sketch.NIGHT, anchor="middle")
    pad.track((left + 6, top + 27), PANIC_TRACK, panic, 10)
    state = "FALLEN" if panic == box.FALLEN else f"panic {panic}"
    pad.text((left + BADGE_WIDTH - 5, top + 27), state, _panic_colour(panic), anchor="end")
    _pieces(pad, known, continent)


def _orbit(pad: Sketch, known: Knowledge) -> None:
    adds = [actions.ADD] if known.question.zone == box.ORBIT else []
    pad.place(things.zone(box.ORBIT), ORBIT_AREA, sketch.PANEL, actions.ZONE + box.ORBIT, *adds)
    pad.text((LEFT + 8, sketch.middle(ORBIT_AREA)[1]), "Orbit", size=13)
    _pieces(pad, known, box.ORBIT)


def _room(zone: int) -> int:
    """For saucers. Where there are more, one of them is drawn with a count."""
    return box.UFOS if zone == box.ORBIT else 3


def ufo_at(zone: int, index: int, count: int) -> Point:
    """Where one of the `count` UFOs of a zone is drawn."""
    along = SAUCER * index if count <= _room(zone) else 0
    if zone == box.ORBIT:
        return LEFT + 66 + along, sketch.middle(ORBIT_AREA)[1]
    return BADGES[zone][0] + 13 + along, BADGES[zone][1] + 45


def unit_at(zone: int, index: int) -> Point:
    if zone == box.ORBIT:
        return LEFT + WIDTH - 18 - 24 * index, sketch.middle(ORBIT_AREA)[1]
    return BADGES[zone][0] + BADGE_WIDTH - 11 - 15 * index, BADGES[zone][1] + 45


def _pieces(pad: Sketch, known: Knowledge, zone: int) -> None:
    present, unit = known.public.ufos_at(zone), box.unit_for(zone)
    drawn = present if present <= _room(zone) else 1
    for index in range(drawn):
        with pad.thing(things.ufo(zone, index)):
            pad.ufo(ufo_at(zone, index, present))
    expected, count = known.expected_at(zone), f"x{present} " * (drawn < present)
    if present + expected <= _room(zone):
        with pad.thing(things.FORECAST):
            for index in range(present, present + expected):
                pad.ufo(ufo_at(zone, index, present), present=False)
    else:
        x, y = ufo_at(zone, 0, present)
        count += f"+{expected}" if expected else ""
        pad.text((x + SAUCER * drawn - 9, y), count, ALIEN, 13)
    for index in range(known.public.forces.at(zone)):
        with pad.thing(things.unit(zone, unit, index)):
            pad.unit(unit_at(zone, index), unit)
