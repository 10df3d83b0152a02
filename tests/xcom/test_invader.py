"""The invader, who plans a round in place of the app."""

import pytest
from xcom_rig import AF, NA, SA, Rig, calls_of, new_ufos, zones

import xenogym
from xenogym.envs.xcom.model.actions import BUY_CRISIS, BUY_ENEMY, DONE
from xenogym.envs.xcom.model.components import INVADER, ORBIT
from xenogym.envs.xcom.rules.timed import schedule


@pytest.mark.rule("XC-47")
def test_the_invader_orders_descents_purchases_and_scrambles():
    rig = Rig(alien_control="hive", extra_ufos=6)
    rig.panic[NA] = 7
    rig.new_round(in_orbit=2)
    rig.secrets.orders.scrambles, points = 1, rig.secrets.orders.points
    assert (rig.state.seat, rig.legal) == (INVADER, zones(1, 2, 3, 4, 5))
    rig.do(*zones(SA, SA), *zones(AF, AF, AF), BUY_ENEMY, BUY_ENEMY)
    assert rig.legal == [DONE, *zones(1, 2, 4, 5, ORBIT), BUY_CRISIS]
    assert rig.secrets.orders.points == points - 7
    rig.do(DONE, "scramble: Deploy interceptors")
    calls = rig.secrets.queue
    assert rig.ufos[SA] == 2 and new_ufos(calls) == [AF] * 3
    assert (len(calls_of(calls, schedule.ENEMY)), len(calls_of(calls, schedule.CRISIS))) == (2, 0)
    assert [call.action for call in calls if call.scrambled] == [schedule.DEPLOY_INTERCEPTORS]


@pytest.mark.parametrize(("damage", "crises"), [(0, 0), (5, 1)])
def test_the_scripted_invader_buys_crises_only_against_a_failing_base(damage, crises):
    rig = Rig(alien_control="hive", extra_ufos=6)
    rig.public.damage = damage
    rig.new_round()
    rig.secrets.orders.points = 9
    invader = xenogym.agent("scripted", rig.game, "aliens")
    while rig.state.seat == INVADER:
        rig.do(invader.act(rig.state.view(INVADER)))
    assert len(calls_of(rig.secrets.queue, schedule.CRISIS)) == crises
