"""Soldiers, the base, missions, and how the game ends."""

import pytest
from xcom_rig import (
    ASSAULT,
    ELITE,
    EU,
    HEAVY,
    NA,
    SA,
    SNIPER,
    SUPPORT,
    G,
    Rig,
    soldiers,
)

from xenogym.envs.xcom.model.actions import DONE, PICK, REMOVE, ROLL
from xenogym.envs.xcom.model.components import (
    BASE,
    FINAL_MISSION,
    MISSION,
    NONE,
    ORBIT,
    POOL,
    RESERVE,
)
from xenogym.envs.xcom.rules import schedule
from xenogym.envs.xcom.rules.money import bill
from xenogym.envs.xcom.rules.steps import Prompt


def defence(enemy, *defenders):
    rig = Rig("domination")
    rig.invade(enemy)
    rig.put(BASE, *defenders)
    rig.resolve()
    return rig


@pytest.mark.rule("XC-24", "XC-25")
def test_dice_come_from_soldiers_gold_and_elites():
    assert defence("Sectoid Commander", ASSAULT + ELITE, SNIPER, SUPPORT).dice == 6
    rig = defence("Sectoid Commander", ASSAULT + ELITE, SNIPER, HEAVY, HEAVY)
    assert rig.dice == 5
    rig.do(*soldiers(HEAVY))
    assert rig.dice == 1 and rig.legal == [DONE, ROLL, *soldiers(ASSAULT + ELITE, SNIPER)]


@pytest.mark.rule("XC-24")
def test_a_soldier_without_the_skills_cannot_fight():
    rig = Rig()
    rig.invade("Chryssalid")
    rig.put(BASE, SUPPORT)
    rig.resolve()
    assert rig.play.round == 2 and rig.play.damage == 2  # one of them for surviving


@pytest.mark.rule("XC-24", "XC-25")
def test_only_the_team_dies_and_an_elite_loses_its_rank():
    rig = defence("Muton", ASSAULT + ELITE, HEAVY)
    rig.do(*soldiers(ASSAULT + ELITE))
    rig.roll(0, 1)
    assert (rig.count(POOL, ASSAULT), rig.forces.elites()) == (2, 0)
    assert rig.state.describe(ROLL).startswith("roll 2 dice with Heavy")


@pytest.mark.rule("XC-25")
def test_armour_takes_a_die_but_never_the_last():
    assert defence("Sectopod", HEAVY, SNIPER).dice == 3
    assert defence("Sectopod", ASSAULT).dice == 1


@pytest.mark.rule("XC-10", "XC-26", "XC-28", "XC-29")
def test_defending_the_base():
    rig = Rig()
    rig.play.damage = 2
    rig.invade("Sectoid", "Muton")
    rig.put(BASE, ASSAULT, HEAVY)
    rig.resolve()
    rig.do(PICK, *soldiers(ASSAULT))
    assert rig.dice == 2
    rig.roll(2, 4)
    rig.do(*soldiers(HEAVY))
    assert (len(rig.play.salvage), rig.dice, rig.threat) == (1, 2, 2)
    rig.roll(1, 2)
    assert rig.count(POOL, HEAVY) == 2
    rig.do(DONE)
    assert (rig.play.damage, rig.play.panic[EU], rig.play.slots(BASE)) == (3, 2, [])
    assert rig.play.plan.enemies[rig.play.enemies.cards[0]].name == "Muton"


@pytest.mark.rule("XC-27", "XC-28")
def test_the_base_holds_three_enemies_and_any_number_of_soldiers():
    rig = Rig()
    top = rig.play.enemies.cards[::-1]
    rig.call(*[schedule.ENEMY] * 4, schedule.DEFEND_BASE)
    assert [slot.enemy for slot in rig.play.slots(BASE)] == top[:3]
    assert rig.play.enemies.cards[-1] == top[3]
    rig.do(*soldiers(ASSAULT, HEAVY, SNIPER, SUPPORT) * 2)
    assert rig.forces.at(BASE) == 8


@pytest.mark.rule("XC-29")
def test_every_red_space_fires_and_can_fire_again_after_a_repair():
    rig = Rig()
    rig.give("Foundry")
    rig.salvage("Sectoid")
    rig.play.damage = 2
    rig.invade("Sectoid", "Sectoid", "Floater")
    rig.resolve()
    assert (rig.play.damage, rig.play.panic[EU]) == (5, 4)
    rig.call(schedule.END)
    rig.use("Foundry")
    assert (rig.play.damage, rig.play.panic[EU]) == (4, 4)
    rig.invade("Sectoid")
    rig.resolve()
    assert (rig.play.damage, rig.play.panic[EU]) == (5, 6)


@pytest.mark.rule("XC-29")
@pytest.mark.parametrize(
    ("plan", "told"),
    [
        ("infiltration", ["Panic in North America is 2.", "The emergency fund is now 8."]),
        ("domination", ["One Assault is lost from the reserve.", "Panic in Europe is 1."]),
        ("onslaught", ["A UFO arrives in Europe."] * 2),
        ("misdirection", ["A UFO arrives in orbit."] * 2),
    ],
)
def test_each_plan_has_its_critical_effect(plan, told):
    rig = Rig(plan)
    rig.play.damage, rig.play.panic[NA] = 2, 1
    rig.invade("Sectoid")
    rig.resolve()
    start = rig.log().index("The damage is critical.") + 1
    assert rig.log()[start : start + 3] == [*told, "Round 2."]


