"""Where the squad is making for, from what everyone knows."""

from functools import lru_cache
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.aliens1989.model.battle_map import BattleMap
from xenogym.envs.aliens1989.model.components import NEVER, Mission
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.lair_plan import ROOMS
from xenogym.envs.aliens1989.rules.expansion_state import GONE_UP
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.core.engine.sentinels import NOWHERE

ROOM_TOLL: Final = 2  # in steps, for each square of a room that nobody has entered
QUEENS_TOLL: Final = 12
STAND_OFF: Final = (3, 7)  # the ranges from which to fire on the Queen
PACE: Final = 1.3  # the steps that a squad makes in a turn of fighting
SPARE_TURNS: Final = 6
MOST_CACHED: Final = 500


def is_homeward(known: Knowledge) -> bool:
    """Whether the squad has done what it came to the lair for, or has no time left to."""
    if known.public.mission() is Mission.HUNT:
        return known.public.story.queen_dead or _is_out_of_time(known)
    return not _captive_squares(known) or _is_out_of_time(known)


def _is_out_of_time(known: Knowledge) -> bool:
    """Only in the complete movie is there anything to gain by giving up."""
    lair = known.public.lair
    if not known.variant.branching or lair.countdown == NEVER:
        return False
    deepest = _captive_squares(known) + [visit.doorstep for visit in lair.visits]
    steps = max([int(known.map.to_exit[square]) for square in deepest] or [0])
    return lair.countdown <= int(float(steps) / PACE) + SPARE_TURNS


def _captive_squares(known: Knowledge) -> list[int]:
    """Ripley stays by Newt until she is up, since the Facehugger comes first."""
    waits = known.public.mission() is Mission.RESCUE
    return [
        square
        for number, square in known.public.lair.cocoons
        if known.marines[number].cocooned and (waits or not known.marines[number].cut_loose)
    ]


def steps_to_goal(known: Knowledge) -> vec[i64]:
    """From each square. In the lair, rooms count for more than their steps."""
    battle_map = known.map
    if not battle_map.is_lair:
        return battle_map.to_exit
    homeward = is_homeward(known)
    targets = _way_out(known) if homeward else _quarry(known)
    tolls = _room_tolls(known, wary=homeward or known.public.mission() is not Mission.HUNT)
    return _route(battle_map, tuple(targets), tuple(tolls))


@lru_cache(MOST_CACHED)
def _route(battle_map: BattleMap, targets: tuple[int, ...], tolls: tuple[int, ...]) -> vec[i64]:
    by_square = {square: tolls[room] for square, room in enumerate(battle_map.lair.room_at) if room}
    return battle_map.open.costs_with_tolls(list(targets), by_square)


def _room_tolls(known: Knowledge, wary: bool) -> list[int]:
    """By the number of the room."""
    public = known.public
    tolls = [ROOM_TOLL * int(wary)] * (ROOMS + 1)
    for visit in public.lair.visits:
        tolls[visit.room] = 0
    court = public.lair.queens_room
    if court is not None and wary and not public.story.queen_dead:
        tolls[court.room] = QUEENS_TOLL
    return tolls


def _way_out(known: Knowledge) -> list[int]:
    """The back of the Elevator, which leaves room at the front. A car that is there comes first."""
    plan, due = known.map.lair, known.public.lair.cars
    cars = [car for car in range(len(due)) if due[car] != GONE_UP]
    if sum(known.is_on_his_feet(marine) for marine in known.marines) <= len(plan.elevator):
        cars = [car for car in cars if due[car] <= known.public.turn] or cars
    back = plan.elevator[len(plan.elevator) // 2 :]
    return [square for car in cars for square in plan.cars[car] if square in back] or plan.elevator


def _quarry(known: Knowledge) -> list[int]:
    if known.public.mission() is not Mission.HUNT:
        return _captive_squares(known)
    queen = known.queens_square
    return _next_room(known) if queen == NOWHERE else _firing_posts(known.grid, queen)


@lru_cache(MOST_CACHED)
def _firing_posts(grid: Grid, queen: i64) -> list[int]:
    nearest, farthest = STAND_OFF
    in_range = [square for square in grid.around(queen, farthest) if grid.walkable[square]]
    posts = [
        square
        for square in in_range
        if grid.range(square, queen) >= nearest and grid.sees(square, queen)
    ]
    return posts or in_range


def _next_room(known: Knowledge) -> list[int]:
    """Stay by the last room until its card is seen, and then make for the nearest new one."""
    battle_map, visits = known.map, known.public.lair.visits
    if visits and visits[-1].turn == known.public.turn:
        return [visits[-1].doorstep]
    entered = [str(visit.room) for visit in visits]
    costs = battle_map.open.costs_to(visits[-1].doorstep if visits else battle_map.lair.elevator[0])
    rooms = [
        (min([int(costs[square]) for square in squares]), name)
        for name, squares in battle_map.drops.items()
        if name not in entered
    ]
    return battle_map.drops[min(rooms)[1]] if rooms else battle_map.lair.elevator
