"""The board as it was at each event of the log, which records only where a move ended."""

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.glorious_day.model.components import (
    ALIEN_SPEED,
    MOST_SPEED,
    SENTRY_NOTCHES,
    SIDE,
    SPEED,
    Status,
)
from xenogym.envs.glorious_day.model.grid import take_step
from xenogym.envs.glorious_day.model.paths import end_of, steps_of
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.mission_state import MissionState
from xenogym.envs.glorious_day.rules.pieces import Character, Figure, replaced
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.alien_paths import route
from xenogym.envs.glorious_day.rules.queries.marine_paths import find_paths


def squares_of(origin: int, path: int) -> list[int]:
    """Every square of a character's path, from its origin on."""
    squares, steps = [origin], steps_of(path)
    while steps:
        square, steps = take_step(squares[-1], steps)
        squares.append(square)
    return squares


class Retracing:
    """Keeps a board of its own in step with the log, so that the rules can find each way again."""

    def __init__(self, variant: Variant) -> None:
        self.public = Public(variant)
        self._figures: dict[int, Figure] = {}  # by their squares
        for seat, number in enumerate(variant.heroes):
            self.public.characters[number].seat = seat

    def begin_mission(self, index: int) -> None:
        public = self.public
        public.mission, public.figures, self._figures = MissionState(index), [], {}
        public.recount()
        public.mission.guns = tuple(public.map.sentries)
        public.mission.facings, public.mission.arcs = tuple(public.map.facings), public.map.arcs
        public.mission.ammunition = SENTRY_NOTCHES if public.map.sentries else 0

    def place_gun(self, gun: int, square: int, facing: int) -> None:
        mission = self.public.mission
        mission.guns = replaced(mission.guns, gun, square)
        mission.facings = replaced(mission.facings, gun, facing)
        mission.arcs = self.public.map.sight.arcs(list(mission.guns), list(mission.facings))

    def toggle_door(self, first: int, second: int) -> None:
        self.public.mission.barricaded_doors ^= 1 << self.public.grid.door_between(first, second)

    # Characters

    def place(self, character: Character, square: int, status: Status = Status.STANDING) -> None:
        self.public.set_status(character, status)
        self.public.put(character, square)

    def lift(self, character: Character, status: Status) -> None:
        self.place(character, NOWHERE, status)

    def walk(self, character: Character, end: int) -> list[int]:
        """Move a character, and return the squares of its way."""
        public, origin = self.public, character.square
        speeds = (stat(public.variant, character, SPEED) or MOST_SPEED, MOST_SPEED)
        paths = (path for speed in speeds for path in find_paths(public, origin, speed))
        path = next((path for path in paths if end_of(path) == end), None)
        public.put(character, end)
        return self._shortest(origin, end) if path is None else squares_of(origin, path)

    def _shortest(self, origin: int, end: int) -> list[int]:
        return [origin, *self.public.map.route_finder.direct(origin, vec[i64]([end]), SIDE)]

    # Aliens and blips

    def has_figure(self, square: int) -> bool:
        return square in self._figures

    def figure(self, square: int) -> Figure:
        """The figure on this square. If there is none yet, a lone Alien is put there."""
        if square not in self._figures:
            self._figures[square] = self.public.add_figure(square, 1)
        return self._figures[square]

    def remove(self, square: int) -> None:
        self.public.remove_figure(self.figure(square))
        del self._figures[square]

    def run(self, origin: int, end: int, quarry: int) -> list[int]:
        """Move a figure, and return the squares of its way."""
        figure, squares = self.figure(origin), None
        for prey in dict.fromkeys((quarry, NOBODY)):
            way = list(route(self.public, origin, prey, ALIEN_SPEED))
            if end in way:
                squares = [origin, *way[: way.index(end) + 1]]
                break
        self.public.shift(figure, end)
        self._figures[end] = self._figures.pop(origin)
        return squares or self._shortest(origin, end)

    def captor(self, square: int) -> int:
        """Where the swarm stands that carries off whoever is down on this square (GD-30)."""
        public = self.public
        sign = 1 if public.variant.old.smallest_swarm_captures else -1
        beside = [one for one in public.figures if public.adjacent(square, one.square)]
        ranked = [(sign * one.size, one.square) for one in beside if not one.blip]
        return min(ranked)[1] if ranked else NOWHERE
