"""The Marines' attacks."""

from fractions import Fraction

import pytest
from glorious_rig import D10, Rig

rule = pytest.mark.rule


@rule("GD-22", "GD-24")
def test_vectors_8_and_9_full_auto_goes_on_until_it_misses():
    rig = Rig({"hudson": "A01 pulse_rifle"}, "A04 D04 G01").activate("hudson").rolls(4, 2, 8)
    rig.do("fire")
    assert (len(rig.aliens()), rig["hudson"].dial, rig.sizes()[1]) == (2, 5, 1)
    rig.do("fire", "fire")
    assert (len(rig.aliens()), rig["hudson"].dial, rig.sizes()[1]) == (1, 3, 3)
    assert rig.public.turn.actions == 1 and "aim" in rig.choices()


@rule("GD-24")
def test_the_player_may_stop_full_auto_after_any_hit():
    rig = Rig({"hudson": "A01 pulse_rifle"}, "A04x3 D01").activate("hudson").rolls(1)
    assert rig.do("fire pulse rifle at A04").offers("fire") == {"A04", "D01"}
    assert rig.do("cease fire").aliens() == {"A04": 2, "D01": 1} and rig.sizes() == (19, 1, 0)


@rule("GD-22")
def test_the_dial_stays_from_1_to_10():
    rig = Rig({"hudson": "A01 pistol"}, "A04").activate("hudson")
    rig["hudson"].dial = 1
    assert rig.rolls(1).do("fire")["hudson"].dial == 1 and rig.aliens()  # a pistol rolls 1 worse


@rule("GD-23", "GD-25")
def test_hits_strip_tokens_first_and_a_shotgun_hits_twice_up_close():
    rig = Rig({"hicks": "A01 pulse_rifle shotgun"}, "C03x3 D01").activate("hicks")
    assert rig.offers("fire shotgun") == {"C03"}
    assert rig.rolls(1).do("fire shotgun").aliens() == {"C03": 1, "D01": 1}


@rule("GD-25")
def test_an_area_weapon_rolls_for_each_alien_and_spares_friends():
    squad = {"hudson": "A01 pulse_rifle grenade", "frost": "F06"}
    rig = Rig(squad, "I01x2 J02 E05").activate("hudson")
    assert rig.offers("fire grenade") == {"I01"}  # the rifle throws it 8
    rig.rolls(6, 7, 1).do("fire grenade")
    assert rig.aliens() == {"I01": 1, "E05": 1} and rig["hudson"].dial == 5
    assert rig.names_of(rig["hudson"].gear) == ["pulse_rifle"] and rig.sizes() == (19, 2, 0)


@rule("GD-24")
def test_a_full_burst_from_6_averages_1_064_hits():
    mean, going = Fraction(0), Fraction(1)
    for earlier in range(8):
        hitting = 0
        for roll in D10:
            rig = Rig({"hudson": "A01 pulse_rifle"}, "A09x9").activate("hudson")
            rig.rolls(*[1] * earlier, roll, 10).do("fire")
            while "cease fire" in rig.choices():
                rig.do("fire")
            hitting += rig.public.kills > earlier
        going *= Fraction(hitting, 10)
        mean += going
    assert float(mean) == pytest.approx(1.064, abs=1e-3)
