"""A rough guess at how XCOM stands, from public facts, for shaping and shallow searches."""

import math
from typing import Final

from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.model.components import ANY_SOLDIER, INTERCEPTOR, POOL
from xenogym.envs.xcom.rules import ending
from xenogym.envs.xcom.rules.knowledge import Knowledge

ALARM: Final = [0.0, 0.04, 0.09, 0.16, 0.26, 0.4, 0.58, 0.8]  # by panic


def standing(known: Knowledge) -> float:
    """From -1 to 1."""
    play = known.play
    score = 0.16 * float(min(play.round + play.completed, play.rules.unlock))
    score += 0.9 * position_values.final_progress(known)
    score += 0.08 * float(ending.techs_researched(play)) + 0.04 * float(min(play.fund, 15))
    score += 0.04 * float(position_values.alive(play, ANY_SOLDIER) + play.forces.elites() - 12)
    score -= 0.04 * float(play.forces.count(POOL, INTERCEPTOR)) + 0.14 * float(play.damage)
    for panic in play.panic:
        score -= ALARM[panic]
    return math.tanh(0.6 * score)
