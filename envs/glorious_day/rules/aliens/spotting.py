"""How the value of a blip becomes public."""

from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.pieces import SECRET
from xenogym.envs.glorious_day.rules.position import Position


def spot(position: Position) -> bool:
    """GD-40: a blip in anyone's sight becomes that many Aliens. Returns whether any did."""
    public, spotted = position.public, False
    for figure in public.figures:
        if figure.blip and public.is_watched(figure.square):
            figure.blip, figure.size = False, position.secrets.take_value(figure)
            position.secrets.pool.append(figure.size)
            position.record(Event(EventKind.SPOTTED, square=figure.square, number=figure.size))
            spotted = True
    return spotted


def peek(position: Position, count: int, origin: int) -> None:
    """Show everyone the values of the nearest unknown blips."""
    blips = [figure for figure in position.public.figures if figure.size == SECRET]
    steps = position.public.map.grid.steps_to(origin)
    ranked = sorted(
        [(int(steps[blip.square]), blip.square, index) for index, blip in enumerate(blips)]
    )
    for _, square, index in ranked[:count]:
        blips[index].size = position.secrets.take_value(blips[index])
        position.record(Event(EventKind.PEEKED, square=square, number=blips[index].size))
