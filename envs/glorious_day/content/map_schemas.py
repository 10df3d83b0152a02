"""The boards and the missions, as validated files."""

import re
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from xenogym.envs.drawing.squares import read_square
from xenogym.envs.errors import pick_name, plain_name, quoted
from xenogym.envs.files.lists import Words, normalise_keys
from xenogym.envs.files.settings import Place, Settings, validation_error
from xenogym.envs.glorious_day.model.components import (
    BOARD_SIDE,
    MISSION_BLIPS,
    MOST_SITES,
    NAMES,
    SIDE,
    SPAWN_POINTS,
)
from xenogym.envs.glorious_day.model.grid import IMPASSABLE, ROCK

FACINGS = "NESW"
MOST_DOORS = 12
HUNTS = [f"bug_hunt_{number}" for number in range(1, 5)]
MISSIONS = ["newt", "escape", "survive", "rescue", "resupply", *HUNTS]

Cell = tuple[int, int]


def cell_of(label: str, size: int, place: Place) -> Cell:
    cell = read_square(label)
    if cell is None or max(cell) >= size:
        raise validation_error(f"{quoted(label)} is not a square of this map, such as B03", place)
    return cell


class BoardSide(Settings):
    """One side of a board. Each letter in its grid is a room, and `.` is corridor."""

    grid: str
    doors: Words = Field([], max_length=MOST_DOORS)
    spawns: Words = Field([], max_length=MOST_SITES)
    tunnels: Words = Field([], max_length=MOST_SITES)
    crates: Words = Field([], max_length=MOST_SITES)
    mission_blips: Words = Field([], max_length=MISSION_BLIPS)
    computer: str | None = None
    sentry: Words = Field([], max_length=2)

    @cached_property
    def rows(self) -> list[str]:
        return ["".join(row.split()).lower() for row in self.grid.strip().split("\n")]

    def floor(self, label: str, key: str) -> Cell:
        column, row = cell_of(label, BOARD_SIDE, (key,))
        if self.rows[row][column] in (ROCK, IMPASSABLE):
            raise validation_error(f"{label} is not floor", (key,))
        return column, row

    def sites(self, key: str) -> list[Cell]:
        return [self.floor(label, key) for label in getattr(self, key)]

    def door_cells(self) -> list[tuple[Cell, Cell]]:
        found = []
        for door in self.doors:
            cells = [self.floor(label, "doors") for label in door.split("-")]
            apart = sum(abs(first - second) for first, second in zip(cells[0], cells[-1]))
            if len(cells) != 2 or apart != 1:
                cause = "a door is two squares side by side, such as E03-F03"
                raise validation_error(f"{cause} (got {quoted(door)})", ("doors",))
            found.append((min(cells), max(cells)))
        if len(set(found)) < len(found):
            raise validation_error("a door is given twice", ("doors",))
        return found

    def gun(self) -> tuple[Cell, int] | None:
        """The sentry site and the direction that it faces."""
        if not self.sentry:
            return None
        if self.sentry[1:] not in [[letter] for letter in FACINGS + FACINGS.lower()]:
            raise validation_error("give a square and then N, E, S or W", ("sentry",))
        return self.floor(self.sentry[0], "sentry"), FACINGS.index(self.sentry[1].upper())

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(self.rows) != BOARD_SIDE:
            raise validation_error(
                f"a board has {BOARD_SIDE} rows, not {len(self.rows)}", ("grid",)
            )
        for number, row in enumerate(self.rows, start=1):
            if not re.fullmatch(f"[a-z.#~]{{{BOARD_SIDE}}}", row):
                cause = (
                    f"row {number} should be {BOARD_SIDE} of a to z, . # and ~ (got {quoted(row)})"
                )
                raise validation_error(cause, ("grid",))
        for key in ("spawns", "tunnels", "crates", "mission_blips"):
            self.sites(key)
        if self.computer is not None:
            self.floor(self.computer, "computer")
        self.door_cells()
        self.gun()
        return self


class Boards(Settings):
    version: Literal[1] = 1
    boards: Annotated[dict[str, BoardSide], BeforeValidator(normalise_keys)]


class MissionCard(Settings):
    boards: list[Annotated[Words, Field(min_length=1, max_length=2)]] = Field(
        min_length=1, max_length=2
    )
    walled: Words = []  # noqa: RUF012
    start: Words = Field(min_length=1, max_length=len(NAMES))
    by_the_exit: Words = []  # noqa: RUF012
    exit: str | None = None
    exit_opens: int = Field(1, ge=1, le=99)
    spawns: Words = Field(min_length=SPAWN_POINTS, max_length=SPAWN_POINTS)
    mission_blips: Words = Field([], max_length=MISSION_BLIPS)
    computer: str | None = None
    sentries: bool = False
    facehuggers: bool = False
    blips: int = Field(ge=0, le=16)
    tracker: list[Annotated[int, Field(ge=0, le=99)]] = Field(min_length=3, max_length=3)
    first_draw: int = Field(1, ge=1, le=99)
    rounds: int = Field(ge=1, le=99)

    @field_validator("boards")
    @classmethod
    def _name_boards_plainly(cls, rows: list[list[str]]) -> list[list[str]]:
        if len(rows[0]) != len(rows[-1]):
            raise validation_error("both rows should have the same number of boards")
        return [[plain_name(name) for name in row] for row in rows]

    @field_validator("by_the_exit")
    @classmethod
    def _read_names(cls, names: list[str]) -> list[str]:
        return [pick_name("character", name, NAMES) for name in names]

    def walled_pairs(self) -> list[set[int]]:
        """The pairs of boards whose join is closed, numbered from 0."""
        count = sum(map(len, self.boards))
        for join in self.walled:
            if not re.fullmatch(f"[1-{count}]-[1-{count}]", join):
                raise validation_error(
                    f"give two boards, such as 1-2 (got {quoted(join)})", ("walled",)
                )
        return [{int(join[0]) - 1, int(join[2]) - 1} for join in self.walled]

    def squares(self, key: str) -> list[int]:
        """The squares that the card lists under `key`."""
        given = getattr(self, key) or []
        labels = [given] if isinstance(given, str) else given
        cells = [cell_of(label, SIDE, (key,)) for label in labels]
        if len(set(cells)) < len(cells):
            raise validation_error("a square is given twice", (key,))
        return [row * SIDE + column for column, row in cells]

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.walled_pairs()
        for key in ("start", "exit", "spawns", "mission_blips", "computer"):
            self.squares(key)
        return self


class Missions(Settings):
    version: Literal[1] = 1
    missions: Annotated[dict[str, MissionCard], BeforeValidator(normalise_keys)]

    @field_validator("missions")
    @classmethod
    def _check_missions(cls, given: dict[str, MissionCard]) -> dict[str, MissionCard]:
        for name, card in given.items():
            if (pick_name("mission", name, MISSIONS) in HUNTS) != (card.exit is None):
                raise validation_error("every mission but a bug hunt has an exit", (name,))
            if card.by_the_exit and name != "escape":
                raise validation_error(
                    "this is only for the mission `escape`", (name, "by_the_exit")
                )
        return given
