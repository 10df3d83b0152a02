"""A beginner: staffs everything a little, never stops rolling, and uses only the easy cards."""

from typing import Final

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.components import BASE, MISSION, NONE, SQUAD_LIMIT
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.steps import Prompt

SQUAD: Final = 3
RECRUITS: Final = 2  # credits a round


def choose(known: Knowledge, legal: list[int], rng: Rng) -> int:
    play, prompt = known.play, known.step.prompt
    cards = [action for action in legal if actions.is_card(action)]
    moves = [action for action in legal if action != actions.DONE and action not in cards]
    for action in cards:
        if play.cards[action - actions.CARD].unit == NONE:
            return action
    if actions.ROLL in legal:
        return actions.ROLL
    if prompt is Prompt.INTERCEPTORS:
        moves = [action for action in moves if _is_short(known, action - actions.ZONE)]
    elif prompt is Prompt.RESEARCH and actions.ADD in legal:
        moves = [actions.ADD]
    return rng.choice(moves) if moves and _wants_more(known) else actions.DONE


def _wants_more(known: Knowledge) -> bool:
    play, step = known.play, known.step
    spare = position_values.spare_credits(play)
    can_pay = spare + position_values.fund_within_reach(play) > 0
    if step.prompt is Prompt.MISSION:
        return play.mission == NONE
    if step.prompt is Prompt.FUND:
        return spare < RECRUITS
    if step.prompt is Prompt.ASSIGN or step.prompt is Prompt.RESEARCH:
        return can_pay and _is_short(known, step.zone)
    return can_pay or step.prompt is not Prompt.INTERCEPTORS


def _is_short(known: Knowledge, zone: int) -> bool:
    play, there = known.play, known.play.forces.at(zone)
    if zone < len(play.ufos):
        return there < play.ufos[zone]
    if zone == BASE:
        return there < len(play.slots(BASE))
    return there < (1 if zone < BASE else SQUAD if zone == MISSION else SQUAD_LIMIT)
