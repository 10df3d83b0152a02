"""The scripted player of XCOM's four roles."""

from xenogym.agents.scripted.xcom import budgeting, card_play
from xenogym.agents.scripted.xcom.style import STYLE
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.analysis.action_values import Appraisal, appraise
from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.components import (
    BASE,
    CONTINENTS,
    FINAL_MISSION,
    FIRST_LAB,
    MISSION,
    NONE,
    ORBIT,
)
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Prompt


def choose(known: Knowledge, legal: list[int]) -> int:
    prompt = known.step.prompt
    if prompt is Prompt.BEFORE_ROLL and not _dares(known):
        return actions.DONE
    for action in legal:
        if actions.is_card(action):
            card = known.play.cards[action - actions.CARD]
            if card_play.should_use(known, appraise(known, action), card):
                return action
    moves = [action for action in legal if action != actions.DONE and not actions.is_card(action)]
    if not moves:
        return actions.DONE
    if prompt is Prompt.BEFORE_ROLL:
        return actions.ROLL
    if known.step.is_xcom_action():
        return _timed_move(known, moves)
    if prompt is Prompt.RECRUIT:
        return _recruit(known.play, moves)
    if prompt is Prompt.WHICH_SOLDIER or prompt is Prompt.PLACE_SOLDIER:
        return _neediest_class(known.play, moves)
    if prompt is Prompt.DISCARD:
        return _by_appeal(known, moves, -1.0)
    return _best(known, moves).action


def _best(known: Knowledge, moves: list[int]) -> Appraisal:
    best = appraise(known, moves[0])
    for action in moves[1:]:
        option = appraise(known, action)
        if option.worth > best.worth:
            best = option
    return best


def _dares(known: Knowledge) -> bool:
    """Whether the next roll is worth the units that it may cost."""
    roll = appraise(known, actions.ROLL)
    if roll.zone < CONTINENTS:
        return roll.worth > roll.risk * STYLE.interceptor
    if roll.zone < BASE:
        return roll.worth > roll.risk * STYLE.token
    return roll.worth > roll.risk * STYLE.soldier or position_values.is_last_chance(known.play)


def _timed_move(known: Knowledge, moves: list[int]) -> int:
    play, prompt = known.play, known.step.prompt
    if prompt is Prompt.MISSION:
        offered, kept = _best(known, moves), position_values.current_mission_worth(known)
        return offered.action if offered.worth > kept * STYLE.loyalty else actions.DONE
    if prompt is Prompt.OLD_MISSION:
        return actions.REMOVE if play.forces.at(MISSION) else actions.DONE
    if prompt is Prompt.FUND:
        return actions.ADD if budgeting.wants_a_credit(play) else actions.DONE
    if prompt is Prompt.RESEARCH and play.labs[known.step.zone - FIRST_LAB] == NONE:
        return _by_appeal(known, moves, 1.0)
    best = _best(known, moves)
    return best.action if budgeting.can_pay(play) and _is_needed(known, best) else actions.DONE


def _is_needed(known: Knowledge, option: Appraisal) -> bool:
    """One more unit."""
    play, zone = known.play, option.zone
    if zone <= ORBIT:
        return option.worth > budgeting.least_worth(play)
    if zone < BASE:
        is_short = option.action == actions.ADD and option.units < option.need
        return is_short and _scientists_left(play) > 0
    if zone == BASE:
        early = play.called[-1].scrambled and option.units == 0
        return early or option.worth > STYLE.defender
    if zone == FINAL_MISSION:
        return True
    most = STYLE.squad + int(option.gain > 0.2)
    return not play.final_is_open() and option.units < most and option.gain > STYLE.least_gain


def _scientists_left(play: Play) -> int:
    if play.final_is_open():
        return 0
    quota = STYLE.early_scientists if play.round <= STYLE.early_rounds else STYLE.late_scientists
    return quota - sum(play.forces.at(lab) for lab in range(FIRST_LAB, BASE))


def _by_appeal(known: Knowledge, picks: list[int], sign: float) -> int:
    """The best card in hand, or with a `sign` of -1 the worst."""
    appeals = [sign * card_play.appeal(known.play.cards[card]) for card in known.hand()]
    return picks[appeals.index(max(appeals))]


def _recruit(play: Play, moves: list[int]) -> int:
    soldiers = [action for action in moves if actions.is_soldier(action)]
    builds = budgeting.interceptors_wanted(play) > budgeting.soldiers_wanted(play)
    if actions.ADD in moves and (builds or not soldiers):
        return actions.ADD
    return _neediest_class(play, soldiers)


def _neediest_class(play: Play, soldiers: list[int]) -> int:
    numbers = [position_values.alive(play, action - actions.SOLDIER) for action in soldiers]
    return soldiers[numbers.index(min(numbers))]
