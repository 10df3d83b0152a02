"""Steps, path costs and lines of sight on one map, each worked out when first needed."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIRECTIONS, Terrain
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import Graph
from xenogym.envs.drawing.squares import square_name

UNKNOWN: Final = 0
CLEAR: Final = 1
BLOCKED: Final = 2


@final
class Grid:
    """Square `row * width + column`. A closed Door is a wall.

    In the lair, Aliens have a grid of their own, on which they are `climbing` (A89-48).
    """

    def __init__(
        self, terrain: list[Terrain], width: int, door_open: bool, climbing: bool = False
    ) -> None:
        self.terrain = terrain
        self._railed = Terrain.ELEVATOR in terrain and not climbing
        self.width: i64 = width
        self.size: i64 = len(terrain)
        self.height: i64 = len(terrain) // width
        # Looking these up is much quicker than dividing, and `range` is the hottest query of all.
        self._columns = vec[i64]([square % width for square in range(len(terrain))])
        self._rows = vec[i64]([square // width for square in range(len(terrain))])
        walls = [Terrain.WALL] if door_open else [Terrain.WALL, Terrain.DOOR]
        self._walls = bytes([kind in walls for kind in terrain])
        self._obstacles = bytes([kind in walls or kind is Terrain.PILLAR for kind in terrain])
        self.entry = bytes([2 if kind is Terrain.FURNITURE else 1 for kind in terrain])  # A89-29
        self.walkable = bytes(
            [
                not self._obstacles[square] and kind not in (Terrain.STAIRWELL, Terrain.BLAZE)
                for square, kind in enumerate(terrain)
            ]
        )
        self.adjacent = [
            [self._neighbour(square, columns, rows) for columns, rows in DIRECTIONS]
            for square in range(len(terrain))
        ]
        """By direction, the square that a Marine can strike at, or NOWHERE."""
        self.beside = [self._room_beside(square) for square in range(len(terrain))]
        """By direction, the square that a piece can be pushed into, or NOWHERE."""
        if climbing:
            self.walkable = bytes([self._can_climb(square) for square in range(len(terrain))])
        self.steps = [self._steps_from(square) for square in range(len(terrain))]
        """By direction, the square that a piece can step to, or NOWHERE."""
        self._add_ways_out_of_stairwell()
        self._backwards = Graph(self._ways_in(), costs=list(self.entry))
        # The graph could keep these, but `cost` is too hot to afford a call into the core.
        self._costs = vec[vec[i64]]([vec[i64]() for _ in terrain])
        self._nearby: dict[int, list[int]] = {}
        self._lines: dict[int, list[list[int]]] = {}
        self._sight = bytearray(len(terrain) ** 2)
        self._sight_beside = bytearray(len(terrain) ** 2)

    def name(self, square: int) -> str:
        return square_name((square % int(self.width), square // int(self.width)))

    def squares_of(self, *kinds: Terrain) -> list[int]:
        return [square for square, kind in enumerate(self.terrain) if kind in kinds]

    def at(self, column: i64, row: i64) -> int:
        inside = 0 <= column < self.width and 0 <= row < self.height
        return row * self.width + column if inside else NOWHERE

    def range(self, first: i64, second: i64) -> i64:
        """A89-12: diagonals count as one."""
        columns = self._columns[first] - self._columns[second]
        rows = self._rows[first] - self._rows[second]
        return max(max(columns, -columns), max(rows, -rows))

    def is_duct(self, square: int) -> bool:
        kind = self.terrain[square]
        return kind is Terrain.DUCT or kind is Terrain.COMPASS

    # Movement

    def _neighbour(self, square: int, columns: int, rows: int) -> int:
        """A89-03: obstacles are closed, and so is a diagonal between two walls."""
        column, row = square % int(self.width), square // int(self.width)
        target = self.at(column + columns, row + rows)
        if target == NOWHERE or self._obstacles[target] or self._obstacles[square]:
            return NOWHERE
        if self.terrain[target] is Terrain.BLAZE:
            return NOWHERE
        if columns and rows and self._is_linked(column, row, columns, rows):
            return NOWHERE
        return target

    def _room_beside(self, square: int) -> list[int]:
        """A89-03: ducts are too tight for diagonal steps, which are the odd directions."""
        return [
            NOWHERE if direction % 2 and (self.is_duct(square) or self.is_duct(target)) else target
            for direction, target in enumerate(self.adjacent[square])
        ]

    def _is_linked(self, column: i64, row: i64, columns: i64, rows: i64) -> bool:
        """Whether two walls meet across this diagonal."""
        first, second = self.at(column + columns, row), self.at(column, row + rows)
        return bool(self._walls[first] and self._walls[second])

    def _can_climb(self, square: int) -> bool:
        """Aliens keep to the edge of a Stairwell, which is the whole of a small one."""
        if self.terrain[square] is not Terrain.STAIRWELL:
            return bool(self.walkable[square])
        return any(self.terrain[spot] is not Terrain.STAIRWELL for spot in self.around(square, 1))

    def _steps_from(self, square: int) -> list[int]:
        return [
            target
            if target != NOWHERE and self.walkable[target] and not self._is_railed(square, target)
            else NOWHERE
            for target in self.beside[square]
        ]

    def _is_railed(self, square: int, target: int) -> bool:
        """Whether a step would cut the corner at which a Stairwell meets a wall."""
        if not self._railed:
            return False
        first = self.terrain[self.at(target % self.width, square // self.width)]
        second = self.terrain[self.at(square % self.width, target // self.width)]
        return Terrain.WALL in (first, second) and Terrain.STAIRWELL in (first, second)

    def _add_ways_out_of_stairwell(self) -> None:
        """A89-24: an Alien deep in the Stairwell climbs towards the nearest rim."""
        inside = self.squares_of(Terrain.STAIRWELL)
        ring = [square for square in inside if max(self.steps[square]) != NOWHERE]
        while ring:
            inside = [square for square in inside if square not in ring]
            for square in inside:
                self.steps[square] = [
                    onward if onward in ring else NOWHERE for onward in self.beside[square]
                ]
            ring = [square for square in inside if max(self.steps[square]) != NOWHERE]

    def _ways_in(self) -> list[list[int]]:
        """For each square, those from which a piece can step to it."""
        ways_in: list[list[int]] = [[] for _ in self.steps]
        for square, targets in enumerate(self.steps):
            for target in targets:
                if target != NOWHERE:
                    ways_in[target].append(square)
        return ways_in

    def costs_to(self, target: i64) -> vec[i64]:
        """The Actions that it takes to reach `target` from each square."""
        if not len(self._costs[target]):
            self._costs[target] = self.costs_to_any([target])
        return self._costs[target]

    def cost(self, origin: i64, target: i64) -> i64:
        return self.costs_to(target)[origin]

    def costs_to_any(self, targets: list[int]) -> vec[i64]:
        return self._backwards.distances_from_any(targets)

    def costs_with_tolls(self, targets: list[int], tolls: dict[int, int]) -> vec[i64]:
        """As if each of some squares cost this much more to enter."""
        return self._backwards.distances_with_tolls(targets, tolls)

    def within(self, origin: int, actions: int) -> list[int]:
        """`origin` and the squares that `actions` reach from it, the nearest first."""
        key = origin * 8 + actions
        nearby = self._nearby.get(key)
        if nearby is None:
            found = [square for square in self.around(origin, actions) if self.walkable[square]]
            costs = sorted((int(self.cost(origin, square)), square) for square in found)
            reached = [square for cost, square in costs if 0 < cost <= actions]
            nearby = self._nearby[key] = [origin, *reached]
        return nearby

    def around(self, centre: int, radius: int) -> list[int]:
        """Every square within this range, whatever is in it."""
        column, row = centre % int(self.width), centre // int(self.width)
        offsets = list(range(-radius, radius + 1))
        squares = [self.at(column + right, row + down) for down in offsets for right in offsets]
        return [square for square in squares if square != NOWHERE]

    # Sight

    def sees(self, origin: i64, target: i64) -> bool:
        """A89-13: sight runs from centre to centre, and only obstacles block it."""
        pair = origin * self.size + target
        if self._sight[pair] == UNKNOWN:
            self._sight[pair] = CLEAR if self._clear_lines(origin, target) else BLOCKED
        return self._sight[pair] == CLEAR

    def sees_beside(self, origin: i64, target: i64) -> bool:
        """Whether any square that touches the target is in sight."""
        pair = origin * self.size + target
        if self._sight_beside[pair] == UNKNOWN:
            seen = any(self.sees(origin, square) for square in self.touching(target))
            self._sight_beside[pair] = CLEAR if seen else BLOCKED
        return self._sight_beside[pair] == CLEAR

    def touching(self, centre: int) -> list[int]:
        """The square and those next to it with no wall between, in reading order."""
        return [square for square in self.around(centre, 1) if self.touches(centre, square)]

    def touches(self, first: i64, second: i64) -> bool:
        """In the same square or the next, with no wall between."""
        return self.range(first, second) <= 1 and self.sees(first, second)

    def lines(self, origin: i64, target: i64) -> list[list[int]]:
        """For each clear line from the origin's centre or cover, the squares that it crosses."""
        pair = int(origin * self.size + target)
        if pair not in self._lines:
            self._lines[pair] = self._clear_lines(origin, target)
        return self._lines[pair]

    def _clear_lines(self, origin: i64, target: i64) -> list[list[int]]:
        if self._obstacles[target]:
            return []
        column, row = origin % self.width, origin // self.width
        starts = [(int(2 * column + 1), int(2 * row + 1))]
        for right, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            sharing = [
                self.at(column + right, row),
                self.at(column, row + down),
                self.at(column + right, row + down),
            ]
            if any(square != NOWHERE and self._obstacles[square] for square in sharing):
                starts.append((starts[0][0] + right, starts[0][1] + down))
        traced = [self._trace(origin, x, y, target) for x, y in starts]
        return [line for line in traced if line is not None]

    def _trace(self, origin: i64, x: i64, y: i64, target: i64) -> list[int] | None:
        """Follow a line from (x, y), in half squares, to the centre of `target`."""
        column, row = origin % self.width, origin // self.width
        across, down = 2 * (target % self.width) + 1 - x, 2 * (target // self.width) + 1 - y
        right: i64 = 1 if across > 0 else -1
        below: i64 = 1 if down > 0 else -1
        crossed: list[int] = []
        while self.at(column, row) != target:
            # How far along the line the next column and the next row begin, in a common unit
            to_column = (2 * column + 1 + right - x) * right * down * below
            to_row = (2 * row + 1 + below - y) * below * across * right
            if to_column == to_row and self._is_linked(column, row, right, below):
                return None
            column += right if to_column <= to_row else 0
            row += below if to_row <= to_column else 0
            square = self.at(column, row)
            if self._obstacles[square]:
                return None
            if square != target:
                crossed.append(square)
        return crossed
