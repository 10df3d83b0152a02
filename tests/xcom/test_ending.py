"""How the game ends."""

import pytest
from xcom_rig import NA, SA, SNIPER, G, Rig

from xenogym.envs.xcom.model.components import FINAL_MISSION, MISSION, ORBIT


@pytest.mark.rule("XC-01", "XC-38", "XC-39")
def test_the_final_roll_wins_even_if_it_kills_the_squad_of_a_fallen_world():
    rig = Rig(alien_control="hive")
    rig.panic, rig.public.damage = [7, 7, 5, 0, 0, 0], 1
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
    rig.public.damage = 7
    rig.crises("Sabotage")
    rig.put(NA, G)
    rig.ufos[NA] = 1
    rig.resolve()
    assert (rig.state.result().cause, rig.state.outcomes()) == ("base", ["loss"] * 4)


@pytest.mark.rule("XC-39")
def test_round_fourteen_is_the_last():
    rig = Rig()
    rig.public.round = 13
    rig.resolve()
    assert not rig.state.over
    rig.resolve()
    assert (rig.state.result().cause, rig.state.result().rounds) == ("time", 14)


@pytest.mark.rule("XC-37", "XC-38")
def test_a_mission_can_rescue_a_fallen_continent_before_the_summary():
    rig = Rig()
    rig.panic, rig.ufos[SA] = [7, 6, 0, 0, 0, 0], 3
    rig.mission("Downed Scout", "Sectoid")
    rig.clear(MISSION, 0, 1, 2)
    rig.put(MISSION, SNIPER)
    rig.resolve()
    assert rig.panic[:2] == [5, 7] and not rig.state.over
    assert (rig.ufos[SA], rig.ufos[ORBIT], rig.public.left_in_orbit) == (0, 0, 3)


@pytest.mark.rule("XC-38")
@pytest.mark.parametrize(("panic_loss", "cause"), [("summary", "win"), ("at_once", "panic")])
def test_the_second_fall_can_be_made_to_lose_before_the_final_mission(panic_loss, cause):
    rig = Rig(panic_loss=panic_loss)
    rig.panic, rig.ufos = [6, 6, 6, 0, 0, 0], [1, 1, 1, 0, 0, 0, 0]
    rig.final("Sectoid")
    rig.clear(FINAL_MISSION, 0, 1, 2)
    rig.put(FINAL_MISSION, SNIPER)
    rig.resolve()
    assert rig.state.result().cause == cause
    assert sum("XCOM" in line for line in rig.log()) == 1 and "XCOM" in rig.log()[-1]


@pytest.mark.rule("XC-38")
def test_one_fall_never_loses():
    rig = Rig(panic_loss="at_once")
    rig.panic[NA], rig.ufos[NA] = 6, 1
    rig.resolve()
    assert rig.public.has_fallen(NA) and not rig.state.over
