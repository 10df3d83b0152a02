"""The order of the resolution phase, orbit and the continents."""

import pytest
from xcom_rig import AF, EU, LAB_1, LAB_2, NA, SA, SCI, G, K, Rig, zones

from xenogym.envs.xcom.model.actions import ADD, DONE
from xenogym.envs.xcom.model.components import (
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    ORBIT,
    RESERVE,
    SQUAD_LEADER,
)
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed import schedule


@pytest.mark.rule("XC-10", "XC-11", "XC-12", "XC-20")
def test_continents_go_in_any_order_each_once_with_nothing_carried_over():
    rig = Rig()
    for continent in (NA, SA, AF):
        rig.put(continent, G, G)
        rig.ufos[continent] = 1
    rig.resolve()
    assert rig.legal == zones(NA, SA, AF)
    rig.do(*zones(AF))
    rig.roll(0, 8)
    rig.roll(2, 8)
    rig.do(*zones(SA))
    assert rig.threat == 1 and rig.ufos[:4] == [1, 1, 0, 0]
    rig.do(DONE)
    assert rig.question.zone == NA
    rig.do(DONE)
    assert rig.public.round == 2 and rig.panic == [1, 1, 0, 0, 0, 0]


@pytest.mark.rule("XC-20", "XC-03")
def test_three_units_fit_in_orbit_and_on_each_continent():
    rig = Rig()
    rig.call(schedule.DEPLOY_SATELLITES, schedule.DEPLOY_INTERCEPTORS)
    rig.do(ADD, ADD, ADD, *zones(NA, NA, NA))
    assert rig.count(ORBIT, K) == 3 and rig.legal == [DONE, *zones(1, 2, 3, 4, 5)]
    rig.do(*zones(SA, EU, AF))
    assert rig.count(RESERVE, G) == 0 and rig.question.prompt is Prompt.FUND


@pytest.mark.rule("XC-21")
def test_ufos_in_orbit_panic_the_calmest_one_at_a_time():
    rig = Rig()
    rig.panic, rig.ufos[ORBIT] = [0, 1, 3, 3, 3, 3], 2
    rig.resolve()
    assert rig.panic[:2] == [1, 1] and rig.ufos[ORBIT] == 2
    assert (rig.state.seat, rig.legal) == (COMMANDER, zones(NA, SA))
    rig.do(*zones(SA))
    assert rig.panic[:2] == [1, 2] and rig.public.left_in_orbit == 2


@pytest.mark.rule("XC-02", "XC-04", "XC-10")
def test_the_order_of_resolution_and_who_decides_each_step():
    rig = Rig()
    rig.research(LAB_1, "Scope")
    rig.research(LAB_2, "Revive")
    rig.invade("Sectoid")
    rig.mission("Downed Scout", "Sectoid")
    rig.final("Sectoid")
    rig.crises("Bank Run")
    rig.ufos[ORBIT] = rig.ufos[NA] = 1
    rig.panic = [0, 1, 1, 1, 1, 1]
    for zone, unit in zip([LAB_1, LAB_2, ORBIT, NA, 10, 11, 12], [SCI, SCI, K, G, 0, 0, 4]):
        rig.put(zone, unit)
    rig.resolve(budget=8)
    assert rig.question.prompt is Prompt.RECRUIT and rig.panic[EU] == 1
    rig.do(DONE)
    assert rig.panic[EU] == 2
    asked = []
    while rig.public.round == 1:
        asked.append((rig.state.seat, rig.question.zone, rig.threat))
        rig.roll(0, 8)
        rig.do(DONE)
    roles = [CHIEF_SCIENTIST] * 2 + [CENTRAL_OFFICER, COMMANDER] + [SQUAD_LEADER] * 3
    assert asked == list(zip(roles, [LAB_1, LAB_2, ORBIT, NA, 10, 11, 12], [1] * 7))
