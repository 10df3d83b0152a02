"""How the scripted roles share the money, with no need to talk."""

from typing import Final

from mypy_extensions import i64

from xenogym.agents.scripted.xcom.style import STYLE
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.model.components import ANY_SOLDIER, INTERCEPTOR, INTERCEPTORS, POOL
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.timed import schedule

USUAL_BILLS: Final = {
    schedule.DEPLOY_SQUAD: 2,
    schedule.LAB_3: 1,
    schedule.DEFEND_BASE: 2,
    schedule.DEPLOY_SATELLITES: 2,
    schedule.DEPLOY_INTERCEPTORS: 4,
}


def soldiers_wanted(public: Public) -> i64:
    return max(0, STYLE.soldiers - position_values.alive(public, ANY_SOLDIER))


def interceptors_wanted(public: Public) -> i64:
    return max(0, STYLE.interceptors - INTERCEPTORS + public.forces.count(POOL, INTERCEPTOR))


def held_back(public: Public) -> i64:
    """The credits to keep for recruiting."""
    return min(STYLE.most_recruits, soldiers_wanted(public) + interceptors_wanted(public))


def can_pay(public: Public) -> bool:
    """For one more unit, without a deficit."""
    return position_values.spare_credits(public) + position_values.fund_within_reach(public) > 0


def allowance(public: Public) -> i64:
    """The credits that may still be spent freely."""
    fund = position_values.fund_within_reach(public)
    if not public.final_is_open() and public.red_count() + public.fallen_count() < 2:
        fund = min(fund, STYLE.first_withdrawal if public.round == 1 else STYLE.withdrawal)
    return position_values.spare_credits(public) + fund - held_back(public)


def least_worth(public: Public) -> float:
    return STYLE.least_worth if allowance(public) > 0 else STYLE.worth_the_fund


def wants_a_credit(public: Public) -> bool:
    """A scrambled Fund action must also cover a guess at what is still to be assigned."""
    needed = held_back(public)
    for action, usual in USUAL_BILLS.items():
        needed += 0 if position_values.is_past(public, action) else usual
    return position_values.spare_credits(public) < needed
