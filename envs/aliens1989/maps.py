"""Map files: a grid of symbols, and lists of the squares where pieces start and appear."""

from functools import cached_property
from typing import Any, Literal, Self

from librt.vecs import vec
from mypy_extensions import i64
from pydantic import field_validator, model_validator

from xenogym.envs.aliens1989.actions import MOST_PICKS
from xenogym.envs.aliens1989.components import EVERYONE, NOWHERE, REACTOR_SQUAD, Terrain
from xenogym.envs.aliens1989.grid import FAR, Grid
from xenogym.envs.core.errors import plain_name, quoted, unknown
from xenogym.envs.core.lists import Words
from xenogym.envs.core.settings import Place, Settings, mistake
from xenogym.envs.core.squares import read_square, square_name

LARGEST = {"reactor": (60, 40), "operations": (60, 40), "hangar": (8, 8)}
SYMBOLS = {"reactor": ".#o~fe", "operations": ".#o~fcdab-+e", "hangar": "."}
REQUIRED = {"reactor": "e", "operations": "cdab-e", "hangar": "."}
STARTS = {
    "reactor": (len(REACTOR_SQUAD), MOST_PICKS),
    "operations": (len(EVERYONE) - 1, MOST_PICKS),
    "hangar": (2, 2),
}
REACTOR_ROWS = [str(row) for row in range(1, 10)]
COLOURS = ["grey", "blue", "red", "duct_grey", "duct_blue", "duct_red"]
DROP_LISTS = {"reactor": (REACTOR_ROWS, 10), "operations": (COLOURS, 9), "hangar": ([], 0)}


class Map(Settings):
    version: Literal[1] = 1
    kind: Literal["reactor", "operations", "hangar"]
    name: str = ""
    grid: str
    starts: Words
    drops: dict[str, Words] = {}  # noqa: RUF012

    @field_validator("drops", mode="before")
    @classmethod
    def _name_lists_plainly(cls, drops: Any) -> Any:
        if not isinstance(drops, dict):
            return drops
        named = {plain_name(str(key)).replace("gray", "grey"): one for key, one in drops.items()}
        if len(named) < len(drops):
            raise mistake("a list is given twice")
        return named

    @cached_property
    def rows(self) -> list[str]:
        return ["".join(row.split()).lower() for row in self.grid.strip().split("\n")]

    @cached_property
    def terrain(self) -> list[Terrain]:
        return [Terrain(symbol) for row in self.rows for symbol in row]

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
            raise mistake(f"{quoted(label)} is not a square of this map, such as B03", place)
        return row * self.width + column

    @model_validator(mode="after")
    def _check(self) -> Self:
        self._check_grid()
        self._check_lists()
        if self.kind != "hangar":
            self._check_paths()
        return self

    def _check_grid(self) -> None:
        widest, tallest = LARGEST[self.kind]
        if self.width > widest or len(self.rows) > tallest:
            size = f"{self.width}x{len(self.rows)}"
            cause = f"this grid is {size}, over the limit of {widest}x{tallest}"
            raise mistake(f"{cause}; write it after `grid: |`, a row to a line", ("grid",))
        for row, symbols in enumerate(self.rows):
            if len(symbols) != self.width:
                cause = f"row {row + 1} has {len(symbols)} squares, and row 1 has {self.width}"
                raise mistake(cause, ("grid",))
            for column, symbol in enumerate(symbols):
                if symbol not in SYMBOLS[self.kind]:
                    cause = f"{symbol!r} is not one of {' '.join(SYMBOLS[self.kind])}"
                    raise mistake(f"{square_name((column, row))}: {cause}", ("grid",))
        for symbol in REQUIRED[self.kind]:
            if Terrain(symbol) not in self.terrain:
                name = Terrain(symbol).name.lower().replace("_", " ")
                raise mistake(f"the map has no {name} ({symbol!r})", ("grid",))
        if self.terrain.count(Terrain.DOOR) > 1:
            raise mistake("the map has more than one Door", ("grid",))

    def _check_lists(self) -> None:
        fewest, most = STARTS[self.kind]
        starts = self.squares(self.starts, ("starts",))
        for place, square in enumerate(starts):
            if square in starts[:place]:
                raise mistake(f"{self.starts[place]} is listed twice", ("starts",))
        if not fewest <= len(starts) <= most:
            wanted = f"from {fewest} to {most}" if fewest < most else f"exactly {most}"
            raise mistake(f"list {wanted} squares, not {len(starts)}", ("starts",))
        names, length = DROP_LISTS[self.kind]
        for name in self.drops.keys() - names:
            raise mistake(unknown("list", name, names), ("drops", name))
        for name in names:
            if len(self.drops.get(name, [])) != length:
                raise mistake(f"list {length} squares, one for each roll", ("drops", name))
        if self.kind == "operations" and self.squares(self.drops["red"], ("drops",))[6] in starts:
            raise mistake("red 7 is Burke's square, so it cannot be a start", ("starts",))

    def _check_paths(self) -> None:
        grid = Grid(self.terrain, self.width, door_open=True)
        to_exit = grid.costs_to_any(grid.squares_of(Terrain.EXIT))
        room = (Terrain.FLOOR, Terrain.FURNITURE)
        ducts = (Terrain.DUCT, Terrain.COMPASS)
        lists: dict[Place, list[str]] = {("drops", key): one for key, one in self.drops.items()}
        for place, labels in ({("starts",): self.starts} | lists).items():
            allowed = ducts if str(place[-1]).startswith("duct") else room
            for label, square in zip(labels, self.squares(labels, place)):
                if self.terrain[square] not in allowed:
                    wanted = " or ".join(kind.name.lower() for kind in allowed)
                    raise mistake(f"{label} should be {wanted}", place)
                if to_exit[square] == FAR:
                    raise mistake(f"there is no way from {label} to an exit", place)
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
                raise mistake(
                    f"there is a way out that avoids the {needed.name.lower()}", ("grid",)
                )
        door = grid.squares_of(Terrain.DOOR)[0]
        beside = [self.terrain[square] for square in grid.steps[door] if square != NOWHERE]
        if beside.count(Terrain.CORRIDOR) < 2:
            cause = "two corridor squares must touch the Door, or Newt would block the cutter"
            raise mistake(cause, ("grid",))

    def _check_junctions(self, grid: Grid, to_exit: vec[i64]) -> None:
        door = grid.squares_of(Terrain.DOOR)[0]
        for square in grid.squares_of(Terrain.COMPASS):
            if grid.cost(door, square) + to_exit[square] != to_exit[door]:
                cause = f"the compass square {grid.name(square)} is off the shortest way out"
                raise mistake(cause, ("grid",))
