"""Teams of soldiers, and the dice that they earn."""

import pytest
from xcom_rig import ASSAULT, ELITE, HEAVY, SNIPER, SUPPORT, Rig, soldiers

from xenogym.envs.xcom.model.actions import DONE, ROLL
from xenogym.envs.xcom.model.components import BASE, POOL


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
    assert rig.public.round == 2 and rig.public.damage == 2  # one of them for surviving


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
