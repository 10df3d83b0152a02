"""A rough guess at how a seat stands, for shaping rewards."""

from typing import Final

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.escape.rules.knowledge import Knowledge

LONG_WAY: Final = 20.0


def potential(known: Knowledge) -> float:
    status, variant, public = known.status, known.variant, known.public
    if variant.arena:
        best_rival = max([int(rival.kills) for rival in public.statuses if rival is not status])
        return max(min(float(status.kills - best_rival) / float(variant.kills_to_win), 1.0), -1.0)
    if status.escaped:
        return 1.0
    if status.infected:
        return -0.5
    if not known.me.human:
        escaped = sum(player.escaped for player in public.statuses)
        killed = variant.humans - public.humans_aboard - escaped
        return float(killed - escaped) / float(2 * variant.humans)
    if not status.aboard:
        return -1.0
    if known.me.sector == NOWHERE:
        return -0.5
    return 0.5 - min(float(known.exits().steps[known.me.sector]) / LONG_WAY, 1.0)
