"""The labs."""

import pytest
from xcom_rig import EU, LAB_1, LAB_2, SCI, G, Rig

from xenogym.envs.core import NO_CARD
from xenogym.envs.xcom.model.actions import ADD, DONE, PICK
from xenogym.envs.xcom.model.components import COMMANDER, EXHAUSTED, RESERVE, TECH_DECK
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed import schedule


@pytest.mark.rule("XC-05", "XC-19")
def test_markers_stay_and_exhausted_scientists_miss_a_round():
    rig = Rig()
    rig.research(LAB_1, "Firestorm")
    rig.put(LAB_1, SCI, SCI)
    rig.resolve()
    rig.roll(1, 5)
    rig.roll(1, 2)
    assert (rig.public.round, rig.markers[0]) == (2, 2)
    assert (rig.count(RESERVE, SCI), rig.count(EXHAUSTED, SCI)) == (5, 2)
    rig.resolve()
    assert (rig.public.round, rig.count(RESERVE, SCI)) == (3, 7)


@pytest.mark.rule("XC-12", "XC-19")
def test_a_technology_goes_to_its_role_at_once():
    rig = Rig()
    rig.research(LAB_1, "Firestorm", markers=2)
    rig.research(LAB_2, "Scope")
    rig.put(LAB_1, SCI, SCI)
    rig.put(EU, G)
    rig.ufos[EU] = 1
    rig.resolve()
    rig.roll(2, 8)
    assert rig.labs[:2] == [NO_CARD, rig.card("Scope")] and rig.markers == [0, 0, 0]
    assert rig.state.seat == COMMANDER and rig.can_use("Firestorm")


@pytest.mark.rule("XC-18")
def test_a_lab_takes_one_card_and_then_up_to_three_scientists():
    rig = Rig()
    rig.research(LAB_2, "Firestorm", markers=2)
    rig.deal("Scope")
    rig.call(schedule.NEW_TECH, schedule.LAB_1, schedule.LAB_2)
    assert len(rig.hand) == 6 and ADD not in rig.legal
    rig.do(DONE, "research Scope")
    assert rig.public.discards[TECH_DECK] == [rig.card("Firestorm")] and rig.markers[1] == 0
    assert PICK not in rig.legal
    rig.do(ADD, ADD, ADD)
    assert rig.count(LAB_2, SCI) == 3 and rig.question.prompt is Prompt.FUND
