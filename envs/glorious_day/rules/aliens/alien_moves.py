"""How Aliens and blips move along their route."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.glorious_day.model.components import BREAKS_ON
from xenogym.envs.glorious_day.rules.aliens.sentries import sentries_fire
from xenogym.envs.glorious_day.rules.aliens.spotting import spot
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.marines.barricades import toggle_door
from xenogym.envs.glorious_day.rules.pieces import Figure
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.queries.alien_paths import can_attack_from, route


def move(position: Position, figure: Figure, speed: i64, quarry: i64 = NOBODY) -> bool:
    """Returns whether the figure's activation goes on: it lives, and no barricade stopped it."""
    public = position.public
    may_meet = public.steps_to_anyone(figure.square) <= speed + 1
    if may_meet and can_attack_from(public, figure.square):
        return True
    origin, was_blip, goes_on = figure.square, figure.blip, True
    grid, has_guns = public.grid, len(public.mission.guns) > 0
    for square in route(public, origin, quarry, speed):
        goes_on = _break_through(position, figure, square)
        if not goes_on or not public.is_free(square):
            break
        public.shift(figure, square)
        in_an_arc = has_guns and public.mission.arcs[square] != 0
        is_seen = figure.blip and public.is_watched(square)
        if in_an_arc or is_seen:
            # The log tells of the move so far before it tells what that sets off.
            _record_move(position, figure, origin, was_blip)
            origin = square
        if in_an_arc:
            sentries_fire(position, square)
            if not public.is_hostile(square):
                return False
        # Figures block no line, so this one alone can have come into sight, unless it opens a door.
        if is_seen or grid.doors_at(square):
            spot(position)
        was_blip = figure.blip
        if may_meet and can_attack_from(public, square):
            break
    _record_move(position, figure, origin, was_blip)
    return goes_on


def _record_move(position: Position, figure: Figure, origin: i64, as_blip: bool) -> None:
    if figure.square != origin:
        kind = EventKind.BLIP_MOVED if as_blip else EventKind.ALIEN_MOVED
        position.record(Event(kind, origin=origin, square=figure.square))


def _break_through(position: Position, figure: Figure, square: i64) -> bool:
    """GD-33: a barricaded door breaks on a d6 of 4 or more. Returns whether the way is clear."""
    if not position.public.is_barred(figure.square, square):
        return True
    roll = position.alien_die("door", figure.square)
    position.record(Event(EventKind.BATTERED, square=figure.square, roll=roll))
    if roll >= BREAKS_ON:
        toggle_door(position, position.public.grid.door_between(figure.square, square))
    return roll >= BREAKS_ON
