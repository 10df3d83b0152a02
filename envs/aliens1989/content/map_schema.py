"""Map files: a grid of symbols, and lists of the squares where pieces start and appear."""

from functools import cached_property
from typing import Any, Literal, Self

from librt.vecs import vec
from mypy_extensions import i64
from pydantic import field_validator, model_validator

from xenogym.envs.aliens1989.content.lair_checks import check_lair
from xenogym.envs.aliens1989.model.actions import MOST_PICKS
from xenogym.envs.aliens1989.model.components import (
    BASE_CAST,
    MOST_SENTRY_GUNS,
    REACTOR_SQUAD,
    Terrain,
)
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.drawing.squares import read_square, square_name
from xenogym.envs.errors import plain_name, quoted, unknown
from xenogym.envs.files.lists import Words
from xenogym.envs.files.settings import Place, Settings, validation_error

LARGEST = {"reactor": (60, 40), "operations": (60, 40), "lair": (60, 40), "hangar": (8, 8)}
# As the docs write them, although letter case does not matter
SYMBOLS = {
    "lair": ".#o~Lx123456789",
    "reactor": ".#o~fE",
    "operations": ".#o~fcDab-+E",
    "hangar": ".",
}
REQUIRED = {"lair": "L~", "reactor": "E", "operations": "cDab-E", "hangar": "."}
STARTS = {
    "reactor": (len(REACTOR_SQUAD), MOST_PICKS),
    "operations": (len(BASE_CAST) - 1, MOST_PICKS),
    "hangar": (2, 2),
    "lair": (3, 3),
}
REACTOR_ROWS = [str(row) for row in range(1, 10)]
COLOURS = ["grey", "blue", "red", "duct_grey", "duct_blue", "duct_red"]
DROP_LISTS = {
    "reactor": (REACTOR_ROWS, 10),
    "operations": (COLOURS, 9),
    "hangar": ([], 0),
    "lair": (REACTOR_ROWS, 9),
}
# The other lists: the kinds of map that have each, and its fewest and most squares
OTHER_LISTS = {
    "stairwells": (["lair"], 9, 9),
    "cocoons": (["lair"], 5, 5),
    "sentry_guns": (["reactor", "operations"], 0, MOST_SENTRY_GUNS),
}


