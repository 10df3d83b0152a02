"""Dice, threat and losses; labs, orbit and the continents."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from xcom_rig import AF, ASSAULT, BLANK, EU, HIT, LAB_1, LAB_2, NA, SA, SCI, G, K, Rig, zones

from xenogym.envs.xcom.analysis import odds
from xenogym.envs.xcom.model.actions import ADD, DONE, PICK, ROLL
from xenogym.envs.xcom.model.components import (
    BASE,
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    EXHAUSTED,
    NONE,
    ORBIT,
    POOL,
    RESERVE,
    SQUAD_LEADER,
)
from xenogym.envs.xcom.rules import schedule
from xenogym.envs.xcom.rules.steps import Prompt

# By units, then by successes needed: the chance, and the chance with no loss
ODDS = {
    1: [(0.6835, 0.5253), (0.2942, 0.1787), (0.0882, 0.0429), (0.0197, 0.0080)],
    2: [(0.8690, 0.7052), (0.6163, 0.4315), (0.3676, 0.2194), (0.1887, 0.0974)],
    3: [(0.9354, 0.7821), (0.7815, 0.5892), (0.5888, 0.3918), (0.4048, 0.2388)],
}


def dogfight(interceptors, ufos, *cards):
    rig = Rig()
    rig.give(*cards)
    rig.put(EU, *[G] * interceptors)
    rig.play.ufos[EU] = ufos
    rig.resolve()
    return rig


@cache
def engine_odds(units, ufos, threat):
    """Play every fall of the dice through the engine, and add up the exact chances."""
    rig = dogfight(units, ufos)
    rig.play.attempt.threat = threat
    outcomes = Counter()
    for faces in product(*[range(6)] * units, range(8)):
        state = rig.state.clone()
        state.rng.script(faces)
        state.apply(ROLL)
        survived = state.play.forces.count(POOL, G) == rig.count(POOL, G)
        outcomes[state.play.ufos[EU], survived, state.play.attempt.threat] += 1
    cleared = unharmed = again = Fraction(0)
    for (left, survived, next_threat), ways in outcomes.items():
        share = Fraction(ways, outcomes.total())
        if left == 0:
            cleared, unharmed = cleared + share, unharmed + share * survived
        elif survived and (left, next_threat) == (ufos, threat):
            again += share
        elif survived:
            later = engine_odds(units, left, next_threat)
            cleared, unharmed = cleared + share * later[0], unharmed + share * later[1]
    return cleared / (1 - again), unharmed / (1 - again)


@pytest.mark.rule("XC-08", "XC-09", "XC-10")
@pytest.mark.parametrize("units", ODDS)
def test_the_engine_gives_the_table_of_odds(units):
    for need, expected in enumerate(ODDS[units], start=1):
        exact = engine_odds(units, need, 1)
        assert tuple(round(float(chance), 4) for chance in exact) == expected
        assert odds.clear(units, need) == pytest.approx(float(exact[0]))


@pytest.mark.rule("XC-08")
def test_the_exact_odds():
    assert engine_odds(1, 1, 1) == (Fraction(5315, 7776), Fraction(2723, 5184))
    assert engine_odds(1, 1, 5)[0] == Fraction(4, 9)
    assert odds.at_least(4, 2) == pytest.approx(11 / 27)
    assert odds.burst(1, 1, 1) == pytest.approx(5315 / 7776)


@pytest.mark.rule("XC-08")
def test_without_a_unit_there_is_no_roll_whatever_the_cards():
    rig = dogfight(0, 2, "Fusion Lance", "Firestorm")
    assert rig.play.round == 2 and rig.play.ufos[EU] == 2
    assert dogfight(2, 2, "Fusion Lance", "Plasma Rifle").dice == 3


@pytest.mark.rule("XC-09", "XC-20", "XC-22")
def test_successes_count_in_a_loss_and_ufos_that_stay_spread_panic():
    rig = dogfight(2, 3)
    rig.play.panic[EU] = 2
    rig.roll(1, 2)
    assert (rig.play.ufos[EU], rig.count(EU, G)) == (2, 2)
    rig.roll(1, 2)
    assert (rig.play.ufos[EU], rig.count(POOL, G), rig.play.panic[EU]) == (1, 4, 3)


@pytest.mark.rule("XC-10")
def test_threat_stops_at_five_and_rolls_stop_at_thirty():
    rig = dogfight(1, 1)
    threats = []
    while rig.play.round == 1:
        threats.append(rig.threat)
        rig.roll(0, 6)
    assert threats == [1, 2, 3, 4] + [5] * 26


@pytest.mark.rule("XC-10")
@pytest.mark.parametrize("enemy", ["Sectoid", "Sectoid Commander"])
def test_fear_raises_the_loss_but_never_above_five(enemy):
    first, sixth = Rig("domination"), Rig("domination")
    for rig in (first, sixth):
        rig.invade(enemy)
        rig.put(BASE, ASSAULT)
        rig.resolve()
    first.roll(0, 2)
    assert first.count(POOL, ASSAULT) == (1 if enemy == "Sectoid" else 2)
    for _ in range(5):
        sixth.roll(0, 6)
    assert sixth.count(BASE, ASSAULT) == 1
    sixth.roll(0, 5)
    assert sixth.count(POOL, ASSAULT) == 2


@pytest.mark.rule("XC-10", "XC-11", "XC-12", "XC-20")
def test_continents_go_in_any_order_each_once_with_nothing_carried_over():
    rig = Rig()
    for continent in (NA, SA, AF):
        rig.put(continent, G, G)
        rig.play.ufos[continent] = 1
    rig.resolve()
    assert rig.legal == zones(NA, SA, AF)
    rig.do(*zones(AF))
    rig.roll(0, 8)
    rig.roll(2, 8)
    rig.do(*zones(SA))
    assert rig.threat == 1 and rig.play.ufos[:4] == [1, 1, 0, 0]
    rig.do(DONE)
    assert rig.step.zone == NA
    rig.do(DONE)
    assert rig.play.round == 2 and rig.play.panic == [1, 1, 0, 0, 0, 0]


@pytest.mark.rule("XC-11")
def test_rerolls_come_before_the_result_and_keep_the_successes():
    rig = dogfight(3, 3, "UFO Tracking")
    rig.roll(1, 8)
    assert rig.play.ufos[EU] == 3
    rig.play.rng.script([HIT, BLANK])
    rig.use("UFO Tracking")
    assert rig.play.ufos[EU] == 1 and rig.threat == 2


@pytest.mark.rule("XC-09", "XC-36")
def test_a_saved_interceptor_may_roll_on():
    rig = dogfight(3, 3, "Defence Matrix")
    rig.roll(1, 1)
    rig.use("Defence Matrix")
    assert (rig.play.ufos[EU], rig.count(POOL, G), rig.dice, rig.threat) == (2, 4, 1, 2)


@pytest.mark.rule("XC-05", "XC-19")
def test_markers_stay_and_exhausted_scientists_miss_a_round():
    rig = Rig()
    rig.research(LAB_1, "Firestorm")
    rig.put(LAB_1, SCI, SCI)
    rig.resolve()
    rig.roll(1, 5)
    rig.roll(1, 2)
    assert (rig.play.round, rig.play.markers[0]) == (2, 2)
    assert (rig.count(RESERVE, SCI), rig.count(EXHAUSTED, SCI)) == (5, 2)
    rig.resolve()
    assert (rig.play.round, rig.count(RESERVE, SCI)) == (3, 7)


@pytest.mark.rule("XC-12", "XC-19")
def test_a_technology_goes_to_its_role_at_once():
    rig = Rig()
    rig.research(LAB_1, "Firestorm", markers=2)
    rig.research(LAB_2, "Scope")
    rig.put(LAB_1, SCI, SCI)
    rig.put(EU, G)
    rig.play.ufos[EU] = 1
    rig.resolve()
    rig.roll(2, 8)
    assert rig.play.labs[:2] == [NONE, rig.card("Scope")] and rig.play.markers == [0, 0, 0]
    assert rig.state.seat == COMMANDER and rig.can_use("Firestorm")


@pytest.mark.rule("XC-18")
def test_a_lab_takes_one_card_and_then_up_to_three_scientists():
    rig = Rig()
    rig.research(LAB_2, "Firestorm", markers=2)
    rig.play.hand = [rig.take_tech("Scope")]
    rig.call(schedule.NEW_TECH, schedule.LAB_1, schedule.LAB_2)
    assert len(rig.play.hand) == 6 and ADD not in rig.legal
    rig.do(DONE, "research Scope")
    assert rig.play.techs.discards == [rig.card("Firestorm")] and rig.play.markers[1] == 0
    assert PICK not in rig.legal
    rig.do(ADD, ADD, ADD)
    assert rig.count(LAB_2, SCI) == 3 and rig.step.prompt is Prompt.FUND


@pytest.mark.rule("XC-20", "XC-03")
def test_three_units_fit_in_orbit_and_on_each_continent():
    rig = Rig()
    rig.call(schedule.DEPLOY_SATELLITES, schedule.DEPLOY_INTERCEPTORS)
    rig.do(ADD, ADD, ADD, *zones(NA, NA, NA))
    assert rig.count(ORBIT, K) == 3 and rig.legal == [DONE, *zones(1, 2, 3, 4, 5)]
    rig.do(*zones(SA, EU, AF))
    assert rig.count(RESERVE, G) == 0 and rig.step.prompt is Prompt.FUND


@pytest.mark.rule("XC-21")
def test_ufos_in_orbit_panic_the_calmest_one_at_a_time():
    rig = Rig()
    rig.play.panic, rig.play.ufos[ORBIT] = [0, 1, 3, 3, 3, 3], 2
    rig.resolve()
    assert rig.play.panic[:2] == [1, 1] and rig.play.ufos[ORBIT] == 2
    assert (rig.state.seat, rig.legal) == (COMMANDER, zones(NA, SA))
    rig.do(*zones(SA))
    assert rig.play.panic[:2] == [1, 2] and rig.play.left_in_orbit == 2


@pytest.mark.rule("XC-02", "XC-04", "XC-10")
def test_the_order_of_resolution_and_who_decides_each_step():
    rig = Rig()
    rig.research(LAB_1, "Scope")
    rig.research(LAB_2, "Revive")
    rig.invade("Sectoid")
    rig.mission("Downed Scout", "Sectoid")
    rig.final("Sectoid")
    rig.crises("Bank Run")
    rig.play.ufos[ORBIT] = rig.play.ufos[NA] = 1
    rig.play.panic = [0, 1, 1, 1, 1, 1]
    for zone, unit in zip([LAB_1, LAB_2, ORBIT, NA, 10, 11, 12], [SCI, SCI, K, G, 0, 0, 4]):
        rig.put(zone, unit)
    rig.resolve(budget=8)
    assert rig.step.prompt is Prompt.RECRUIT and rig.play.panic[EU] == 1
    rig.do(DONE)
    assert rig.play.panic[EU] == 2
    asked = []
    while rig.play.round == 1:
        asked.append((rig.state.seat, rig.step.zone, rig.threat))
        rig.roll(0, 8)
        rig.do(DONE)
    roles = [CHIEF_SCIENTIST] * 2 + [CENTRAL_OFFICER, COMMANDER] + [SQUAD_LEADER] * 3
    assert asked == list(zip(roles, [LAB_1, LAB_2, ORBIT, NA, 10, 11, 12], [1] * 7))
