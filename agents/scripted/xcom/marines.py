"""The scripted player of XCOM's four roles."""

from mypy_extensions import i64

from xenogym.agents.scripted.xcom import budgeting, card_play
from xenogym.agents.scripted.xcom.style import STYLE
from xenogym.envs.core.engine.sentinels import NO_CARD, NONE
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.analysis.action_values import ActionValue
from xenogym.envs.xcom.analysis.analysis import Analysis
from xenogym.envs.xcom.model import actions, bits
from xenogym.envs.xcom.model.cards import Verb
from xenogym.envs.xcom.model.components import (
    BASE,
    CONTINENTS,
    FINAL_MISSION,
    MISSION,
    ORBIT,
)
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt


def choose(analysis: Analysis, legal: list[int]) -> i64:
    known = analysis.known
    prompt = known.question.prompt
    roll = _best_roll(analysis, legal) if prompt is Prompt.BEFORE_ROLL else None
    if roll is not None and not _dares(analysis, roll):
        return actions.DONE
    for action in legal:
        if actions.is_card(action) and card_play.should_use(analysis, action):
            return action
    if roll is not None:
        return roll.action
    moves = [action for action in legal if action != actions.DONE and not actions.is_card(action)]
    if not moves:
        return actions.DONE
    if known.question.is_xcom_action:
        return _timed_move(analysis, moves)
    if prompt is Prompt.RECRUIT:
        return _recruit(known.public, moves)
    if prompt is Prompt.WHICH_SOLDIER or prompt is Prompt.PLACE_SOLDIER:
        return _neediest_class(known.public, moves)
    if prompt is Prompt.DISCARD:
        return _by_appeal(known, moves, -1.0)
    if prompt is Prompt.WHICH_WAY and position_values.is_idle(known, known.question.zone):
        return actions.REMOVE
    if prompt is Prompt.TARGET and known.question.pending.effect.verb is Verb.MOVE:
        return _where_to_move(analysis, moves)
    return _best(analysis, moves).action


def _where_to_move(analysis: Analysis, zones: list[int]) -> i64:
    """Idle units are recalled first, since that frees both a credit and a unit."""
    idle = [zone for zone in zones if position_values.is_idle(analysis.known, zone - actions.ZONE)]
    return idle[0] if idle else _best(analysis, zones).action


def _best(analysis: Analysis, moves: list[int]) -> ActionValue:
    best = analysis.value(moves[0])
    for index in range(1, len(moves)):
        value = analysis.value(moves[index])
        if value.worth > best.worth:
            best = value
    return best


def _best_roll(analysis: Analysis, legal: list[int]) -> ActionValue:
    """Roll, or the soldier to add to the team, for the most worth beyond the risk."""
    public, best = analysis.known.public, analysis.value(actions.ROLL)
    if best.zone == FINAL_MISSION or position_values.is_last_chance(public):
        return best
    for action in legal:
        if actions.is_soldier(action):
            value = analysis.value(action)
            if value.worth - best.worth > (value.risk - best.risk) * STYLE.soldier:
                best = value
    return best


def _dares(analysis: Analysis, roll: ActionValue) -> bool:
    """Whether the next roll is worth the units that it may cost."""
    if roll.zone < CONTINENTS:
        return roll.worth > roll.risk * STYLE.interceptor
    if roll.zone < BASE:
        return roll.worth > roll.risk * STYLE.token
    is_last_chance = position_values.is_last_chance(analysis.known.public)
    return roll.worth > roll.risk * STYLE.soldier or is_last_chance


def _timed_move(analysis: Analysis, moves: list[int]) -> i64:
    known = analysis.known
    public, prompt = known.public, known.question.prompt
    if prompt is Prompt.MISSION:
        offered, kept = _best(analysis, moves), position_values.current_mission_worth(known)
        return offered.action if offered.worth > kept * STYLE.loyalty else actions.DONE
    if prompt is Prompt.OLD_MISSION:
        return actions.REMOVE if public.forces.at(MISSION) else actions.DONE
    if prompt is Prompt.FUND:
        return actions.ADD if budgeting.wants_a_credit(public) else actions.DONE
    if prompt is Prompt.RESEARCH and _wants_a_new_card(known):
        return _by_appeal(known, [move for move in moves if actions.is_pick(move)], 1.0)
    if not budgeting.can_pay(public):
        return actions.DONE
    best = _best(analysis, moves)
    return best.action if _is_needed(known, best) else actions.DONE


def _wants_a_new_card(known: Knowledge) -> bool:
    """For an empty lab, or in place of a much poorer card on which no work would be lost."""
    public, lab = known.public, known.question.zone
    if public.card_in_lab(lab) == NO_CARD:
        return True
    if public.markers(lab):
        return False
    to_beat = STYLE.better_tech * card_play.appeal(public, public.cards[public.card_in_lab(lab)])
    return any(
        card_play.appeal(public, public.cards[card]) > to_beat for card in bits.members(known.hand)
    )


def _is_needed(known: Knowledge, value: ActionValue) -> bool:
    """Whether the zone of this action needs one more unit."""
    public, zone = known.public, value.zone
    if zone <= ORBIT:
        return value.worth > budgeting.least_worth(public)
    if zone < BASE:
        is_short = value.action == actions.ADD and value.units < value.need
        return is_short and _scientists_left(public) > 0
    if zone == BASE:
        early = public.is_scrambled() and value.units == 0
        return early or value.worth > STYLE.defender
    if zone == FINAL_MISSION:
        return True
    if public.row(zone).next_task == NONE:
        return value.units == 0  # A mission with no open task still needs a soldier.
    most = STYLE.squad + int(value.gain > 0.2)
    return not public.final_is_open() and value.units < most and value.gain > STYLE.least_gain


def _scientists_left(public: Public) -> i64:
    if public.final_is_open():
        return 0
    quota = STYLE.early_scientists if public.round <= STYLE.early_rounds else STYLE.late_scientists
    return quota - public.forces.in_labs()


def _by_appeal(known: Knowledge, picks: list[int], sign: float) -> i64:
    """The best card in hand, or with a `sign` of -1 the worst."""
    appeals = [
        sign * card_play.appeal(known.public, known.public.cards[card])
        for card in bits.members(known.hand)
    ]
    return picks[appeals.index(max(appeals))]


def _recruit(public: Public, moves: list[int]) -> i64:
    soldiers = [action for action in moves if actions.is_soldier(action)]
    builds = budgeting.interceptors_wanted(public) > budgeting.soldiers_wanted(public)
    if actions.ADD in moves and (builds or not soldiers):
        return actions.ADD
    return _neediest_class(public, soldiers)


def _neediest_class(public: Public, soldiers: list[int]) -> i64:
    numbers = [position_values.alive(public, action - actions.SOLDIER) for action in soldiers]
    return soldiers[numbers.index(min(numbers))]
