"""Choosing crises, and what they do."""

import pytest
from xcom_rig import ASSAULT, ELITE, EU, LAB_1, LAB_2, SCI, SNIPER, G, K, Rig

from xenogym.envs.xcom.model.actions import DONE, PICK
from xenogym.envs.xcom.model.components import (
    BASE,
    COMMANDER,
    CRISIS_DECK,
    EXHAUSTED_ON_TASK,
    ORBIT,
    RESERVE,
)
from xenogym.envs.xcom.rules.timed import schedule


@pytest.mark.rule("XC-03", "XC-06", "XC-35")
def test_crises_must_be_chosen_strike_newest_first_and_go_under_the_deck():
    rig = Rig()
    names = ["Bank Run", "Blackout", "Sabotage", "Embezzlement"]
    bank_run, blackout, sabotage, theft = rig.stack(CRISIS_DECK, *names)
    rig.call(schedule.CRISIS, schedule.CRISIS)
    assert (rig.state.seat, rig.legal) == (COMMANDER, [PICK, PICK + 1])
    rig.do(PICK, PICK + 1)
    assert rig.panic[EU] == 0
    rig.do(DONE)
    struck = [line for line in rig.log() if line.startswith("The crisis strikes")]
    assert struck == [f"The crisis strikes: {name}." for name in ("Embezzlement", "Bank Run")]
    assert (rig.panic[EU], rig.public.fund, rig.public.damage) == (1, 8, 0)
    assert rig.deck(CRISIS_DECK)[:4] == [bank_run, theft, sabotage, blackout]


@pytest.mark.rule("XC-35", "XC-37")
def test_crises_on_the_map_spare_a_fallen_continent():
    rig = Rig()
    rig.panic, rig.ufos = [7, 3, 0, 0, 0, 0], [0, 0, 0, 2, 1, 0, 0]
    rig.crises("Border Riots", "Prairie Lights", "Mass Hysteria", "Darkened Skies", "Intruder")
    rig.put(ORBIT, K)
    rig.resolve()
    assert rig.panic == [7, 4, 0, 1, 0, 0] and rig.ufos == [0, 0, 0, 2, 1, 0, 1]
    assert len(rig.public.slots(BASE)) == 1


@pytest.mark.rule("XC-35")
def test_a_crisis_takes_units_from_the_busiest_task_and_spares_elites():
    rig = Rig()
    rig.research(LAB_1, "Scope")
    rig.research(LAB_2, "Firestorm")
    rig.put(LAB_1, SCI)
    rig.put(LAB_2, SCI, SCI)
    rig.put(BASE, ASSAULT + ELITE, SNIPER)
    rig.crises("Lab Accident", "Ambush", "Dogfight")
    rig.resolve()
    assert (rig.count(LAB_1, SCI), rig.count(LAB_2, SCI)) == (0, 1)
    assert rig.count(EXHAUSTED_ON_TASK, SCI) == 2
    assert (rig.soldiers(BASE), rig.count(RESERVE, G)) == ([ASSAULT + ELITE], 5)
