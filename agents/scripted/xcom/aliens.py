"""The scripted invader: it swamps the hottest continents, and storms a base that is weak."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.analysis.analysis import Analysis
from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.components import ANY_SOLDIER, ORBIT
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed.schedule import (
    DEFEND_BASE,
    DEPLOY_INTERCEPTORS,
    DEPLOY_SATELLITES,
    EMERGENCY_FUND,
    SCRAMBLABLE,
)

WEAK_BASE: Final = 4  # damage
FAILING_BASE: Final = 5
FEW_SOLDIERS: Final = 5
WORST_FIRST: Final = [DEPLOY_INTERCEPTORS, DEFEND_BASE, EMERGENCY_FUND, DEPLOY_SATELLITES]
WITH_NO_FUND: Final = [DEPLOY_INTERCEPTORS, DEFEND_BASE, DEPLOY_SATELLITES, EMERGENCY_FUND]
UFOS_BEFORE_A_CRISIS: Final = 3
UFOS_BEFORE_ORBIT: Final = 9  # By then only calm continents have room.


def choose(analysis: Analysis, legal: list[int]) -> i64:
    for action in _wishes(analysis):
        if action in legal:
            return action
    return legal[-1]


def _wishes(analysis: Analysis) -> list[int]:
    known, public = analysis.known, analysis.known.public
    if known.question.prompt is Prompt.SCRAMBLE:
        order = WORST_FIRST if public.fund else WITH_NO_FUND
        return [actions.PICK + SCRAMBLABLE.index(action) for action in order]
    # Only three interceptors fit on a continent, so UFOs count for most in a crowd.
    hottest = [actions.ZONE + zone for zone in analysis.by_heat()]
    is_weak = (
        public.damage >= WEAK_BASE or position_values.alive(public, ANY_SOLDIER) <= FEW_SOLDIERS
    )
    first, bought = [actions.BUY_ENEMY] if is_weak else [], len(known.orders.ufos)
    if public.damage >= FAILING_BASE and bought >= UFOS_BEFORE_A_CRISIS:
        first.append(actions.BUY_CRISIS)
    if bought >= UFOS_BEFORE_ORBIT and not known.expected_at(ORBIT):
        first.append(actions.ZONE + ORBIT)
    return [*first, *hottest, actions.ZONE + ORBIT]
