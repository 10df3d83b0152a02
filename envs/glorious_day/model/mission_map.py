"""Where everything is in one mission, and its numbers."""

from dataclasses import dataclass
from typing import final

from xenogym.envs.glorious_day.model.components import Goal
from xenogym.envs.glorious_day.model.grid import Grid
from xenogym.envs.glorious_day.model.paths import PathFinder
from xenogym.envs.glorious_day.model.routes import RouteFinder
from xenogym.envs.glorious_day.model.sight import Sight


@final
@dataclass(frozen=True, eq=False)
class MissionMap:
    """A mission card, laid out on its boards. Games share its tuples until they change them."""

    title: str
    goal: Goal
    grid: Grid
    sight: Sight
    path_finder: PathFinder
    route_finder: RouteFinder

    start: list[int]
    exit: int  # NOWHERE in a bug hunt
    exit_opens: int  # a round
    by_the_exit: list[int]  # the characters who begin there
    rounds: int
    # Every square but the exit, in the order in which a start area grows from the start or the exit
    start_area: list[int]
    exit_area: list[int]

    computer: int
    mission_blips: tuple[int, ...]
    crates: tuple[int, ...]
    sentries: list[int]  # where the guns stand unless the players move them
    facings: list[int]  # the direction of each sentry gun
    arcs: bytes  # for each square, a bit for each sentry gun that faces it

    spawns: tuple[int, ...]
    tunnel_sites: list[int]
    blip_sites: list[int]  # where the starting blips go, in order
    blips: int
    facehuggers: bool
    tracker: tuple[int, ...]  # how many cards of each threat level
    first_draw: int  # the round in which the tracker starts
