"""One map, ready for play."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.aliens1989.content.map_schema import DROP_SHIP, Map, without_blaze
from xenogym.envs.aliens1989.model.components import NOWHERE, Terrain
from xenogym.envs.aliens1989.model.grid import FAR, Grid
from xenogym.envs.aliens1989.model.lair_plan import LairPlan


@final
class Junction:
    """A compass square: the way on, the way back, and the wrong branches."""

    def __init__(self, grid: Grid, square: int, to_exit: vec[i64], to_door: vec[i64]) -> None:
        ways = [target for target in grid.steps[square] if target != NOWHERE]
        self.square = square
        self.right = min([(int(to_exit[way]), way) for way in ways] or [(0, square)])[1]
        self.back = min([(int(to_door[way]), way) for way in ways] or [(0, square)])[1]
        self.branches = [way for way in ways if way != self.back]
        self.dead_ends = {way: _dead_end(grid, square, way) for way in self.branches}


def _dead_end(grid: Grid, junction: int, way: int) -> int:
    """The farthest square of the branch that begins with `way`."""
    found = [junction, way]
    for square in found:
        if square != junction:
            onward = [one for one in grid.steps[square] if one != NOWHERE and grid.is_duct(one)]
            found.extend([one for one in onward if one not in found])
    return found[-1]


@final
class Site:
    def __init__(self, plan: Map, ablaze: bool) -> None:
        self.name: str = plan.title
        self.is_operations: bool = plan.kind == "operations"
        self.is_reactor: bool = plan.kind == "reactor"
        self.is_lair: bool = plan.kind == "lair"
        self.is_ship: bool = plan is DROP_SHIP
        terrain = plan.terrain if ablaze else without_blaze(plan.terrain)
        self.open = grid = Grid(terrain, plan.width, door_open=True)
        self.shut = Grid(terrain, plan.width, False) if self.is_operations else grid
        self.open_to_aliens = Grid(terrain, plan.width, True, True) if self.is_lair else grid
        self.lair = LairPlan(
            grid, plan.rooms, plan.squares(plan.stairwells), plan.squares(plan.cocoons)
        )
        self.sentry_guns: list[int] = plan.squares(plan.sentry_guns)
        self.starts: list[int] = plan.squares(plan.starts)
        self.drops: dict[str, list[int]] = {
            name: plan.squares(labels) for name, labels in sorted(plan.drops.items())
        }
        self.to_exit = grid.costs_to_any(grid.squares_of(Terrain.EXIT, Terrain.ELEVATOR))
        self._to_exit_if_shut = self.shut.costs_to_any(grid.squares_of(Terrain.EXIT))
        self.beside_stairwell = bytes(
            [
                any(one != NOWHERE and grid.terrain[one] is Terrain.STAIRWELL for one in beside)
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
        # What observations keep about the squares around each centre
        self.windows: dict[int, tuple[list[int], bytearray, bytearray]] = {}
        self.ambush_windows: dict[tuple[int, tuple[str, ...]], bytearray] = {}
        self.routes: dict[tuple[int, ...], vec[i64]] = {}  # kept by `goals`
        self.lair_odds: dict[tuple[float, ...], vec[float]] = {}

    def _odds_beside(self, squares: list[int]) -> vec[float]:
        """The chance that an Alien rolled among `squares` can attack each square at once."""
        odds = vec[float]([0.0] * self.open.size)
        for drop in squares:
            for square in self.shut.within(drop, 1):
                odds[square] += 1.0 / len(squares)
        return odds

    def is_past_door(self, square: int) -> bool:
        return self._to_exit_if_shut[square] < FAR

    def is_at_door(self, square: int) -> bool:
        """Next to the Door, on the corridor's side."""
        return self.to_door[square] == 1 and not self.is_past_door(square)

    def sees_past_door(self, origin: int, target: int) -> bool:
        """From beyond the Door, a square just this side of it."""
        return self.is_at_door(target) and self.open.sees(origin, target)

    def gold_entrance(self) -> int:
        """The Airlock square nearest to Burke's room."""
        grid = self.open
        room = grid.squares_of(Terrain.BURKES_ROOM)[0]
        return min([(int(grid.range(room, one)), one) for one in grid.squares_of(Terrain.AIRLOCK)])[
            1
        ]
