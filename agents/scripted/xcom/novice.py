"""A beginner: staffs everything a little, never stops rolling, and uses only the easy cards."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NO_CARD, NONE
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.components import BASE, MISSION, SKIES, SQUAD_LIMIT
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.questions import Prompt

SQUAD: Final = 3
RECRUITS: Final = 2  # credits a round


def choose(known: Knowledge, legal: list[int], rng: Rng) -> i64:
    public, prompt = known.public, known.question.prompt
    cards = [action for action in legal if actions.is_card(action)]
    moves = [action for action in legal if action != actions.DONE and action not in cards]
    for action in cards:
        if public.cards[action - actions.CARD].unit == NONE:
            return action
    if actions.ROLL in legal:
        return actions.ROLL
    if prompt is Prompt.INTERCEPTORS:
        moves = [action for action in moves if _is_short(known, action - actions.ZONE)]
    elif prompt is Prompt.RESEARCH and actions.ADD in legal:
        moves = [actions.ADD]
    return rng.choice(moves) if moves and _wants_more(known) else actions.DONE


def _wants_more(known: Knowledge) -> bool:
    public, question = known.public, known.question
    spare = position_values.spare_credits(public)
    can_pay = spare + position_values.fund_within_reach(public) > 0
    if question.prompt is Prompt.MISSION:
        return public.mission == NO_CARD
    if question.prompt is Prompt.FUND:
        return spare < RECRUITS
    if question.prompt is Prompt.ASSIGN or question.prompt is Prompt.RESEARCH:
        return can_pay and _is_short(known, question.zone)
    return can_pay or question.prompt is not Prompt.INTERCEPTORS


def _is_short(known: Knowledge, zone: i64) -> bool:
    public, there = known.public, known.public.forces.at(zone)
    if zone < SKIES:
        return there < public.ufos_at(zone)
    if zone == BASE:
        return there < public.base_row.size
    return there < (1 if zone < BASE else SQUAD if zone == MISSION else SQUAD_LIMIT)
