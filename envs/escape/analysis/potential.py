"""A rough guess at how a seat stands, for shaping rewards."""

from typing import Final

from xenogym.envs.escape.model.zone import NOWHERE
from xenogym.envs.escape.rules.knowledge import Knowledge

LONG_WAY: Final = 20.0


def potential(known: Knowledge) -> float:
    status, rules, public = known.status, known.rules, known.public
    if rules.arena:
        best_rival = max([int(one.kills) for one in public.statuses if one is not status])
        return max(min(float(status.kills - best_rival) / float(rules.kills_to_win), 1.0), -1.0)
    if status.escaped:
        return 1.0
    if status.infected:
        return -0.5
    if not known.me.human:
        escaped = sum(one.escaped for one in public.statuses)
        killed = rules.humans - public.humans_aboard - escaped
        return float(killed - escaped) / float(2 * rules.humans)
    if not status.aboard:
        return -1.0
    if known.me.sector == NOWHERE:
        return -0.5
    return 0.5 - min(float(known.exits().steps[known.me.sector]) / LONG_WAY, 1.0)
