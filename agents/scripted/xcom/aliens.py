"""The scripted invader: it swamps the hottest continents, and storms a base that is weak."""

from typing import Final

from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.analysis.analysis import Analysis
from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.components import ANY_SOLDIER, ORBIT
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.schedule import (
    DEFEND_BASE,
    DEPLOY_INTERCEPTORS,
    DEPLOY_SATELLITES,
    EMERGENCY_FUND,
    SCRAMBLABLE,
)

WEAK_BASE: Final = 4  # damage
FEW_SOLDIERS: Final = 5
WORST_FIRST: Final = [DEPLOY_INTERCEPTORS, DEFEND_BASE, EMERGENCY_FUND, DEPLOY_SATELLITES]


def choose(analysis: Analysis, legal: list[int]) -> int:
    for action in _wishes(analysis):
        if action in legal:
            return action
    return legal[-1]


def _wishes(analysis: Analysis) -> list[int]:
    known, public = analysis.known, analysis.known.public
    if known.question.prompt is Prompt.SCRAMBLE:
        return [actions.PICK + SCRAMBLABLE.index(action) for action in WORST_FIRST]
    # Only three interceptors fit on a continent, so UFOs count for most in a crowd.
    hottest = [actions.ZONE + zone for zone in analysis.by_heat()]
    is_weak = (
        public.damage >= WEAK_BASE or position_values.alive(public, ANY_SOLDIER) <= FEW_SOLDIERS
    )
    storm = [actions.BUY_ENEMY] if is_weak else []
    return [*storm, *hottest, actions.ZONE + ORBIT]
