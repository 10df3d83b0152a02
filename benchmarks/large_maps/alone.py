"""A file of ten drawn stations for Alone.

The format fixes a station at two floors of 4 by 6, so ten times the area can only be ten stations,
of which each game is dealt one.
"""

from pathlib import Path

import yaml

from xenogym import Rng
from xenogym.envs.alone.content.station_schema import BOXES, FLOORS
from xenogym.envs.alone.model import station_generator
from xenogym.envs.alone.model.geometry import COLUMNS, EAST, FLOOR, SOUTH, WEST, has
from xenogym.envs.alone.model.station import Station

STATIONS = 10


def floor_plan(station: Station, floor: int) -> str:
    lines = []
    for first in range(FLOOR * floor, FLOOR * (floor + 1), COLUMNS):
        across = down = ""
        for sector in range(first, first + COLUMNS):
            across += "R" if station.is_room(sector) else (BOXES + ".")[station.box[sector]]
            across += "-" if has(station.passages.east, sector) else " "
            down += "| " if station.has_exit(sector, SOUTH) else "  "
        lines += [across.rstrip(), down.rstrip()]
    return "\n".join(lines)


def drawing(station: Station) -> dict:
    rows = {station.stair(sector): sector // COLUMNS + 1 for sector in range(FLOOR)}
    plans = {name: floor_plan(station, floor) for floor, name in enumerate(FLOORS)}
    return {"west_stair": rows[WEST], "east_stair": rows[EAST], **plans}


def options(folder: Path) -> dict:
    stations = [Station(station_generator.generate(Rng(seed), "any")) for seed in range(STATIONS)]
    path = folder / "stations.yaml"
    path.write_text(yaml.safe_dump({"version": 1, "stations": list(map(drawing, stations))}))
    return {"stations": str(path)}
