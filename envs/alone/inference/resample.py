"""Drawing afresh all that a seat does not know. This is the map; `redeal` does the cards."""

from collections.abc import Iterator
from itertools import permutations

from xenogym.envs.alone.inference import resample_cards, resample_station, resample_tokens
from xenogym.envs.alone.model.components import HERO_SEAT, NONE, ROOMS
from xenogym.envs.alone.model.geometry import FLOOR, OUTSIDE, SECTORS, sector_of
from xenogym.envs.alone.model.station import Plan, Station, stair_of
from xenogym.envs.alone.rules import setup
from xenogym.envs.alone.rules.events import Event
from xenogym.envs.alone.rules.notebook import Sighting
from xenogym.envs.alone.rules.position import Ask, Play, question
from xenogym.envs.alone.rules.secret_map import World
from xenogym.envs.core import Log


def redraw(play: Play, seat: int) -> None:
    """The dice have been reseeded already."""
    play.shuffles = setup.fork(play.dice)
    told: Log[Event] = Log()
    for event in play.log.entries():
        if event.is_for(seat):
            told.add(event)
    play.log = told
    resample_cards.redeal_items(play)
    if seat != HERO_SEAT:
        resample_cards.redeal_for_evil(play, seat)
        return
    play.agenda = play.open_agenda.copy()
    if play.agenda and play.agenda[-1].ask is Ask.DARKEN:  # he did not see every light go out
        task = play.agenda.pop()
        play.next([question(task.ask, task.seat, task.effect.number, task.effect)])
    resample_cards.redeal_for_hero(play)
    if not play.notebook.sightings:
        play.world = setup.new_world(play.rules, play.shuffles)
        return
    play.world = _drawn_world(play) if play.rules.stations else _generated_world(play)
    resample_tokens.restock(play)


def _generated_world(play: Play) -> World:
    plan, origin = resample_station.redraw(play.notebook, play.progress.rooms, play.shuffles)
    if play.shuffles.below(2):
        plan, origin = _upside_down(plan), origin + FLOOR
    world = World(Station(plan), plan.rooms)
    world.origin = origin
    return world


def _upside_down(plan: Plan) -> Plan:
    return Plan(
        plan.exits[FLOOR:] + plan.exits[:FLOOR],
        [(room + FLOOR) % SECTORS for room in plan.rooms],
        [((box + FLOOR) % SECTORS, direction) for box, direction in plan.boxes],
    )


def _drawn_world(play: Play) -> World:
    """He may have read the file of stations, so this is one of them."""
    places = [(station, origin) for station in play.rules.stations for origin in range(SECTORS)]
    play.shuffles.shuffle(places)
    sightings = play.notebook.sightings.items()
    for station, origin in places:
        if all(_shows(station, sector_of(origin, cell), seen) for cell, seen in sightings):
            for rooms in _namings(play, station, origin):
                world = World(station, rooms)
                world.origin = origin
                return world
    raise AssertionError("not even the true station fits the notebook")


def _shows(station: Station, sector: int, seen: Sighting) -> bool:
    if sector == OUTSIDE or station.exits[sector] != seen.exits:
        return False
    doors = sum(1 << way for way in range(4) if station.has_door(sector, way))
    shown = doors, stair_of(station.exits, sector), station.is_room(sector), station.box[sector]
    return shown == (seen.doors, seen.stair, seen.room != NONE, seen.box)


def _namings(play: Play, station: Station, origin: int) -> Iterator[list[int]]:
    """The ways to name the rooms that agree with the clues, in a random order."""
    notebook, wanted = play.notebook, play.progress.rooms
    cells = {room: notebook.cell_of_room(room) for room in range(len(ROOMS))}
    named = {room: sector_of(origin, cell) for room, cell in cells.items() if cell != NONE}
    free = [sector for sector in station.plan.rooms if sector not in named.values()]
    play.shuffles.shuffle(free)
    unseen = [room for room in wanted if room not in named]
    for sectors in permutations(free, len(unseen)):
        rooms = named | dict(zip(unseen, sectors))
        if not any(
            resample_station.clue_error(
                station.exits,
                sector_of(origin, clue.cell),
                station.steps[rooms[wanted[clue.colour]]],
                clue,
            )
            for clue in notebook.clues
        ):
            rest = (sector for sector in free if sector not in sectors)
            yield [rooms[room] if room in rooms else next(rest) for room in range(len(ROOMS))]
