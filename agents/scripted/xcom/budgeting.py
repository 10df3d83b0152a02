"""How the scripted roles share the money, with no need to talk."""

from typing import Final

from xenogym.agents.scripted.xcom.style import STYLE
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.model.components import ANY_SOLDIER, INTERCEPTOR, INTERCEPTORS, POOL
from xenogym.envs.xcom.rules import schedule
from xenogym.envs.xcom.rules.position import Play

USUAL_BILLS: Final = {
    schedule.DEPLOY_SQUAD: 2,
    schedule.LAB_3: 1,
    schedule.DEFEND_BASE: 2,
    schedule.DEPLOY_SATELLITES: 2,
    schedule.DEPLOY_INTERCEPTORS: 4,
}


def soldiers_wanted(play: Play) -> int:
    return max(0, STYLE.soldiers - position_values.alive(play, ANY_SOLDIER))


def interceptors_wanted(play: Play) -> int:
    return max(0, STYLE.interceptors - INTERCEPTORS + play.forces.count(POOL, INTERCEPTOR))


def held_back(play: Play) -> int:
    """The credits to keep for recruiting."""
    return min(STYLE.most_recruits, soldiers_wanted(play) + interceptors_wanted(play))


def can_pay(play: Play) -> bool:
    """For one more unit, without a deficit."""
    return position_values.spare_credits(play) + position_values.fund_within_reach(play) > 0


def allowance(play: Play) -> int:
    """The credits that may still be spent freely."""
    fund = position_values.fund_within_reach(play)
    if not play.final_is_open() and play.red_count() + play.fallen_count() < 2:
        fund = min(fund, STYLE.first_withdrawal if play.round == 1 else STYLE.withdrawal)
    return position_values.spare_credits(play) + fund - held_back(play)


def least_worth(play: Play) -> float:
    return STYLE.least_worth if allowance(play) > 0 else STYLE.worth_the_fund


def wants_a_credit(play: Play) -> bool:
    """A scrambled Fund action must also cover a guess at what is still to be assigned."""
    needed = held_back(play)
    for action, usual in USUAL_BILLS.items():
        needed += 0 if position_values.is_past(play, action) else usual
    return position_values.spare_credits(play) < needed
