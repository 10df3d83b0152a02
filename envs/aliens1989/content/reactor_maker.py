"""Drawing new Reactor Rooms: the exit in the west, the squad in the east, the Stairwell between."""

from dataclasses import dataclass

from xenogym.envs.aliens1989.content.map_schema import DROP_LISTS, Map
from xenogym.envs.aliens1989.model.components import Terrain
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.core import FAR, MapMaker, Rng
from xenogym.envs.drawing.squares import column_name, square_name
from xenogym.envs.files.yaml_files import to_yaml

Cell = tuple[int, int]

FLOOR, WALL, PILLAR, STAIRWELL, EXIT = ".#o~E"
DROP_ROWS, ROLLS = DROP_LISTS["reactor"]
# The squad's squares from its leader's, in the order of play
HUDDLE = [(right, down) for right in range(4) for down in (0, 1, -1)]
CLEARING = 1  # No Alien drops, and no pillar is put, this near to a start or an exit.
NUDGE = 4  # the squares that one change may move a drop or a pillar by


@dataclass
class Room:
    name: str
    symbols: dict[Cell, str]
    starts: list[Cell]
    drops: list[Cell]
    guns: list[Cell]

    def free(self) -> list[Cell]:
        """The floor on which something new may be put."""
        kept = self.starts + [cell for cell, symbol in self.symbols.items() if symbol == EXIT]
        taken = {*self.drops, *self.guns}
        return [
            cell
            for cell, symbol in self.symbols.items()
            if symbol == FLOOR and cell not in taken and _nearest(cell, kept) > CLEARING
        ]

    def text(self) -> str:
        width, height = (1 + max(axis) for axis in zip(*self.symbols))
        lines = ["# . floor   # wall   o pillar   ~ Stairwell   E exit", "version: 1"]
        lines += ["kind: reactor", to_yaml({"name": self.name}).strip()]
        lines += ["#   " + "".join(column_name(column)[-1] for column in range(width)), "grid: |"]
        lines += ["    " + "".join(self.symbols[c, r] for c in range(width)) for r in range(height)]
        lines += [f"starts: {_names(self.starts)}", "drops:"]
        for number, row in enumerate(DROP_ROWS):
            lines.append(f"  {row}: {_names(self.drops[number * ROLLS :][:ROLLS])}")
        return "\n".join([*lines, f"sentry_guns: {_names(self.guns) or '[]'}", ""])


class ReactorMaker(MapMaker):
    option = "map"
    suffix = ".yaml"

    def new(self, rng: Rng) -> str:
        width, height = 22 + rng.below(8), 12 + rng.below(4)
        symbols = _hall(width, height, rng)
        column, row = width - 7 + rng.below(2), height // 2 - 1 + rng.below(3)
        starts = [(column + right, row + down) for right, down in HUDDLE]
        room = Room("Generated", symbols | dict.fromkeys(starts, FLOOR), starts, [], [])
        for _ in range(14 + rng.below(16)):
            room.symbols[rng.choice(room.free())] = PILLAR
        # The more that the drops keep to the walls, the clearer the squad's way is.
        floor, shyness = room.free(), 3.0 * rng.random()
        for _ in range(len(DROP_ROWS) * ROLLS):
            weights = [(0.5 + abs(cell[1] - height / 2)) ** shyness for cell in floor]
            room.drops.append(floor.pop(rng.weighted(weights)))
        room.drops.sort(key=lambda cell: cell[::-1])
        room.guns = sorted(floor, key=lambda cell: _nearest(cell, [(column - 3, row)]))[:2]
        return room.text()

    def changed(self, content: Map, rng: Rng) -> str:
        room = _room_of(content)
        pillars = [cell for cell, symbol in room.symbols.items() if symbol == PILLAR]
        if rng.random() < 0.6:
            place = rng.below(len(room.drops))
            near = [cell for cell in room.free() if _nearest(cell, [room.drops[place]]) <= NUDGE]
            room.drops[place] = rng.choice(near or [room.drops[place]])
        elif pillars and rng.random() < 0.5:
            room.symbols[rng.choice(pillars)] = FLOOR
        elif free := room.free():
            room.symbols[rng.choice(free)] = PILLAR
        return room.text()

    def is_sensible(self, content: Map) -> bool:
        """No floor is shut off."""
        grid = Grid(content.terrain, content.width, door_open=True)
        to_exit = grid.costs_to_any(grid.squares_of(Terrain.EXIT))
        return all(to_exit[square] != FAR for square in grid.squares_of(Terrain.FLOOR))


def _hall(width: int, height: int, rng: Rng) -> dict[Cell, str]:
    symbols = {(column, row): FLOOR for row in range(height) for column in range(width)}
    for column, row in symbols:
        if min(column, width - 1 - column) + 2 * min(row, height - 1 - row) < 3:
            symbols[column, row] = WALL
    wide, tall = 3 + rng.below(4), 3 + rng.below(3)
    left, top = width // 2 - wide + rng.below(3), (height - tall) // 2 - 1 + rng.below(3)
    symbols |= {(left + c, top + r): STAIRWELL for c in range(wide) for r in range(tall)}
    for _ in range(2 + rng.below(3)):
        column, row = 4 + rng.below(width - 9), rng.choice([0, height - 1])
        symbols[column, row] = symbols[column + 1, row] = WALL
    door = 3 + rng.below(height - 9)
    return symbols | {(0, door + down): EXIT for down in range(4)}


def _room_of(file: Map) -> Room:
    def cells(labels: list[str]) -> list[Cell]:
        return [(square % file.width, square // file.width) for square in file.squares(labels)]

    rows = [row.replace(EXIT.lower(), EXIT) for row in file.rows]
    symbols = {(c, r): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    drops = [cell for row in DROP_ROWS for cell in cells(file.drops[row])]
    return Room(file.title, symbols, cells(file.starts), drops, cells(file.sentry_guns))


def _nearest(cell: Cell, others: list[Cell]) -> int:
    return min(max(abs(cell[0] - column), abs(cell[1] - row)) for column, row in others)


def _names(cells: list[Cell]) -> str:
    return " ".join(map(square_name, cells))
