"""The sentry guns."""

from mypy_extensions import i64

from xenogym.envs.glorious_day.model.components import SENTRY_KILLS_ON
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.losses import lose
from xenogym.envs.glorious_day.rules.marines.hits import destroy_blip, hit
from xenogym.envs.glorious_day.rules.position import Position


def sentries_fire(position: Position, square: i64) -> None:
    """GD-45: each gun that sees it fires at whatever has just stepped onto this square."""
    public, mission = position.public, position.public.mission
    if not public.is_covered(square):
        return
    for index, gun in enumerate(mission.guns):
        is_aimed = mission.arcs[square] >> index & 1 == 1 and public.sees(gun, square)
        if is_aimed and mission.ammunition and not public.is_free(square):
            mission.ammunition -= 1
            roll = min(position.marine_die("sentry", square), position.marine_die("sentry", square))
            position.record(Event(EventKind.SENTRY, square=square, roll=roll))
            if roll <= SENTRY_KILLS_ON:
                _kill_everything(position, square)


def _kill_everything(position: Position, square: i64) -> None:
    for character in position.public.on_board():
        if character.square == square:
            lose(position, character, EventKind.SHOT)
    for figure in position.public.figures.copy():
        if figure.square != square:
            continue
        if figure.blip:
            destroy_blip(position, figure)
        else:
            hit(position, figure, figure.size)
