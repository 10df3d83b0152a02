"""One map, ready for play."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import Terrain
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.lair_plan import LairPlan
from xenogym.envs.aliens1989.model.start_area import beside_any, beyond_the_stairwell
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR


@final
class Junction:
    """A compass square: the way on, the way back, and the wrong branches."""

    def __init__(self, grid: Grid, square: i64, to_exit: vec[i64], to_door: vec[i64]) -> None:
        ways = [target for target in grid.steps[square] if target != NOWHERE]
        self.square = square
        self.right = min([(int(to_exit[way]), way) for way in ways] or [(0, square)])[1]
        self.back = min([(int(to_door[way]), way) for way in ways] or [(0, square)])[1]
        self.branches = [way for way in ways if way != self.back]
        self.dead_ends = {way: _dead_end(grid, square, way) for way in self.branches}


def _dead_end(grid: Grid, junction: i64, way: i64) -> i64:
    """The farthest square of the branch that begins with `way`."""
    found: list[int] = [junction, way]
    for square in found:
        if square != junction:
            onward = [
                neighbour
                for neighbour in grid.steps[square]
                if neighbour != NOWHERE and grid.is_duct(neighbour)
            ]
            found.extend([spot for spot in onward if spot not in found])
    return found[-1]


@final
class BattleMap:
    """A map with its grids, its lists of squares and the distances that the rules keep asking for.

    Args:
        name: Its title.
        kind: "reactor", "operations", "lair" or "ship".
        grid: Its squares as Marines walk them, with any Door open.
        lair: Its rooms, if it has any.
        starts: Where the Marines start, unless they choose otherwise.
        drops: Where Aliens appear, by the name of each list.
        sentry_guns: Where those stand, if the option is on.
    """

    def __init__(
        self,
        name: str,
        kind: str,
        grid: Grid,
        lair: LairPlan,
        starts: list[int],
        drops: dict[str, list[int]],
        sentry_guns: list[int],
    ) -> None:
        self.name = name
        self.is_operations = kind == "operations"
        self.is_reactor = kind == "reactor"
        self.is_lair = kind == "lair"
        self.is_ship = kind == "ship"
        terrain, width = grid.terrain, int(grid.width)
        self.open = grid
        self.shut = Grid(terrain, width, door_open=False) if self.is_operations else grid
        self.open_to_aliens = Grid(terrain, width, True, climbing=True) if self.is_lair else grid
        self.lair = lair
        self.starts = starts
        self.drops = drops
        self.rows = [drops[name] for name in sorted(drops)] if kind == "reactor" else []
        """The Reactor Room's lists of drops, from row 1 on."""
        self.sentry_guns = sentry_guns
        self.to_exit = grid.costs_to_any(grid.squares_of(Terrain.EXIT, Terrain.ELEVATOR))
        self._to_exit_if_shut = self.shut.costs_to_any(grid.squares_of(Terrain.EXIT))
        self.beside_stairwell = bytes(
            [
                any(
                    square != NOWHERE and grid.terrain[square] is Terrain.STAIRWELL
                    for square in beside
                )
                for beside in grid.beside
            ]
        )
        self.door = max(grid.squares_of(Terrain.DOOR) or [NOWHERE])
        self.to_door = grid.costs_to_any(grid.squares_of(Terrain.DOOR))
        self.to_ducts = grid.costs_to_any(grid.squares_of(Terrain.DUCT))
        self.junctions = {
            square: Junction(grid, square, self.to_exit, self.to_door)
            for square in grid.squares_of(Terrain.COMPASS)
        }
        self.drop_odds = {name: self._odds_beside(squares) for name, squares in self.drops.items()}
        self.start_area = self._start_area()
        self.unlisted_starts = [square for square in self.start_area if square not in starts]

    def _start_area(self) -> list[int]:
        """Every square that the Marines may choose to start on, in reading order."""
        grid = self.open
        if self.is_operations:
            squares = beside_any(grid, self.drops["red"])
        else:
            squares = beyond_the_stairwell(grid, self.starts) if self.is_reactor else []
        floor = set(grid.squares_of(Terrain.FLOOR, Terrain.FURNITURE)) & set(squares)
        return sorted({*self.starts, *[spot for spot in floor if self.to_exit[spot] < FAR]})

    def _odds_beside(self, squares: list[int]) -> vec[float]:
        """The chance that an Alien rolled among `squares` can attack each square at once."""
        odds = vec[float]([0.0] * self.open.size)
        for drop in squares:
            for square in self.shut.within(drop, 1):
                odds[square] += 1.0 / float(len(squares))
        return odds

    def is_past_door(self, square: i64) -> bool:
        return self._to_exit_if_shut[square] < FAR

    def is_at_door(self, square: i64) -> bool:
        """Next to the Door, on the corridor's side."""
        return self.to_door[square] == 1 and not self.is_past_door(square)

    def sees_past_door(self, origin: i64, target: i64) -> bool:
        """From beyond the Door, a square just this side of it."""
        return self.is_at_door(target) and self.open.sees(origin, target)

    def gold_entrance(self) -> i64:
        """The Airlock square nearest to Burke's room."""
        grid = self.open
        room = grid.squares_of(Terrain.BURKES_ROOM)[0]
        airlock = grid.squares_of(Terrain.AIRLOCK)
        return min([(int(grid.range(room, square)), square) for square in airlock])[1]
