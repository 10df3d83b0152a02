"""The budget, the emergency fund, the audit and recruiting."""

import pytest
from xcom_rig import AF, ASSAULT, EU, HEAVY, NA, SA, SNIPER, SUPPORT, G, K, Rig, soldiers, zones

from xenogym.envs.xcom.model.actions import ADD, DONE
from xenogym.envs.xcom.model.components import BASE, COMMANDER, ON_CARDS, ORBIT, RESERVE
from xenogym.envs.xcom.rules.questions import Prompt


@pytest.mark.rule("XC-02", "XC-15", "XC-16", "XC-38")
def test_a_deficit_panics_the_most_panicked_and_two_fallen_lose_at_the_summary():
    rig = Rig()
    rig.panic = [6, 1, 5, 1, 1, 1]
    rig.put(BASE, *[ASSAULT, HEAVY, SNIPER, SUPPORT] * 2)
    rig.put(SA, G, G, G)
    rig.put(AF, G, G, G)
    rig.put(ON_CARDS, K, K)
    rig.invade("Sectoid")
    rig.resolve(budget=11)
    assert rig.panic == [7, 1, 7, 1, 1, 1] and not rig.state.over
    rig.do(DONE)
    assert rig.state.result().cause == "panic"


@pytest.mark.rule("XC-16")
def test_the_commander_breaks_a_tie_for_the_deficit():
    rig = Rig()
    rig.panic = [2, 0, 2, 0, 0, 0]
    rig.put(ORBIT, K, K)
    rig.resolve(budget=0)
    assert (rig.state.seat, rig.legal) == (COMMANDER, zones(NA, EU))
    rig.do(*zones(EU))
    assert rig.panic[:3] == [2, 0, 4]


@pytest.mark.rule("XC-14")
def test_any_number_of_credits_can_leave_the_fund_which_never_refills_itself():
    rig = Rig()
    rig.call()
    rig.do(*[ADD] * 10)
    assert (rig.question.prompt, rig.public.budget, rig.public.fund) == (Prompt.RECRUIT, 10, 0)
    rig.do(DONE)
    assert (rig.public.round, rig.public.fund) == (2, 0)


@pytest.mark.rule("XC-07", "XC-13", "XC-17")
def test_spare_credits_recruit_from_the_pool_and_then_vanish():
    rig = Rig()
    rig.resolve(budget=5)
    rig.do(ADD, ADD, *soldiers(HEAVY))
    assert rig.legal == [DONE, *soldiers(ASSAULT, SNIPER, SUPPORT)] and rig.public.budget == 2
    rig.do(DONE)
    assert (rig.count(RESERVE, G), rig.count(RESERVE, HEAVY)) == (8, 3)
    assert rig.public.budget == rig.variant.level.funding
