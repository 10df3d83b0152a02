"""How Aliens and blips move (GD-31 to GD-34)."""

from librt.vecs import append, vec
from mypy_extensions import i64

from xenogym.envs.glorious_day.model.components import BREAKS_ON, NO_ONE, NOWHERE, SQUARES
from xenogym.envs.glorious_day.model.grid import FAR
from xenogym.envs.glorious_day.rules.barricades import toggle_door
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.position import Play
from xenogym.envs.glorious_day.rules.spotting import is_watched, sentries_fire, spot


def nearest_first(play: Play, figures: list[Figure]) -> list[Figure]:
    ranked = sorted(
        [(play.steps_to_anyone(one.square), one.square, place) for place, one in enumerate(figures)]
    )
    return [figures[place] for _, _, place in ranked]


def within_reach(play: Play, square: int) -> list[Character]:
    """GD-32: those who are down are no concern of the Aliens."""
    return [
        one for one in play.characters if one.is_standing() and play.adjacent(square, one.square)
    ]


def route(play: Play, origin: int, quarry: int, speed: int) -> list[int]:
    """The squares towards the nearest character, or `quarry`, as if no door were barricaded."""
    prey = [one.square for one in play.standing() if quarry in (NO_ONE, one.number)]
    prey = prey or [one.square for one in play.standing()]
    steps = _steps_to(play, prey, origin, around_figures=True)
    if steps[origin] == FAR:
        steps = _steps_to(play, prey, origin, around_figures=False)
    squares: list[int] = []
    here = origin
    while len(squares) < speed and 0 < steps[here] < FAR:
        here = _step_down(play, steps, here)
        squares.append(here)
    return squares


def _steps_to(play: Play, prey: list[int], origin: i64, around_figures: bool) -> vec[i64]:
    """Only as far out as `origin`."""
    neighbours, steps = play.site().grid.neighbours, vec[i64]([FAR] * SQUARES)
    queue = vec[i64](prey)
    for square in queue:
        steps[square] = 0
    place: i64 = 0
    while place < len(queue) and steps[origin] == FAR:
        square = queue[place]
        for other in neighbours[square]:
            if steps[other] == FAR and (
                other == origin or not around_figures or play.is_free(other)
            ):
                steps[other] = steps[square] + 1
                queue = append(queue, other)
        place += 1
    return steps


def _step_down(play: Play, steps: vec[i64], here: i64) -> int:
    for other in play.site().grid.neighbours[here]:
        if steps[other] < steps[here]:
            return other
    return NOWHERE


def move(play: Play, figure: Figure, speed: int, quarry: int = NO_ONE) -> bool:
    """Returns whether the figure's activation goes on: it lives, and no barricade stopped it."""
    origin, was_blip, goes_on = figure.square, figure.blip, True
    for square in [] if within_reach(play, origin) else route(play, origin, quarry, speed):
        goes_on = _break_through(play, figure, square)
        if not goes_on or not play.is_free(square):
            break
        play.shift(figure, square)
        if play.site().arcs[square] or (figure.blip and is_watched(play, square)):
            _tell_move(play, figure, origin, was_blip)
            origin = square
        sentries_fire(play, square)
        spot(play)
        was_blip = figure.blip
        goes_on = bool(play.hostile[square])
        if not goes_on or within_reach(play, square):
            break
    _tell_move(play, figure, origin, was_blip)
    return goes_on


def _tell_move(play: Play, figure: Figure, origin: int, blip: bool) -> None:
    if figure.square != origin:
        play.record(
            Event(Kind.BLIP_MOVED if blip else Kind.ALIEN_MOVED, NO_ONE, figure.square, origin)
        )


def _break_through(play: Play, figure: Figure, square: int) -> bool:
    """GD-33."""
    door = play.site().grid.door_between(figure.square, square)
    if not play.is_barricaded(door):
        return True
    roll = play.alien_die()
    play.record(Event(Kind.BATTERED, square=figure.square, roll=roll))
    if roll >= BREAKS_ON:
        toggle_door(play, door)
    return roll >= BREAKS_ON
