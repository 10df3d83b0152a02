"""Where a character can move (GD-21, GD-48)."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.glorious_day.model.components import SPEED, SQUARES, Prompt
from xenogym.envs.glorious_day.model.grid import distance
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.public import Public

UNREACHED: Final = 99


@final
@mypyc_attr(acyclic=True)
class Path:
    def __init__(self, square: i64, covered: i64, before: Path | None) -> None:
        self.square = square
        self.covered = covered  # how many of its squares a sentry gun faces
        self.before = before

    def squares(self) -> list[int]:
        return [] if self.before is None else [*self.before.squares(), self.square]


def steps_allowed(public: Public) -> int:
    """How far the actor could now move."""
    turn = public.turn
    if turn.prompt is Prompt.MOVE_ON:
        return turn.steps_left
    return stat(public.variant, public.actor(), SPEED) if turn.actions or turn.free_moves else 0


def in_contact(public: Public, square: i64) -> bool:
    """Whether an Alien or a blip is adjacent, which ends a move."""
    for neighbour in public.map.grid.graph.neighbours[square]:
        if public.is_hostile(neighbour) and not public.is_barred(square, neighbour):
            return True
    return False


def find_paths(public: Public, origin: int, speed: int) -> dict[int, Path]:
    """To each square where a move can end: the way past fewest sentries, and then the shortest."""
    neighbours, arcs = public.map.grid.graph.neighbours, public.mission.arcs
    loaded = public.mission.ammunition > 0
    aliens_near = any(distance(origin, figure.square) <= speed for figure in public.figures)
    least_covered = vec[i64]([UNREACHED] * SQUARES)
    least_covered[origin] = 0
    found: dict[int, Path] = {}
    frontier = [Path(origin, 0, None)]
    for step in range(1, speed + 1):
        reached: list[Path] = []
        for path in frontier:
            for square in neighbours[path.square]:
                covered = path.covered + i64(loaded and arcs[square] != 0)
                if covered < least_covered[square] and _may_enter(public, path.square, square):
                    least_covered[square] = covered
                    onward = Path(square, covered, path)
                    if public.is_free(square):
                        found[square] = onward
                    if step < speed and not (aliens_near and in_contact(public, square)):
                        reached.append(onward)
        frontier = reached
    if not public.exit_is_open():
        found.pop(public.map.exit, None)  # Otherwise it could be blocked when it opens.
    return found


def _may_enter(public: Public, origin: i64, square: i64) -> bool:
    return not public.is_hostile(square) and not public.is_barred(origin, square)