def choosing_a_mission():
    rig = Rig()
    rig.mission("Downed Scout", "Muton")
    rig.put(MISSION, ASSAULT)
    rig.stack(rig.play.missions, rig.play.rules.missions, "City Siege", "Reef Salvage")
    rig.call(schedule.CHOOSE_MISSION, schedule.LAB_1, schedule.DEPLOY_SQUAD)
    return rig


@pytest.mark.rule("XC-30")
def test_keeping_a_mission_discards_both_of_the_new_ones():
    rig = choosing_a_mission()
    old = rig.play.mission
    rig.do(DONE)
    assert (rig.play.mission, len(rig.play.missions.discards)) == (old, 2)
    assert rig.count(MISSION, ASSAULT) == 1


@pytest.mark.rule("XC-30", "XC-31")
def test_a_new_mission_replaces_the_old_and_hides_its_enemies_until_the_squad_goes():
    rig = choosing_a_mission()
    rig.play.hand = [rig.take_tech("Scope")]
    rig.do("take the mission City Siege")
    assert [slot.face_down for slot in rig.play.slots(MISSION)] == [True, False, True]
    assert rig.state.board_text(3).count("face down") == 2
    assert (rig.forces.at(MISSION), len(rig.play.enemies.discards)) == (0, 1)
    assert len(rig.play.missions.discards) == 2
    rig.do(DONE)
    assert "face down" not in rig.state.board_text(3)
    rig.do(*soldiers(ASSAULT, HEAVY, SNIPER, SUPPORT))
    assert rig.step.prompt is Prompt.FUND


@pytest.mark.rule("XC-05", "XC-10", "XC-15", "XC-32")
def test_a_mission_goes_on_from_round_to_round():
    rig = Rig()
    rig.play.panic[NA] = 3
    rig.mission("Downed Scout", "Muton")
    rig.put(MISSION, SNIPER, SUPPORT)
    rig.resolve()
    rig.roll(2, 3)
    assert (rig.play.attempt.slot, rig.threat, rig.play.slots(MISSION)[1].markers) == (1, 2, 0)
    rig.roll(1, 3)
    rig.do(DONE)
    assert (rig.play.round, bill(rig.play)) == (2, 2)
    card = rig.play.mission
    rig.resolve()
    assert rig.threat == 1
    rig.roll(1, 8)
    rig.roll(1, 8)
    assert (rig.play.panic[NA], rig.play.fund, rig.play.completed) == (1, 12, 1)
    assert rig.forces.at(MISSION) == 0 and card not in rig.play.missions.cards


@pytest.mark.rule("XC-33")
def test_with_no_enemies_left_a_mission_of_enemies_completes_unmanned():
    rig = Rig()
    rig.play.enemies.cards = []
    rig.stack(rig.play.missions, rig.play.rules.missions, "Mine Assault")
    rig.call(schedule.ENEMY, schedule.CHOOSE_MISSION)
    rig.do(PICK)
    assert rig.play.slots(BASE) == [] and rig.play.completed == 0
    rig.resolve()
    assert (rig.play.completed, rig.play.fund) == (1, 14)


@pytest.mark.rule("XC-34")
@pytest.mark.parametrize(("round_", "opens"), [(6, False), (7, True)])
def test_three_missions_open_the_final_in_round_seven(round_, opens):
    rig = Rig()
    rig.play.round, rig.play.completed = round_, 3
    rig.call(schedule.CHOOSE_MISSION)
    assert rig.play.final_is_open() == opens and bool(rig.play.offer) != opens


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
    assert (rig.play.mission, rig.count(RESERVE, SNIPER)) == (NONE, 2)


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
    assert rig.play.attempt.slot == 0
    rig.roll(2, 8)
    assert rig.play.attempt.slot == 1 and rig.can_use("Blaster")


@pytest.mark.rule("XC-01", "XC-38", "XC-39")
def test_the_final_roll_wins_even_if_it_kills_the_squad_of_a_fallen_world():
    rig = Rig(alien_control="hive")
    rig.play.panic, rig.play.damage = [7, 7, 5, 0, 0, 0], 1
    rig.final("Sectoid")
    rig.clear(FINAL_MISSION, 0, 1)
    rig.put(FINAL_MISSION, SNIPER)
    rig.resolve()
    rig.roll(2, 1)
    assert rig.state.returns() == [1, 1, 1, 1, -1]
    assert (rig.state.result().cause, rig.state.result().score) == ("win", 100 - 7 - 2 - 2 - 10)


@pytest.mark.rule("XC-39")
def test_an_overrun_base_loses_at_once():
    rig = Rig()
    rig.play.damage = 7
    rig.crises("Sabotage")
    rig.put(NA, G)
    rig.play.ufos[NA] = 1
    rig.resolve()
    assert (rig.state.result().cause, rig.state.outcomes()) == ("base", ["loss"] * 4)


@pytest.mark.rule("XC-39")
def test_round_fourteen_is_the_last():
    rig = Rig()
    rig.play.round = 13
    rig.resolve()
    assert not rig.state.over
    rig.resolve()
    assert (rig.state.result().cause, rig.state.result().rounds) == ("time", 14)


@pytest.mark.rule("XC-37", "XC-38")
def test_a_mission_can_rescue_a_fallen_continent_before_the_summary():
    rig = Rig()
    rig.play.panic, rig.play.ufos[SA] = [7, 6, 0, 0, 0, 0], 3
    rig.mission("Downed Scout", "Sectoid")
    rig.clear(MISSION, 0, 1, 2)
    rig.resolve()
    assert rig.play.panic[:2] == [5, 7] and not rig.state.over
    assert (rig.play.ufos[SA], rig.play.ufos[ORBIT], rig.play.left_in_orbit) == (0, 0, 3)
