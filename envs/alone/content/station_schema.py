"""Stations that a designer has drawn, in place of generated ones."""

import textwrap
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from xenogym.envs.alone.model import building_rules
from xenogym.envs.alone.model.geometry import (
    COLUMNS,
    EAST,
    FLOOR,
    ROWS,
    SOUTH,
    WEST,
)
from xenogym.envs.alone.model.passages import Passages
from xenogym.envs.alone.model.station import Blueprint
from xenogym.envs.errors import quoted
from xenogym.envs.files.settings import Settings, validation_error

MOST_STATIONS = 100
FLOORS = ("lower", "upper")
BOXES = "^>v<"  # in the order of the directions
BUILDING_RULES = {
    building_rules.cut_off_sectors: "some sectors cannot be reached without the stairs",
    building_rules.dead_ends: "every sector needs at least 2 exits",
    building_rules.door_faults: "a room has at most 3 doors, and no stair",
    building_rules.spacing_faults: "any two rooms must be from 3 to 8 steps apart",
    building_rules.wiring_faults: (
        "each box must light 3 or more sectors, and the boxes 2 or 3 rooms"
    ),
}

StairRow = Annotated[int, Field(ge=3, le=4)]


class Drawing(Settings):
    west_stair: StairRow
    east_stair: StairRow
    lower: str
    upper: str

    def blueprint(self) -> Blueprint:
        blueprint = Blueprint(Passages(0, 0, 0), [], [])
        blueprint.passages.set(COLUMNS * (self.west_stair - 1), WEST, True)
        blueprint.passages.set(COLUMNS * self.east_stair - 1, EAST, True)
        for floor, text in enumerate([self.lower, self.upper]):
            try:
                _read_floor(text, floor, blueprint)
            except ValueError as error:
                raise validation_error(str(error), at=(FLOORS[floor],)) from None
        return blueprint

    @model_validator(mode="after")
    def _check_blueprint(self) -> Self:
        self.blueprint()
        return self


class Stations(Settings):
    version: Literal[1] = 1
    stations: list[Drawing] = Field(min_length=1, max_length=MOST_STATIONS)


def _read_floor(text: str, floor: int, blueprint: Blueprint) -> None:
    lines = [line for line in textwrap.dedent(text).lower().splitlines() if line.strip()]
    height, width = 2 * ROWS - 1, 2 * COLUMNS - 1
    if len(lines) != height or max(map(len, lines)) > width:
        raise ValueError(f"a floor is {height} lines of up to {width} characters")
    for y, line in enumerate(lines):
        for x, mark in enumerate(line.ljust(width)):
            _read_mark(mark, x, y, FLOOR * floor + COLUMNS * (y // 2) + x // 2, blueprint)
    if len(blueprint.rooms) != building_rules.ROOMS_A_FLOOR * (floor + 1):
        raise ValueError(f"a floor needs {building_rules.ROOMS_A_FLOOR} rooms, marked R")
    if len(blueprint.boxes) != building_rules.BOXES_A_FLOOR * (floor + 1):
        raise ValueError(
            f"a floor needs {building_rules.BOXES_A_FLOOR} switch boxes, marked {BOXES}"
        )
    for faults, rule in BUILDING_RULES.items():
        if faults(blueprint, floor):
            raise ValueError(rule)


def _read_mark(mark: str, x: int, y: int, sector: int, blueprint: Blueprint) -> None:
    allowed = [[f".r{BOXES}", " -"], [" |", " "]][y % 2][x % 2]
    if mark not in allowed:
        choices = ", ".join(repr(choice.replace("r", "R")) for choice in allowed)
        raise ValueError(f"its line {y + 1} has {quoted(mark)} at {x + 1}; choose from {choices}")
    if mark in "-|":
        blueprint.passages.set(sector, EAST if mark == "-" else SOUTH, True)
    elif mark == "r":
        blueprint.rooms.append(sector)
    elif mark in BOXES:
        blueprint.boxes.append((sector, BOXES.index(mark)))
