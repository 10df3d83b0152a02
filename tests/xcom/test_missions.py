"""Missions, and the final mission."""

import pytest
from xcom_rig import ASSAULT, HEAVY, NA, SNIPER, SUPPORT, Rig, soldiers

from xenogym.envs.core import NO_CARD
from xenogym.envs.xcom.model.actions import DONE, PICK, REMOVE
from xenogym.envs.xcom.model.components import (
    BASE,
    ENEMY_DECK,
    FINAL_MISSION,
    MISSION,
    MISSION_DECK,
    POOL,
    RESERVE,
    SQUAD_LEADER,
)
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed import schedule


def choosing_a_mission():
    rig = Rig()
    rig.mission("Downed Scout", "Muton")
    rig.put(MISSION, ASSAULT)
    rig.stack(MISSION_DECK, "City Siege", "Reef Salvage")
    rig.call(schedule.CHOOSE_MISSION, schedule.LAB_1, schedule.DEPLOY_SQUAD)
    return rig


@pytest.mark.rule("XC-30")
def test_keeping_a_mission_discards_both_of_the_new_ones():
    rig = choosing_a_mission()
    old = rig.public.mission
    rig.do(DONE)
    assert (rig.public.mission, len(rig.public.discards[MISSION_DECK])) == (old, 2)
    assert rig.count(MISSION, ASSAULT) == 1


@pytest.mark.rule("XC-30", "XC-31")
def test_a_new_mission_replaces_the_old_and_hides_its_enemies_until_the_squad_goes():
    rig = choosing_a_mission()
    rig.deal("Scope")
    rig.do("take the mission City Siege")
    assert [slot.face_down for slot in rig.public.slots(MISSION)] == [True, False, True]
    assert rig.state.board_text(3).count("face down") == 2
    assert (rig.forces.at(MISSION), len(rig.public.discards[ENEMY_DECK])) == (0, 1)
    assert len(rig.public.discards[MISSION_DECK]) == 2
    rig.do(DONE)
    assert "face down" not in rig.state.board_text(3)
    rig.do(*soldiers(ASSAULT, HEAVY, SNIPER, SUPPORT))
    assert rig.question.prompt is Prompt.FUND


@pytest.mark.rule("XC-05", "XC-10", "XC-15", "XC-32")
def test_a_mission_goes_on_from_round_to_round():
    rig = Rig()
    rig.panic[NA] = 3
    rig.mission("Downed Scout", "Muton")
    rig.put(MISSION, SNIPER, SUPPORT)
    rig.resolve()
    rig.roll(2, 3)
    assert (rig.public.attempt.slot, rig.threat, rig.public.slots(MISSION)[1].markers) == (1, 2, 0)
    rig.roll(1, 3)
    rig.do(DONE)
    assert (rig.public.round, rig.public.bill()) == (2, 2)
    card = rig.public.mission
    rig.resolve()
    assert rig.threat == 1
    rig.roll(1, 8)
    rig.roll(1, 8)
    assert (rig.panic[NA], rig.public.fund, rig.public.completed) == (1, 12, 1)
    assert rig.forces.at(MISSION) == 0 and card not in rig.deck(MISSION_DECK)


@pytest.mark.rule("XC-32")
def test_the_squad_leader_makes_the_picks_of_a_reward():
    rig = Rig()
    rig.mission("Prison Break", "Sectoid")
    rig.clear(MISSION, 0, 1, 2)
    rig.put(MISSION, SNIPER)
    rig.resolve()
    assert (rig.state.seat, rig.public.mission) == (SQUAD_LEADER, NO_CARD)
    rig.do(*soldiers(HEAVY, SNIPER))
    assert rig.soldiers(POOL) == [ASSAULT, SUPPORT]


@pytest.mark.rule("XC-33")
def test_with_no_enemies_left_a_mission_of_enemies_still_needs_a_soldier():
    rig = Rig()
    rig.set_deck(ENEMY_DECK, [])
    rig.stack(MISSION_DECK, "Mine Assault")
    rig.call(schedule.ENEMY, schedule.CHOOSE_MISSION)
    rig.do(PICK)
    assert rig.public.slots(BASE) == [] and rig.public.completed == 0
    rig.resolve()
    assert rig.public.completed == 0
    rig.put(MISSION, SNIPER)
    rig.resolve()
    assert (rig.public.completed, rig.public.fund) == (1, 14)


@pytest.mark.rule("XC-34")
@pytest.mark.parametrize(("round_", "opens"), [(6, False), (7, True)])
def test_three_missions_open_the_final_in_round_seven(round_, opens):
    rig = Rig()
    rig.public.round, rig.public.completed = round_, 3
    rig.call(schedule.CHOOSE_MISSION)
    assert rig.public.final_is_open() == opens and bool(rig.public.offer_size) != opens


@pytest.mark.rule("XC-34")
def test_the_old_mission_can_be_manned_beside_the_final_or_abandoned():
    rig = Rig()
    rig.final("Muton")
    rig.mission("Downed Scout", "Muton")
    rig.call(schedule.DEPLOY_SQUAD, schedule.CHOOSE_MISSION)
    rig.do(*soldiers(HEAVY), DONE, *soldiers(SNIPER), DONE)
    assert rig.count(FINAL_MISSION, HEAVY) == rig.count(MISSION, SNIPER) == 1
    assert rig.legal == [DONE, REMOVE]
    rig.do(REMOVE)
    assert (rig.public.mission, rig.count(RESERVE, SNIPER)) == (NO_CARD, 2)


@pytest.mark.rule("XC-34")
def test_a_burst_needs_two_successes_in_one_roll():
    rig = Rig("infiltration")
    rig.give("Blaster")
    rig.salvage("Sectoid")
    rig.final("Sectoid")
    rig.put(FINAL_MISSION, ASSAULT)
    rig.resolve()
    assert not rig.can_use("Blaster")
    rig.roll(1, 8)
    rig.roll(1, 8)
    assert rig.public.attempt.slot == 0
    rig.roll(2, 8)
    assert rig.public.attempt.slot == 1 and rig.can_use("Blaster")
