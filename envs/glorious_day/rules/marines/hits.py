"""What a hit does to Aliens."""

from mypy_extensions import i64

from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.pieces import Figure
from xenogym.envs.glorious_day.rules.position import Position


def hit(position: Position, alien: Figure, hits: i64) -> None:
    """GD-23: each hit takes a token off a swarm, or kills a lone Alien."""
    hits = min(hits, alien.size)
    alien.size -= hits
    position.public.kills += hits
    if alien.size:
        position.record(Event(EventKind.THINNED, square=alien.square, number=alien.size))
    else:
        position.record(Event(EventKind.KILLED, square=alien.square))
        position.public.remove_figure(alien)


def destroy_blip(position: Position, blip: Figure) -> None:
    """It goes back to the pool without being shown."""
    position.record(Event(EventKind.BLIP_KILLED, square=blip.square))
    position.secrets.pool.append(position.secrets.take_value(blip))
    position.public.remove_figure(blip)
