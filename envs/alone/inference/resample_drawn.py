"""Picking a drawn station that agrees with the Hero's notes. He may have read their file."""

from itertools import permutations

from mypy_extensions import i64

from xenogym.envs.alone.inference.station_draft import clue_error
from xenogym.envs.alone.model.components import ROOMS
from xenogym.envs.alone.model.geometry import OUTSIDE, SECTORS, sector_of
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.alone.rules.sightings import Sighting
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE


def pick_map(
    stations: list[Station], notebook: Notebook, mission_rooms: list[int], rng: Rng
) -> SecretMap:
    starts = [(station, origin) for station in stations for origin in range(SECTORS)]
    rng.shuffle(starts)
    for station, origin in starts:
        if _shows_every_sighting(station, origin, notebook):
            rooms = _name_rooms(station, origin, notebook, mission_rooms, rng)
            if rooms is not None:
                secret_map = SecretMap(station, rooms)
                secret_map.origin = origin
                return secret_map
    raise AssertionError("not even the true station fits the notebook")


def _shows_every_sighting(station: Station, origin: i64, notebook: Notebook) -> bool:
    pages = zip(notebook.cells, notebook.sightings)
    return all(_shows(station, sector_of(origin, cell), seen) for cell, seen in pages)


def _shows(station: Station, sector: i64, seen: Sighting) -> bool:
    return (
        sector != OUTSIDE
        and station.exits[sector] == seen.exits
        and station.doors(sector) == seen.doors
        and station.stair(sector) == seen.stair
        and station.is_room(sector) == (seen.room != NONE)
        and station.box[sector] == seen.box
    )


def _name_rooms(
    station: Station, origin: i64, notebook: Notebook, mission_rooms: list[int], rng: Rng
) -> list[int] | None:
    """The sector of each room, at random among the namings that give every clue, if any does."""
    rooms = [NOWHERE] * len(ROOMS)
    for cell, seen in zip(notebook.cells, notebook.sightings):
        if seen.room != NONE:
            rooms[seen.room] = sector_of(origin, cell)
    free = [sector for sector in station.blueprint.rooms if sector not in rooms]
    rng.shuffle(free)
    unseen = [room for room in mission_rooms if rooms[room] == NOWHERE]
    for sectors in permutations(free, len(unseen)):
        for room, sector in zip(unseen, sectors):
            rooms[room] = sector
        if _gives_every_clue(station, origin, notebook, [rooms[room] for room in mission_rooms]):
            rest = [sector for sector in free if sector not in sectors]
            return [rest.pop(0) if sector == NOWHERE else sector for sector in rooms]
    return None


def _gives_every_clue(station: Station, origin: i64, notebook: Notebook, goals: list[int]) -> bool:
    """`goals` holds the sector of each colour's mission."""
    for clue in notebook.clues:
        source, room = sector_of(origin, clue.cell), goals[clue.colour]
        if clue_error(clue, station.distance(source, room), station.first_step(source, room)):
            return False
    return True
