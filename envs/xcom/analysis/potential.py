"""A rough guess at how a seat stands, from public facts, for shaping and shallow searches."""

import math
from typing import Final

from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.model.components import ANY_SOLDIER, CONTINENTS, INTERCEPTOR, POOL
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public

ALARM: Final = [0.0, 0.04, 0.09, 0.16, 0.26, 0.4, 0.58, 0.8]  # by panic


def potential(known: Knowledge) -> float:
    """From -1 to 1. The invader's is the opposite of XCOM's."""
    guess = _for_xcom(known.public)
    return -guess if known.is_invader else guess


def _for_xcom(public: Public) -> float:
    score = 0.16 * float(min(public.round + public.completed, public.variant.level.unlock))
    score += 0.9 * position_values.final_progress(public)
    score += 0.08 * float(public.techs_researched()) + 0.04 * float(min(public.fund, 15))
    score += 0.04 * float(position_values.alive(public, ANY_SOLDIER) + public.forces.elites() - 12)
    score -= 0.04 * float(public.forces.count(POOL, INTERCEPTOR)) + 0.14 * float(public.damage)
    for continent in range(CONTINENTS):
        score -= ALARM[public.panic_at(continent)]
    return math.tanh(0.6 * score)
