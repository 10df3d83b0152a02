"""Enemies in the base, and its damage."""

import pytest
from xcom_rig import ASSAULT, EU, HEAVY, NA, SNIPER, SUPPORT, Rig, soldiers

from xenogym.envs.xcom.model.actions import DONE, PICK
from xenogym.envs.xcom.model.components import BASE, ENEMY_DECK, POOL
from xenogym.envs.xcom.rules.timed import schedule


@pytest.mark.rule("XC-10", "XC-26", "XC-28", "XC-29")
def test_defending_the_base():
    rig = Rig()
    rig.public.damage = 2
    rig.invade("Sectoid", "Muton")
    rig.put(BASE, ASSAULT, HEAVY)
    rig.resolve()
    rig.do(PICK, *soldiers(ASSAULT))
    assert rig.dice == 2
    rig.roll(2, 4)
    rig.do(*soldiers(HEAVY))
    assert (len(rig.public.salvage), rig.dice, rig.threat) == (1, 2, 2)
    rig.roll(1, 2)
    assert rig.count(POOL, HEAVY) == 2
    rig.do(DONE)
    assert (rig.public.damage, rig.panic[EU], rig.public.slots(BASE)) == (3, 2, [])
    assert rig.public.plan.enemies[rig.deck(ENEMY_DECK)[0]].name == "Muton"


@pytest.mark.rule("XC-27", "XC-28")
def test_the_base_holds_three_enemies_and_any_number_of_soldiers():
    rig = Rig()
    top = rig.deck(ENEMY_DECK)[::-1]
    rig.call(*[schedule.ENEMY] * 4, schedule.DEFEND_BASE)
    assert [slot.enemy for slot in rig.public.slots(BASE)] == top[:3]
    assert rig.deck(ENEMY_DECK)[-1] == top[3]
    rig.do(*soldiers(ASSAULT, HEAVY, SNIPER, SUPPORT) * 2)
    assert rig.forces.at(BASE) == 8


@pytest.mark.rule("XC-29")
def test_every_red_space_fires_and_can_fire_again_after_a_repair():
    rig = Rig()
    rig.give("Foundry")
    rig.salvage("Sectoid")
    rig.public.damage = 2
    rig.invade("Sectoid", "Sectoid", "Floater")
    rig.resolve()
    assert (rig.public.damage, rig.panic[EU]) == (5, 4)
    rig.call(schedule.END)
    rig.use("Foundry")
    assert (rig.public.damage, rig.panic[EU]) == (4, 4)
    rig.invade("Sectoid")
    rig.resolve()
    assert (rig.public.damage, rig.panic[EU]) == (5, 6)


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
    rig.public.damage, rig.panic[NA] = 2, 1
    rig.invade("Sectoid")
    rig.resolve()
    start = rig.log().index("The damage is critical.") + 1
    assert rig.log()[start : start + 3] == [*told, "Round 2."]
