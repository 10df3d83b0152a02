"""Drawing the ground, for battles and for the duel."""

from collections.abc import Container, Iterable, Mapping
from functools import lru_cache

from xenogym.envs.aliens1989.model.battle_map import BattleMap
from xenogym.envs.aliens1989.model.components import Terrain
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.drawing import canvas
from xenogym.envs.drawing.board import Board
from xenogym.envs.drawing.palette import CHOICE, DARK, FAINT, WHITE, blend
from xenogym.envs.drawing.scene import Label, Point, Polygon, Scene
from xenogym.envs.drawing.squares import column_name

FLOOR, GREEN, RED = "#36414f", "#2f9e6b", "#a33a3a"
GROUND = {
    Terrain.FLOOR: (FLOOR, ""),
    Terrain.WALL: (DARK, ""),
    Terrain.PILLAR: (FLOOR, ""),
    Terrain.STAIRWELL: ("#161c3d", "~"),
    Terrain.FURNITURE: ("#5b4a38", ""),
    Terrain.CORRIDOR: ("#46546a", ""),
    Terrain.DOOR: ("#46546a", "D"),
    Terrain.AIRLOCK: ("#3b5560", ""),
    Terrain.BURKES_ROOM: ("#4a4425", ""),
    Terrain.DUCT: ("#4b5563", ""),
    Terrain.COMPASS: ("#4b5563", "+"),
    Terrain.EXIT: (GREEN, "exit"),
    Terrain.ELEVATOR: (GREEN, ""),
    Terrain.BLAZE: ("#b3401c", "fire"),
}
WAY_OUT = {Terrain.CORRIDOR, Terrain.DOOR, Terrain.AIRLOCK, Terrain.BURKES_ROOM}
WAY_OUT |= {Terrain.DUCT, Terrain.COMPASS, Terrain.EXIT}
CAPITALS = str.maketrans("elx", "ELF")  # as `x` is a stunned Alien
CELL, LAIR_CELL, SHIP_CELL = 34, 26, 90
LEFT, TOP = 20, 16  # the room for a cropped map's numbers and letters
OVERHANG = 8  # how far a creature sticks out from under a Marine
WORD_SIZE = 14.8
CLOSED = blend(FLOOR, DARK, 0.75)
DIM_CHOICE = blend(CHOICE, FLOOR, 0.45)


def grid_text(grid: Grid, marks: Mapping[int, str]) -> list[str]:
    """The map's own symbols, with `marks` of up to three letters laid over them."""
    lines = ["   " + "".join(f"{column_name(column):^3}" for column in range(grid.width))]
    for row in range(grid.height):
        squares = range(row * grid.width, (row + 1) * grid.width)
        cells = (
            marks.get(square, grid.terrain[square].value.translate(CAPITALS)) for square in squares
        )
        lines.append(f"{row + 1:02} " + "".join(f"{cell:^3}" for cell in cells))
    return [line.rstrip() for line in lines]


def cell_of(battle_map: BattleMap) -> int:
    return LAIR_CELL if battle_map.is_lair else SHIP_CELL if battle_map.is_ship else CELL


def terrain_key(terrain: Terrain) -> str:
    return f"ground:{terrain.name.lower()}"


class Page(canvas.Canvas):
    """What the picture with a panel and the browser's board have in common."""

    @property
    def lettering(self) -> float:
        """Small squares get letters that fill them, so that a large map can still be read."""
        return 9.5 + 0.2 * self.cell

    def write(self, square: int, text: str, colour: str) -> None:
        size = self.lettering if len(text) < 3 else min(self.lettering, WORD_SIZE)
        self.scene.add(Label(self.centre(square), text, size, colour, "middle"))

    def tile(self, square: int, fill: str, thing: str | None, inset: float = 0.5) -> None:
        self.scene.add(Polygon(self.box(square, inset), fill, thing=thing))

    def lay(self, grid: Grid, closed: Container[Terrain] = ()) -> None:
        """Ground that is `closed` in this scenario is all but blacked out."""
        for square, terrain in enumerate(grid.terrain):
            if terrain in closed:
                self.tile(square, CLOSED, terrain_key(terrain))
            elif terrain is not Terrain.WALL:
                self._ground(square, terrain)

    def _ground(self, square: int, terrain: Terrain) -> None:
        """Bare floor is no thing, or its card would come up wherever the pointer rests."""
        fill, text = GROUND[terrain]
        key = None if terrain is Terrain.FLOOR else terrain_key(terrain)
        self.tile(square, fill, key)
        if terrain is Terrain.PILLAR:
            self.tile(square, DARK, key, 3)
        elif terrain in (Terrain.FURNITURE, Terrain.ELEVATOR):
            self.scene.add(Polygon(self.box(square, 5), None, blend(fill, WHITE, 0.25), thing=key))
        if text:
            self.write(square, text, WHITE if len(text) > 1 else FAINT)

    def mark_drops(self, squares: Iterable[int]) -> None:
        for square in sorted(set(squares)):
            self.tile(square, "#a8703d", "drop", self.cell / 2 - 2.5)


class Ground(Page):
    """The whole map, with a panel beside it."""

    def __init__(self, grid: Grid, cell: int, height: int) -> None:
        super().__init__(int(grid.width), int(grid.height), cell, height)
        self.lay(grid)


class Cropped(Page):
    """The map without its outer walls or a panel, and as yet with nothing on it."""

    def __init__(self, grid: Grid, cell: int) -> None:
        self._centres = centres(grid, cell)
        super().__init__(int(grid.width), int(grid.height), cell, 0)
        columns, rows = _extent(grid)
        self.right, self.bottom = LEFT + len(columns) * cell, TOP + len(rows) * cell
        self.scene = Scene(self.right + OVERHANG, self.bottom + OVERHANG // 2, DARK)
        for column in columns:
            at = self.centre(column)[0], TOP / 2
            self.scene.add(Label(at, column_name(column), WORD_SIZE, FAINT, "middle"))
        for row in rows:
            at = LEFT / 2, self.centre(row * grid.width)[1]
            self.scene.add(Label(at, str(row + 1), WORD_SIZE, FAINT, "middle"))

    def centre(self, square: int) -> Point:
        return self._centres[square]

    def spot(self, square: int, is_bright: bool = True) -> Polygon:
        """The outline of a square that can be clicked."""
        return Polygon(
            self.box(square, 2), None, *((CHOICE, 2) if is_bright else (DIM_CHOICE, 1.3))
        )


@lru_cache(32)
def _extent(grid: Grid) -> tuple[range, range]:
    """The columns and the rows that hold more than wall."""
    squares = [square for square, kind in enumerate(grid.terrain) if kind is not Terrain.WALL]
    columns = [square % grid.width for square in squares]
    rows = range(squares[0] // grid.width, squares[-1] // grid.width + 1)
    return range(min(columns), max(columns) + 1), rows


@lru_cache(32)
def centres(grid: Grid, cell: int) -> list[Point]:
    """Where each square lies on the cropped map."""
    columns, rows = _extent(grid)
    return [
        (LEFT + (column - columns[0] + 0.5) * cell, TOP + (row - rows[0] + 0.5) * cell)
        for row in range(int(grid.height))
        for column in range(int(grid.width))
    ]


def bare_board(name: str, grid: Grid, cell: int, drops: Iterable[int] = ()) -> Board:
    """The map with its drop squares, and no pieces or panel."""
    page = Ground(grid, cell, 0)
    page.mark_drops(drops)
    return page.as_board(name)
