"""What a map of the lair must have."""

from xenogym.envs.aliens1989.model.components import Terrain
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.lair_plan import ELEVATOR_SQUARES, cars, shaft
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.files.settings import validation_error


def check_lair(
    grid: Grid,
    rooms: list[int],
    drops: dict[str, list[int]],
    stairwells: list[int],
    starts: list[int],
) -> None:
    """`grid` has the fire of the Rescue of Newt on it."""
    _check_elevator(grid)
    _check_stairwells(grid, stairwells)
    for name, squares in drops.items():
        if outside := [square for square in squares if rooms[square] != int(name)]:
            raise validation_error(
                f"{grid.name(outside[0])} is not in room {name}", ("drops", name)
            )
    ripley, newt, facehugger = starts
    if rooms[ripley] or not rooms[newt] or rooms[facehugger] != rooms[newt]:
        raise validation_error(
            "Ripley starts outside the rooms, and the other two in one room", ("starts",)
        )
    to_elevator = grid.costs_to_any(grid.squares_of(Terrain.ELEVATOR))
    for square in (ripley, newt):
        if to_elevator[square] == FAR:
            cause = f"the fire leaves no way from {grid.name(square)} to the Elevator"
            raise validation_error(cause, ("starts",))


def _check_elevator(grid: Grid) -> None:
    squares = grid.squares_of(Terrain.ELEVATOR)
    columns = {square % grid.width for square in squares}
    rows = {square // grid.width for square in squares}
    size = sorted([max(columns) - min(columns) + 1, max(rows) - min(rows) + 1])
    if len(squares) != ELEVATOR_SQUARES or size != [2, 4]:
        raise validation_error("the Elevator should be one block of 4 squares by 2", ("grid",))
    for car in cars(grid):
        if all(way == NOWHERE or way in squares for square in car for way in grid.steps[square]):
            raise validation_error("each half of the Elevator needs floor beside it", ("grid",))


def _check_stairwells(grid: Grid, stairwells: list[int]) -> None:
    for square in stairwells:
        if grid.terrain[square] is not Terrain.STAIRWELL:
            raise validation_error(f"{grid.name(square)} is not in a Stairwell", ("stairwells",))
        if not any(grid.walkable[spot] for spot in shaft(grid, square)):
            raise validation_error(
                f"the Stairwell at {grid.name(square)} has no floor beside it", ("stairwells",)
            )
