"""How the value of a blip becomes public."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.pieces import SECRET, Figure
from xenogym.envs.glorious_day.rules.position import Position


def spot(position: Position) -> bool:
    """GD-40: a blip in anyone's sight becomes that many Aliens. Returns whether any did."""
    public, spotted = position.public, False
    for figure in public.figures:
        if figure.blip and public.is_watched(figure.square):
            _show(position, figure)
            spotted = True
    return spotted


def _turn_over(position: Position, blip: Figure) -> i64:
    if position.rng.hosted and blip.size == SECRET and position.variant.hive_seat == NOBODY:
        position.secrets.settle_value(blip, position.rng)
    return position.secrets.take_value(blip)


def _show(position: Position, blip: Figure) -> None:
    blip.blip, blip.size = False, _turn_over(position, blip)
    position.secrets.pool.append(blip.size)
    position.record(Event(EventKind.SPOTTED, square=blip.square, number=blip.size))


def peek(position: Position, count: i64, origin: i64) -> None:
    """Show everyone the values of the nearest unknown blips."""
    blips = [figure for figure in position.public.figures if figure.size == SECRET]
    grid = position.public.grid
    ranked = sorted(
        [(grid.steps(blip.square, origin), blip.square, index) for index, blip in enumerate(blips)]
    )
    for _, square, index in ranked[:count]:
        blips[index].size = _turn_over(position, blips[index])
        position.record(Event(EventKind.PEEKED, square=square, number=blips[index].size))
