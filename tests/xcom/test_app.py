"""The app: its budget, its UFOs and its queue."""

from collections import Counter

import pytest
from xcom_rig import EU, NA, SA, Rig, calls_of, new_ufos

from xenogym.envs.xcom.model.components import ORBIT
from xenogym.envs.xcom.rules.timed import companion_app, schedule
from xenogym.envs.xcom.rules.timed.schedule import Call


@pytest.mark.rule("XC-13", "XC-40")
def test_red_and_fallen_continents_cut_the_budget():
    rig = Rig(extra_funding=14 - Rig().variant.level.funding)
    rig.panic = [5, 6, 7, 4, 0, 0]
    assert companion_app.budget(rig.public) == 10


@pytest.mark.rule("XC-07")
def test_ufos_beyond_the_supply_are_ignored():
    rig = Rig()
    rig.ufos[ORBIT] = 23
    rig.call(Call(schedule.WAVE, [SA, NA, EU]))
    assert rig.ufos == [0, 1, 0, 0, 0, 0, 23]


@pytest.mark.rule("XC-41")
def test_ufos_grow_with_the_rounds_and_follow_the_weights():
    rig = Rig()
    rig.panic[NA] = 7
    rounds = [rig.new_round(5) for _ in range(400)]
    assert {len(new_ufos(calls)) for calls in rounds} == {5, 6, 7}
    assert {len(wave.zones) for calls in rounds for wave in calls_of(calls, schedule.WAVE)} == {
        1,
        2,
        3,
    }
    found = Counter(zone for calls in rounds for zone in new_ufos(calls))
    shares = [14 * found[zone] / found.total() for zone in range(ORBIT + 1)]
    assert shares == pytest.approx([0, 2, 3, 2, 2, 2, 3], abs=0.35)


@pytest.mark.rule("XC-44")
@pytest.mark.parametrize(
    ("plan", "number", "enemies", "crises"),
    [
        ("occupation", 2, 1, 1),
        ("occupation", 4, 2, 2),
        ("infiltration", 1, 1, 2),
        ("onslaught", 1, 1, 1),
        ("onslaught", 2, 2, 1),
        ("onslaught", 8, 3, 2),
    ],
)
def test_enemies_and_crises_follow_the_round_and_the_plan(plan, number, enemies, crises):
    calls = Rig(plan).new_round(number)
    assert (len(calls_of(calls, schedule.ENEMY)), len(calls_of(calls, schedule.CRISIS))) == (
        enemies,
        crises,
    )


@pytest.mark.rule("XC-03", "XC-42")
def test_alien_actions_fall_into_every_gap_of_a_fixed_queue():
    rig, follows = Rig(), set()
    for _ in range(50):
        order = [call.action for call in rig.new_round()]
        fixed = [action for action in order if action <= schedule.END]
        assert fixed == [0, 1, 2, 3, 4, 5, 7, 6, *range(8, 13)]
        before = order[: order.index(schedule.CRISIS)]
        follows.add([action for action in before if action <= schedule.END][-1])
    assert follows == set(schedule.BEFORE_GAPS)


@pytest.mark.rule("XC-23", "XC-42", "XC-43")
@pytest.mark.parametrize(("in_orbit", "scrambled"), [(0, 0), (2, 0.4), (6, 0.9)])
def test_ufos_left_in_orbit_descend_scramble_and_jam_the_forecast(in_orbit, scrambled):
    rig, count = Rig(), 0
    rig.panic[NA] = 7
    for _ in range(200):
        calls = rig.new_round(in_orbit=in_orbit)
        assert sum(rig.ufos[SA:ORBIT]) == in_orbit == sum(rig.ufos)
        assert sum(call.forecast for call in calls) == max(0, 3 - in_orbit)
        count += sum(call.scrambled for call in calls)
    assert count / 800 == pytest.approx(scrambled, abs=0.05)
