"""Where Aliens and blips go, and in what order (GD-31, GD-32, GD-34)."""

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.glorious_day.model.components import SQUARES
from xenogym.envs.glorious_day.model.routes import EMPTY_FLOOR
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.public import Public


def turn_order(public: Public, square: i64) -> i64:
    """GD-31: those nearest to a character move first. GD-34: ties go in reading order."""
    return public.steps_to_anyone(square) * SQUARES + square


def nearest_first(public: Public, figures: list[Figure]) -> list[Figure]:
    if len(figures) < 2:
        return figures
    count = len(figures)
    ranks = [turn_order(public, figures[index].square) * count + index for index in range(count)]
    ranks.sort()
    return [figures[rank % count] for rank in ranks]


def can_attack_from(public: Public, square: i64) -> bool:
    """Whether anybody is `within_reach`."""
    return any(public.adjacent(square, other) for other in public.standing_squares)


def within_reach(public: Public, square: i64) -> list[Character]:
    """GD-32: an Alien can attack those beside it, but ignores any who are down."""
    return [
        character
        for character in public.characters
        if character.is_standing() and public.adjacent(square, character.square)
    ]


def route(public: Public, origin: i64, quarry: i64, speed: i64) -> vec[i64]:
    """The squares towards the nearest character, or `quarry`.

    GD-32: it goes round other pieces if it can, and otherwise takes the direct way. A barricade
    counts as a wall, unless there is then no way at all.
    """
    finder, barricades = public.map.route_finder, public.mission.barricaded_doors
    prey = public.standing_squares
    if quarry != NOBODY and public.characters[quarry].is_standing():
        prey = vec[i64]([public.characters[quarry].square])
    if barricades and not public.variant.old.aliens_never_go_round_barricades:
        squares = finder.round_pieces(origin, prey, public.occupants, barricades, speed)
        if not len(squares):
            squares = finder.round_pieces(origin, prey, EMPTY_FLOOR, barricades, speed)
        if len(squares):
            return squares
    squares = finder.round_pieces(origin, prey, public.occupants, 0, speed)
    return squares if len(squares) else finder.direct(origin, prey, speed)
