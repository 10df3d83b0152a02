"""Steps, path costs and lines of sight on one map.

Whatever relates two squares is worked out when it is first needed, so that loading a map is quick.
Costs are kept by their origin and sight by its target, which in both is usually an Alien's square.
The Marines keep together, so a loop over them then reads little memory.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from xenogym.envs.aliens1989.model.components import DIRECTIONS, Terrain
from xenogym.envs.aliens1989.model.paths import WAYS, Paths, compact
from xenogym.envs.aliens1989.model.sight import NO_PIECES, Sight
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.drawing.squares import square_name

# What is known of a line of sight takes two bits, so those of a usual map fit the CPU's cache.
UNKNOWN: Final = 0
CLEAR: Final = 1
BLOCKED: Final = 2

LONGEST_MOVE: Final = 6  # in Actions, which is the most that the tables allow
HERE: Final = 1 << WAYS  # the bearing of a square from itself


@final
class Grid:
    """Square `row * width + column`. A closed Door is a wall.

    In the lair, Aliens have a grid of their own, on which they are `climbing` (A89-48).
    """

    def __init__(
        self, terrain: list[Terrain], width: i64, door_open: bool, climbing: bool = False
    ) -> None:
        size = len(terrain)
        self.terrain = terrain
        self.width = width
        self.size: i64 = size
        self.height: i64 = size // width
        # Looking these up is much quicker than dividing.
        self.columns = vec[i64]([square % width for square in range(size)])
        self.rows = vec[i64]([square // width for square in range(size)])
        walls = [Terrain.WALL] if door_open else [Terrain.WALL, Terrain.DOOR]
        self._obstacles = bytes([kind in walls or kind is Terrain.PILLAR for kind in terrain])
        self._sight = Sight(bytes([kind in walls for kind in terrain]), self._obstacles, width)
        self.entry = bytes([2 if kind is Terrain.FURNITURE else 1 for kind in terrain])  # A89-29
        self._bearings = _bearings(width)
        # With rows twice as long, each difference of two places stands for only one offset.
        self._places = vec[i64]([square + square // width * width for square in range(size)])
        self._no_offset: i64 = 2 * size + width
        self._ranges_by_offset = _ranges_by_offset(width, self.height)
        self._ranges = [b""] * size
        self._costs_to = vec[vec[i16]]([vec[i16]()] * size)
        self._costs_from = vec[vec[i16]]([vec[i16]()] * size)
        self._reaches = vec[vec[i16]]([vec[i16]()] * (size * (LONGEST_MOVE + 1)))
        self._shapes = vec[vec[i16]]([vec[i16]()] * (size * (LONGEST_MOVE + 1)))
        self._seen = vec[u8]([0] * (size * size // 4 + 1))
        self._touching: list[list[int] | None] = [None] * size
        self._lines: dict[int, list[list[int]]] = {}
        self.walkable = bytes([self._is_walkable(square, climbing) for square in range(size)])
        self.adjacent = [
            [self._neighbour(square, columns, rows) for columns, rows in DIRECTIONS]
            for square in range(size)
        ]
        """By direction, the square that a Marine can strike at, or NOWHERE."""
        self.beside = [self._room_beside(square) for square in range(size)]
        """By direction, the square that a piece can be pushed into, or NOWHERE."""
        railed = Terrain.ELEVATOR in terrain and not climbing
        self.steps = [self._steps_from(square, railed) for square in range(size)]
        """By direction, the square that a piece can step to, or NOWHERE."""
        self._add_ways_out_of_stairwell()
        self._flat_steps = vec[i16]([target for targets in self.steps for target in targets])
        self._paths = Paths(self._flat_steps, self.entry)

    def name(self, square: i64) -> str:
        return square_name((square % self.width, square // self.width))

    def squares_of(self, *kinds: Terrain) -> list[int]:
        return [square for square, kind in enumerate(self.terrain) if kind in kinds]

    def at(self, column: i64, row: i64) -> i64:
        if 0 <= column < self.width and 0 <= row < self.height:
            return row * self.width + column
        return NOWHERE

    def range(self, first: i64, second: i64) -> i64:
        """A89-12: diagonals count as one."""
        offset = self._places[first] - self._places[second] + self._no_offset
        return i64(self._ranges_by_offset[offset])

    def ranges_from(self, origin: i64) -> bytes:
        """The range to each square."""
        ranges = self._ranges[origin]
        return ranges if len(ranges) else self._measure_ranges(origin)

    def _measure_ranges(self, origin: i64) -> bytes:
        ranges = bytearray(self.size)
        for square in range(self.size):
            ranges[square] = self.range(origin, square)
        self._ranges[origin] = bytes(ranges)
        return self._ranges[origin]

    def bearing(self, origin: i64, square: i64) -> i64:
        """A bit for the direction in which a step from `origin` would reach a square beside it.

        It does not say that the step exists. On a very narrow map it may have a bit too many, for a
        step that would leave the map.
        """
        return self._bearings[square - origin + self.width + 1]

    def is_duct(self, square: i64) -> bool:
        kind = self.terrain[square]
        return kind is Terrain.DUCT or kind is Terrain.COMPASS

    # Movement

    def _is_walkable(self, square: i64, climbing: bool) -> bool:
        """Aliens keep to the edge of a Stairwell, which is the whole of a small one."""
        if self.terrain[square] is not Terrain.STAIRWELL:
            return not self._obstacles[square] and self.terrain[square] is not Terrain.BLAZE
        around = self.around(square, 1) if climbing else []
        return any(self.terrain[spot] is not Terrain.STAIRWELL for spot in around)

    def _neighbour(self, square: i64, columns: i64, rows: i64) -> i64:
        """A89-03: obstacles are closed, and so is a diagonal between two walls."""
        target = self.at(self.columns[square] + columns, self.rows[square] + rows)
        if target == NOWHERE or self._obstacles[target] or self._obstacles[square]:
            return NOWHERE
        if self.terrain[target] is Terrain.BLAZE:
            return NOWHERE
        if columns and rows and self._sight.is_linked(square, columns, rows):
            return NOWHERE
        return target

    def _room_beside(self, square: i64) -> list[int]:
        """A89-03: ducts are too tight for diagonal steps, which are the odd directions."""
        return [
            NOWHERE if direction % 2 and (self.is_duct(square) or self.is_duct(target)) else target
            for direction, target in enumerate(self.adjacent[square])
        ]

    def _steps_from(self, square: i64, railed: bool) -> list[int]:
        return [
            target
            if target != NOWHERE
            and self.walkable[target]
            and not (railed and self._cuts_a_rail(square, target))
            else NOWHERE
            for target in self.beside[square]
        ]

    def _cuts_a_rail(self, square: i64, target: i64) -> bool:
        """Whether a step would cut the corner at which a Stairwell meets a wall."""
        first = self.terrain[self.at(self.columns[target], self.rows[square])]
        second = self.terrain[self.at(self.columns[square], self.rows[target])]
        return Terrain.WALL in (first, second) and Terrain.STAIRWELL in (first, second)

    def _add_ways_out_of_stairwell(self) -> None:
        """A89-24: an Alien deep in the Stairwell climbs towards the nearest rim."""
        inside = self.squares_of(Terrain.STAIRWELL)
        while ring := {square for square in inside if max(self.steps[square]) != NOWHERE}:
            inside = [square for square in inside if square not in ring]
            for square in inside:
                self.steps[square] = [
                    onward if onward in ring else NOWHERE for onward in self.beside[square]
                ]

    def step(self, square: i64, direction: i64) -> i64:
        """One entry of `steps`."""
        return i64(self._flat_steps[square * WAYS + direction])

    def costs_to(self, target: i64) -> vec[i16]:
        """The Actions that it takes to reach `target` from each square."""
        if not len(self._costs_to[target]):
            self._costs_to[target] = compact(self.costs_to_any([target]))
        return self._costs_to[target]

    def cost(self, origin: i64, target: i64) -> i64:
        if not len(self._costs_from[origin]):
            self._find_costs_from(origin)
        return i64(self._costs_from[origin][target])

    def least_cost(self, origin: i64, targets: vec[i64]) -> i64:
        """That of the nearest of these squares, or FAR."""
        if not len(self._costs_from[origin]):
            self._find_costs_from(origin)
        least: i64 = FAR
        for target in targets:
            least = min(least, i64(self._costs_from[origin][target]))
        return least

    def _find_costs_from(self, origin: i64) -> None:
        self._costs_from[origin] = compact(self._paths.costs_from(origin))

    def costs_to_any(self, targets: list[int]) -> vec[i64]:
        return self._paths.costs_to_any(targets, vec[i64]())

    def costs_with_tolls(self, targets: list[int], tolls: dict[int, int]) -> vec[i64]:
        """As if each of some squares cost this much more to enter."""
        by_square = vec[i64]([0] * self.size)
        for square, toll in tolls.items():
            by_square[square] = toll
        return self._paths.costs_to_any(targets, by_square)

    def reach(self, origin: i64, actions: i64) -> vec[i16]:
        """`origin` and the squares that `actions` reach from it, the nearest first."""
        index = actions * self.size + origin
        if not len(self._reaches[index]):
            self._reaches[index] = self._paths.reach(origin, actions, self.walkable)
        return self._reaches[index]

    def within(self, origin: i64, actions: i64) -> list[int]:
        """The same as a list."""
        return [int(square) for square in self.reach(origin, actions)]

    def shape_of_reach(self, origin: i64, actions: i64) -> vec[i16]:
        """The same as rows of bits, in which `origin` is bit and row number LONGEST_MOVE."""
        index = actions * self.size + origin
        if not len(self._shapes[index]):
            shape = vec[i16]([0] * (2 * LONGEST_MOVE + 1))
            for square in self.within(origin, actions):
                column = self.columns[square] - self.columns[origin] + LONGEST_MOVE
                shape[self.rows[square] - self.rows[origin] + LONGEST_MOVE] |= i16(1 << column)
            self._shapes[index] = shape
        return self._shapes[index]

    def around(self, centre: i64, radius: i64) -> list[int]:
        """Every square within this range, whatever is in it."""
        column, row = self.columns[centre], self.rows[centre]
        return [
            down * self.width + right
            for down in range(max(row - radius, 0), min(row + radius + 1, self.height))
            for right in range(max(column - radius, 0), min(column + radius + 1, self.width))
        ]

    # Sight

    def sees(self, origin: i64, target: i64) -> bool:
        """A89-13: sight runs from centre to centre, and only obstacles block it."""
        line = target * self.size + origin
        seen = i64(self._seen[line >> 2]) >> 2 * (line & 3) & 3
        return self._look(origin, target) if seen == UNKNOWN else seen == CLEAR

    def _look(self, origin: i64, target: i64) -> bool:
        is_clear = self._sight.is_clear(origin, target, NO_PIECES)
        line = target * self.size + origin
        self._seen[line >> 2] |= u8(i64(CLEAR if is_clear else BLOCKED) << 2 * (line & 3))
        return is_clear

    def sees_past(self, origin: i64, target: i64, pieces: vec[i64]) -> bool:
        """Whether some line of sight crosses none of these squares."""
        return self._sight.is_clear(origin, target, pieces)

    def sees_beside(self, origin: i64, target: i64) -> bool:
        """Whether any square that touches the target is in sight."""
        return any(self.sees(origin, square) for square in self.touching(target))

    def touching(self, centre: i64) -> list[int]:
        """The square and those next to it with no wall between, in reading order."""
        squares = self._touching[centre]
        if squares is None:
            squares = [square for square in self.around(centre, 1) if self.sees(centre, square)]
            self._touching[centre] = squares
        return squares

    def touches(self, first: i64, second: i64) -> bool:
        """In the same square or the next, with no wall between."""
        return self.range(first, second) <= 1 and self.sees(first, second)

    def lines(self, origin: i64, target: i64) -> list[list[int]]:
        """For each clear line from the origin's centre or cover, the squares that it crosses."""
        pair = origin * self.size + target
        lines = self._lines.get(pair)
        if lines is None:
            lines = self._lines[pair] = self._sight.clear_lines(origin, target)
        return lines


def _ranges_by_offset(width: i64, height: i64) -> vec[u8]:
    """In reading order, from `height` rows up and `width` columns to the left."""
    ranges = vec[u8]([0] * (4 * width * height))
    for offset in range(len(ranges)):
        down, right = offset // (2 * width) - height, offset % (2 * width) - width
        ranges[offset] = u8(max(abs(down), abs(right)))
    return ranges


def _bearings(width: i64) -> vec[i64]:
    """By the difference between two squares, from that of a step to the north-west."""
    bearings = vec[i64]([0] * (2 * width + 3))
    bearings[width + 1] = HERE
    for direction, (columns, rows) in enumerate(DIRECTIONS):
        bearings[(rows + 1) * width + columns + 1] |= 1 << direction
    return bearings
