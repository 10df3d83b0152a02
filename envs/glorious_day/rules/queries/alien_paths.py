"""Where Aliens and blips go, and in what order (GD-31, GD-32, GD-34)."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR, Graph
from xenogym.envs.glorious_day.model.components import SQUARES
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.public import Public

NOTHING_BLOCKED: Final = bytearray(SQUARES)


def nearest_first(public: Public, figures: list[Figure]) -> list[Figure]:
    """GD-31: those nearest to a character move first. GD-34: ties go in reading order."""
    if len(figures) < 2:
        return figures
    ranked = sorted(
        [
            (public.steps_to_anyone(figure.square), figure.square, index)
            for index, figure in enumerate(figures)
        ]
    )
    return [figures[index] for _, _, index in ranked]


def within_reach(public: Public, square: int) -> list[Character]:
    """GD-32: an Alien can attack those beside it, but ignores any who are down."""
    return [
        character
        for character in public.characters
        if character.is_standing() and public.adjacent(square, character.square)
    ]


def route(public: Public, origin: int, quarry: int, speed: int) -> list[int]:
    """The squares towards the nearest character, or `quarry`.

    GD-32: a barricade counts as a wall, unless there is then no way at all.
    """
    grid, standing, barred = public.map.grid, public.standing(), public.mission.barricaded_doors
    prey = [character.square for character in standing if character.number == quarry]
    prey = prey or [character.square for character in standing]
    if barred and not public.variant.old.aliens_never_go_round_barricades:
        squares = _route_in(grid.graph_without(barred), public, origin, prey, speed)
        if squares:
            return squares
    return _route_in(grid.graph, public, origin, prey, speed)


def _route_in(graph: Graph, public: Public, origin: int, prey: list[int], speed: int) -> list[int]:
    """GD-32: it goes round other pieces if it can, and otherwise takes the direct way."""
    steps = graph.steps_until(prey, origin, public.occupants)
    if steps[origin] == FAR:
        steps = graph.steps_until(prey, origin, NOTHING_BLOCKED)
    squares: list[int] = []
    here = origin
    while len(squares) < speed and 0 < steps[here] < FAR:
        here = _step_down(graph, steps, here)
        squares.append(here)
    return squares


def _step_down(graph: Graph, steps: vec[i64], here: i64) -> int:
    for neighbour in graph.neighbours[here]:
        if steps[neighbour] < steps[here]:
            return neighbour
    return NOWHERE
