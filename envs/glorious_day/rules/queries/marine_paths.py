"""Where a character can move (GD-21, GD-48)."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.glorious_day.model.components import SPEED, Prompt
from xenogym.envs.glorious_day.model.grid import distance
from xenogym.envs.glorious_day.model.paths import NO_ARCS, end_of
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.public import Public

NO_PATHS: Final = vec[i64]()


def steps_allowed(public: Public) -> i64:
    """How far the actor could now move."""
    turn = public.turn
    if turn.prompt is Prompt.MOVE_ON:
        return turn.steps_left
    return (
        stat(public.variant, public.actor(), SPEED) if turn.actions or turn.free_moves else i64(0)
    )


def in_contact(public: Public, square: i64) -> bool:
    """Whether an Alien or a blip is adjacent, which ends a move."""
    return any(public.adjacent(square, figure.square) for figure in public.figures)


def find_paths(public: Public, origin: i64, speed: i64) -> vec[i64]:
    """To each square where a move can end, in the order of their actions."""
    # Nobody may wait on an exit that is shut, since it could then be blocked when it opens.
    shut = NOWHERE if public.exit_is_open() else public.map.exit
    paths, occupants = _paths_through_friends(public, origin, speed)[:], public.occupants
    count: i64 = 0
    for path in paths:
        if not occupants[end_of(path)] and end_of(path) != shut:
            paths[count] = path
            count += 1
    return paths[:count]


def _paths_through_friends(public: Public, origin: i64, speed: i64) -> vec[i64]:
    finder, mission = public.map.path_finder, public.mission
    grid, hostile = public.grid, vec[i64]()
    for figure in public.figures:
        if distance(origin, figure.square) <= speed and grid.steps(figure.square, origin) <= speed:
            hostile = append(hostile, figure.square)
    if not len(hostile):
        paths = finder.unhindered(origin, speed)
        if not (mission.barricaded_doors or mission.ammunition) or not _is_hindered(public, paths):
            return paths
    arcs = mission.arcs if mission.ammunition else NO_ARCS
    return finder.search(origin, speed, hostile, mission.barricaded_doors, arcs)


def _is_hindered(public: Public, paths: vec[i64]) -> bool:
    """Whether any of these paths ends by a barricade, or where a sentry gun faces."""
    grid, barricades = public.grid, public.mission.barricaded_doors
    for path in paths:
        if grid.doors_at(end_of(path)) & barricades or public.is_covered(end_of(path)):
            return True
    return False
