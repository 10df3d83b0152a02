"""Dice, threat and losses."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from xcom_rig import ASSAULT, BLANK, EU, HIT, G, Rig

from xenogym.envs.xcom.analysis import odds
from xenogym.envs.xcom.model.actions import ROLL
from xenogym.envs.xcom.model.components import BASE, POOL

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
    rig.ufos[EU] = ufos
    rig.resolve()
    return rig


@cache
def engine_odds(units, ufos, threat):
    """Play every fall of the dice through the engine, and add up the exact chances."""
    rig = dogfight(units, ufos)
    rig.public.attempt.threat = threat
    outcomes = Counter()
    for faces in product(*[range(6)] * units, range(8)):
        state = rig.state.clone()
        state.rng.script(faces)
        state.apply(ROLL)
        survived = state.position.public.forces.count(POOL, G) == rig.count(POOL, G)
        outcomes[
            state.position.public.ufos_at(EU), survived, state.position.public.attempt.threat
        ] += 1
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
    assert rig.public.round == 2 and rig.ufos[EU] == 2
    assert dogfight(2, 2, "Fusion Lance", "Plasma Rifle").dice == 3


@pytest.mark.rule("XC-09", "XC-20", "XC-22")
def test_successes_count_in_a_loss_and_ufos_that_stay_spread_panic():
    rig = dogfight(2, 3)
    rig.panic[EU] = 2
    rig.roll(1, 2)
    assert (rig.ufos[EU], rig.count(EU, G)) == (2, 2)
    rig.roll(1, 2)
    assert (rig.ufos[EU], rig.count(POOL, G), rig.panic[EU]) == (1, 4, 3)


@pytest.mark.rule("XC-10")
def test_threat_stops_at_five_and_rolls_stop_at_thirty():
    rig = dogfight(1, 1)
    threats = []
    while rig.public.round == 1:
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


@pytest.mark.rule("XC-11")
def test_rerolls_come_before_the_result_and_keep_the_successes():
    rig = dogfight(3, 3, "UFO Tracking")
    rig.roll(1, 8)
    assert rig.ufos[EU] == 3
    rig.state.rng.script([HIT, BLANK])
    rig.use("UFO Tracking")
    assert rig.ufos[EU] == 1 and rig.threat == 2


@pytest.mark.rule("XC-09", "XC-36")
def test_a_saved_interceptor_may_roll_on():
    rig = dogfight(3, 3, "Defence Matrix")
    rig.roll(1, 1)
    rig.use("Defence Matrix")
    assert (rig.ufos[EU], rig.count(POOL, G), rig.dice, rig.threat) == (2, 4, 1, 2)