class Map(Settings):
    version: Literal[1] = 1
    kind: Literal["reactor", "operations", "hangar", "lair"]
    name: str = ""
    grid: str
    starts: Words
    drops: dict[str, Words] = {}  # noqa: RUF012
    stairwells: Words = []  # noqa: RUF012
    cocoons: Words = []  # noqa: RUF012
    sentry_guns: Words = []  # noqa: RUF012

    @field_validator("drops", mode="before")
    @classmethod
    def _name_lists_plainly(cls, drops: Any) -> Any:
        if not isinstance(drops, dict):
            return drops
        named = {
            plain_name(str(key)).replace("gray", "grey"): labels for key, labels in drops.items()
        }
        if len(named) < len(drops):
            raise validation_error("a list is given twice")
        return named

    @cached_property
    def rows(self) -> list[str]:
        return ["".join(row.split()).lower() for row in self.grid.strip().split("\n")]

    @cached_property
    def terrain(self) -> list[Terrain]:
        return [Terrain("." if symbol.isdigit() else symbol) for symbol in "".join(self.rows)]

    @cached_property
    def rooms(self) -> list[int]:
        """The number of the room that each square is in, or 0."""
        return [int(symbol) if symbol.isdigit() else 0 for symbol in "".join(self.rows)]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def title(self) -> str:
        return "".join(filter(str.isprintable, self.name))[:60] or self.kind.title()

    def squares(self, labels: list[str], place: Place = ()) -> list[int]:
        return [self._square(label, place) for label in labels]

    def _square(self, label: str, place: Place) -> int:
        column, row = read_square(label) or (-1, -1)
        if not (0 <= column < self.width and 0 <= row < len(self.rows)):
            raise validation_error(
                f"{quoted(label)} is not a square of this map, such as B03", place
            )
        return row * self.width + column

    @model_validator(mode="after")
    def _check(self) -> Self:
        self._check_grid()
        self._check_lists()
        self._check_other_lists()
        if self.kind != "hangar":
            self._check_paths()
        if self.kind == "lair":
            stairwells = self.squares(self.stairwells)
            drops = {name: self.squares(labels) for name, labels in self.drops.items()}
            check_lair(
                Grid(self.terrain, self.width, True),
                self.rooms,
                drops,
                stairwells,
                self.squares(self.starts),
            )
        return self

    def _check_grid(self) -> None:
        widest, tallest = LARGEST[self.kind]
        if self.width > widest or len(self.rows) > tallest:
            size = f"{self.width}x{len(self.rows)}"
            cause = f"this grid is {size}, over the limit of {widest}x{tallest}"
            raise validation_error(f"{cause}; write it after `grid: |`, a row to a line", ("grid",))
        for row, symbols in enumerate(self.rows):
            if len(symbols) != self.width:
                cause = f"row {row + 1} has {len(symbols)} squares, and row 1 has {self.width}"
                raise validation_error(cause, ("grid",))
            for column, symbol in enumerate(symbols):
                if symbol not in SYMBOLS[self.kind].lower():
                    cause = f"{symbol!r} is not one of {' '.join(SYMBOLS[self.kind])}"
                    raise validation_error(f"{square_name((column, row))}: {cause}", ("grid",))
        for symbol in REQUIRED[self.kind]:
            if (terrain := Terrain(symbol.lower())) not in self.terrain:
                name = terrain.name.lower().replace("_", " ")
                raise validation_error(f"the map has no {name} ({symbol!r})", ("grid",))
        if self.terrain.count(Terrain.DOOR) > 1:
            raise validation_error("the map has more than one Door", ("grid",))

    def _check_lists(self) -> None:
        fewest, most = STARTS[self.kind]
        starts = self.squares(self.starts, ("starts",))
        for index, square in enumerate(starts):
            if square in starts[:index]:
                raise validation_error(f"{self.starts[index]} is listed twice", ("starts",))
        _check_length("starts", starts, fewest, most)
        names, length = DROP_LISTS[self.kind]
        for name in self.drops.keys() - names:
            raise validation_error(unknown("list", name, names), ("drops", name))
        for name in names:
            if len(self.drops.get(name, [])) != length:
                raise validation_error(f"list {length} squares, one for each roll", ("drops", name))
        if self.kind == "operations" and self.squares(self.drops["red"], ("drops",))[6] in starts:
            raise validation_error("red 7 is Burke's square, so it cannot be a start", ("starts",))

    def _check_other_lists(self) -> None:
        for name, (kinds, fewest, most) in OTHER_LISTS.items():
            squares = self.squares(getattr(self, name), (name,))
            if self.kind in kinds:
                _check_length(name, squares, fewest, most)
            elif squares:
                raise validation_error(
                    f"only a map of kind {' or '.join(kinds)} has this list", (name,)
                )

    def _check_paths(self) -> None:
        grid = Grid(without_blaze(self.terrain), self.width, door_open=True)
        to_exit = grid.costs_to_any(grid.squares_of(Terrain.EXIT, Terrain.ELEVATOR))
        room = (Terrain.FLOOR, Terrain.FURNITURE)
        ducts = (Terrain.DUCT, Terrain.COMPASS)
        lists: dict[Place, list[str]] = {
            ("drops", key): labels for key, labels in self.drops.items()
        }
        lists |= {("cocoons",): self.cocoons, ("sentry_guns",): self.sentry_guns}
        for place, labels in ({("starts",): self.starts} | lists).items():
            allowed = ducts if str(place[-1]).startswith("duct") else room
            for label, square in zip(labels, self.squares(labels, place)):
                if self.terrain[square] not in allowed:
                    wanted = " or ".join(kind.name.lower() for kind in allowed)
                    raise validation_error(f"{label} should be {wanted}", place)
                if to_exit[square] == FAR:
                    raise validation_error(f"there is no way from {label} to an exit", place)
        if self.kind == "operations":
            self._check_door(grid)
            self._check_junctions(grid, to_exit)

    def _check_door(self, grid: Grid) -> None:
        """The only way out is the corridor, the Door, the Airlock and the ducts, in that order."""
        starts = self.squares(self.starts)
        for needed in (Terrain.CORRIDOR, Terrain.DOOR, Terrain.AIRLOCK, Terrain.DUCT):
            walled = [Terrain.WALL if kind is needed else kind for kind in self.terrain]
            without = Grid(walled, self.width, door_open=True)
            to_exit = without.costs_to_any(grid.squares_of(Terrain.EXIT))
            if any(to_exit[start] != FAR for start in starts):
                raise validation_error(
                    f"there is a way out that avoids the {needed.name.lower()}", ("grid",)
                )
        door = grid.squares_of(Terrain.DOOR)[0]
        beside = [self.terrain[square] for square in grid.steps[door] if square != NOWHERE]
        if beside.count(Terrain.CORRIDOR) < 2:
            cause = "two corridor squares must touch the Door, or Newt would block the cutter"
            raise validation_error(cause, ("grid",))

    def _check_junctions(self, grid: Grid, to_exit: vec[i64]) -> None:
        door = grid.squares_of(Terrain.DOOR)[0]
        for square in grid.squares_of(Terrain.COMPASS):
            if grid.cost(door, square) + to_exit[square] != to_exit[door]:
                cause = f"the compass square {grid.name(square)} is off the shortest way out"
                raise validation_error(cause, ("grid",))


def _check_length(name: str, squares: list[int], fewest: int, most: int) -> None:
    if not fewest <= len(squares) <= most:
        wanted = f"from {fewest} to {most}" if fewest < most else f"exactly {most}"
        raise validation_error(f"list {wanted} squares, not {len(squares)}", (name,))


def without_blaze(terrain: list[Terrain]) -> list[Terrain]:
    return [Terrain.FLOOR if kind is Terrain.BLAZE else kind for kind in terrain]


# The Drop Ship needs no map. Two squares for each fight keep its range at 1 (A89-51).
DROP_SHIP = Map.model_construct(
    kind="hangar", name="Drop Ship", grid="..#..", starts=["A01", "E01"]
)
