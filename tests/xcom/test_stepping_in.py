"""Timed cards at the actions of other roles."""

import pytest
from xcom_rig import AF, HEAVY, NA, G, Rig, soldiers, zones

from xenogym.envs.core.engine.internals import shortlist_for_bot
from xenogym.envs.xcom.model.actions import CARD, DONE, PICK, REMOVE
from xenogym.envs.xcom.model.components import (
    BASE,
    CENTRAL_OFFICER,
    COMMANDER,
    ORBIT,
    RESERVE,
    SQUAD_LEADER,
)
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed import schedule


def with_the_nexus():
    rig = Rig()
    rig.give("Satellite Nexus", "Research Center")
    rig.ufos[AF] = 2
    return rig


@pytest.mark.rule("XC-49")
def test_the_nexus_lifts_before_and_after_the_interceptors_are_sent():
    rig = with_the_nexus()
    rig.call(schedule.DEPLOY_INTERCEPTORS)
    assert (rig.state.seat, rig.question.prompt) == (CENTRAL_OFFICER, Prompt.STEP_IN)
    rig.use("Satellite Nexus")
    rig.do(DONE, *zones(NA), DONE)
    assert rig.state.seat == CENTRAL_OFFICER
    rig.use("Satellite Nexus")
    assert (rig.ufos[ORBIT], rig.question.prompt) == (2, Prompt.FUND)


@pytest.mark.rule("XC-49")
def test_a_role_whose_own_action_has_just_ended_is_not_asked_again():
    rig = with_the_nexus()
    rig.call(schedule.DEPLOY_SATELLITES, schedule.DEPLOY_INTERCEPTORS)
    rig.do(DONE)
    assert rig.question.prompt is Prompt.INTERCEPTORS


@pytest.mark.rule("XC-49")
def test_a_volunteer_is_in_time_to_defend_the_base():
    rig = Rig(hq="asia")
    rig.give("Volunteers", "Officer Training")
    rig.call(schedule.DEFEND_BASE)
    assert (rig.state.seat, rig.legal) == (COMMANDER, [DONE, CARD + rig.card("Volunteers")])
    rig.use("Volunteers")
    rig.do(*soldiers(HEAVY))
    assert rig.state.seat == SQUAD_LEADER
    rig.do(*soldiers(HEAVY, HEAVY, HEAVY))
    assert rig.count(BASE, HEAVY) == 3


@pytest.mark.rule("XC-15", "XC-49")
def test_a_unit_can_be_recalled_before_the_fund_is_drawn_on():
    rig = Rig()
    rig.give("Mission Control")
    rig.put(NA, G)
    rig.call()
    rig.use("Mission Control")
    rig.do(*zones(NA), REMOVE, DONE)
    assert (rig.question.prompt, rig.public.bill(), rig.count(RESERVE, G)) == (Prompt.FUND, 0, 6)


def before_a_second_crisis(**options):
    rig = Rig(**options)
    rig.give("Early Warning")
    rig.crises("Sabotage")
    rig.call(schedule.CRISIS)
    return rig


@pytest.mark.rule("XC-35", "XC-49")
def test_a_crisis_can_be_cancelled_before_the_next_covers_it():
    rig = before_a_second_crisis()
    rig.use("Early Warning")
    rig.do(PICK)
    assert "Sabotage is discarded." in rig.log() and len(rig.public.crisis_pile) == 1


@pytest.mark.rule("XC-46", "XC-49")
def test_stepping_in_spends_the_time_of_the_crisis_which_then_waits():
    rig = before_a_second_crisis(clock="real")
    rig.state.let_time_pass(rig.state.seconds_left())
    assert rig.question.prompt is Prompt.CRISIS and rig.state.seconds_left() is None
    rig.do(PICK)
    assert rig.state.seconds_left() == 12.5


@pytest.mark.rule("XC-49")
def test_a_bot_of_the_first_rules_neither_steps_in_nor_uses_a_card_a_fourth_time():
    rig = with_the_nexus()
    rig.ufos[AF] = 5
    nexus = CARD + rig.card("Satellite Nexus")

    def shortlist(rules_version):
        return shortlist_for_bot(rig.state.view(CENTRAL_OFFICER), rules_version)

    rig.call(schedule.DEPLOY_INTERCEPTORS, schedule.END)
    assert (shortlist(1), shortlist(2)) == ([DONE], [DONE, nexus])
    rig.do(DONE, DONE, nexus, nexus)
    assert shortlist(1) == [DONE, nexus]
    rig.do(nexus)
    assert (shortlist(1), shortlist(2)) == ([DONE], [DONE, nexus])
