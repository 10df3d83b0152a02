"""One mission laid out on its boards."""

import itertools
from collections.abc import Mapping
from functools import lru_cache

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.files.settings import SettingError
from xenogym.envs.glorious_day.content.joined_boards import JoinedBoards, Pair
from xenogym.envs.glorious_day.content.map_schemas import BoardSide, MissionCard
from xenogym.envs.glorious_day.model.components import (
    CRATES,
    MISSION_BLIPS,
    MOST_SENTRIES,
    NAMES,
    Goal,
)
from xenogym.envs.glorious_day.model.grid import Grid, name_of
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.model.paths import PathFinder
from xenogym.envs.glorious_day.model.routes import RouteFinder
from xenogym.envs.glorious_day.model.sight import Sight


def build_map(name: str, card: MissionCard, sides: Mapping[str, BoardSide]) -> MissionMap:
    """Raises SettingError, at a key of the card, if it does not fit these boards."""
    boards = JoinedBoards(card, sides)
    grid, sight, path_finder = _floor(boards.symbols(), boards.walls(), boards.doors())
    _check_reachable(grid, card)
    goal, start, spawns = Goal(name.rstrip("_1234")), card.squares("start"), card.squares("spawns")
    steps, way_out = grid.graph.distances_from(start[0]), next(iter(card.squares("exit")), NOWHERE)

    def sites(key: str) -> list[list[int]]:
        return [[site for site in found if steps[site] < FAR] for found in boards.sites(key)]

    tunnels = list(itertools.chain(*sites("tunnels")))
    guns = sorted(boards.guns(), key=lambda gun: steps[gun[0]]) if card.sentries else []
    sentries = [square for square, _ in guns[:MOST_SENTRIES]]
    facings = [facing for _, facing in guns[:MOST_SENTRIES]]
    return MissionMap(
        title=name.replace("_", " ").title(),
        goal=goal,
        grid=grid,
        sight=sight,
        path_finder=path_finder,
        route_finder=RouteFinder(grid),
        start=start,
        exit=way_out,
        exit_opens=card.exit_opens,
        by_the_exit=[NAMES.index(character) for character in card.by_the_exit],
        rounds=card.rounds,
        start_area=_area(start + grid.nearest_first(start[0]), way_out),
        exit_area=[] if way_out == NOWHERE else _area(grid.nearest_first(way_out), way_out),
        computer=next(iter(card.squares("computer")), NOWHERE),
        mission_blips=tuple(_mission_blips(goal, card, sites("mission_blips"))),
        crates=tuple(_shared(sites("crates"), CRATES))
        if goal in (Goal.RESUPPLY, Goal.HUNT)
        else (),
        sentries=sentries,
        facings=facings,
        arcs=sight.arcs(sentries, facings),
        spawns=tuple(spawns),
        tunnel_sites=tunnels,
        blip_sites=list(dict.fromkeys(itertools.chain(spawns, *sites("spawns"), tunnels))),
        blips=card.blips,
        facehuggers=card.facehuggers,
        tracker=tuple(card.tracker),
        first_draw=card.first_draw,
    )


@lru_cache(maxsize=16)
def _floor(
    symbols: str, walls: frozenset[Pair], doors: tuple[Pair, ...]
) -> tuple[Grid, Sight, PathFinder]:
    """Variants share these, since lines of sight and paths take a while to work out."""
    grid = Grid(symbols, set(walls), list(doors))
    return grid, Sight(grid), PathFinder(grid)


def _area(squares: list[int], way_out: int) -> list[int]:
    return [square for square in dict.fromkeys(squares) if square != way_out]


def _check_reachable(grid: Grid, card: MissionCard) -> None:
    start = card.squares("start")[0]
    for key in ("start", "exit", "spawns", "mission_blips", "computer"):
        for square in card.squares(key):
            if not grid.is_floor(square):
                raise SettingError((key,), f"{name_of(square)} is not floor on these boards")
            if grid.steps(square, start) == FAR:
                raise SettingError((key,), f"there is no way from the start to {name_of(square)}")
    if len(grid.nearest_first(start)) < 3 * len(NAMES):
        raise SettingError(("start",), "there is too little floor around it")


def _mission_blips(goal: Goal, card: MissionCard, sites: list[list[int]]) -> list[int]:
    if goal not in (Goal.NEWT, Goal.RESCUE):
        return []
    squares = card.squares("mission_blips") or _shared(sites, MISSION_BLIPS)
    if not squares:
        raise SettingError(("mission_blips",), "this mission needs at least one")
    return squares


def _shared(by_board: list[list[int]], count: int) -> list[int]:
    """Take sites from each board in turn."""
    in_turn = itertools.chain(*itertools.zip_longest(*by_board))
    return [square for square in in_turn if square is not None][:count]
