"""Public facts that bear on a decision are in the observation, the text and the picture."""

import pytest
from edits import edited
from glorious_rig import LAB, Rig, load, square

from xenogym.envs.glorious_day.model.components import NAMES
from xenogym.testing.blind_spots import what_is_shown_is_observed

rule = pytest.mark.rule


@rule("GD-35", "GD-12")
@pytest.mark.parametrize(("gear", "prompt"), [("pistol", "defensive_fire"), ("", "react")])
def test_an_attack_shows_its_attacker_and_its_victim(gear, prompt):
    scenes = []
    for victim in ("Hudson", "Gorman"):
        rig = Rig({"hudson": f"A02 {gear}", "gorman": "C02"}, "B01x3 L12").piles(10, hand="duck")
        rig.aliens_act().do(f"it attacks {victim}")
        assert rig.seen(f"prompt.{prompt}") == rig.seen(f"victim_is.{victim.lower()}") == 1
        assert rig.seen("attack.size") == pytest.approx(0.3)
        assert rig.seen("signs.active").ravel().nonzero()[0].tolist() == [square("B01")]
        assert f"X3 on B01 attacks {victim}" in rig.state.board_text(0)
        scenes.append(rig.state.scene(0).shapes)
    assert scenes[0] != scenes[1]


@rule("GD-46")
def test_a_facehugger_is_told_from_an_alien():
    rig = Rig({"hudson": "A01 pistol"}, "B01f L12").aliens_act()
    assert rig.seen("signs.facehuggers").ravel().nonzero()[0].tolist() == [square("B01")]
    assert rig.seen("stakes.facehugger") == 1 and rig.seen("facehuggers") == 0.5


@rule("GD-01")
def test_each_seat_is_shown_its_own_hero():
    rig = Rig({"frost": "A01", "hudson": "B01"}).activate("hudson")
    assert [NAMES[rig.seen("own_hero", seat).argmax()] for seat in (0, 1)] == ["frost", "hudson"]


def test_the_features_say_which_victim_and_which_card_is_safer():
    rig = Rig({"hudson": "A02", "gorman": "C02"}, "B01x2").piles(10, hand="duck point_blank")
    falls = {"it attacks Hudson": 0.5, "it attacks Gorman": 0.6}
    assert rig.aliens_act().feature("falls") == pytest.approx(falls, abs=0.01)
    falls = {"play no card": 0.5, "play duck": 0.2, "play point blank": 0.0}
    assert rig.do("it attacks Hudson").feature("falls") == pytest.approx(falls, abs=0.01)


def test_a_hazard_with_no_effect_counts_among_the_discarded_hazards(tmp_path):
    dud = edited(tmp_path, LAB["cards"], "now: dial(-3)", 'now: ""')
    fewer = edited(tmp_path, dud, "  scavenge: {copies: 1, cost: 0, action: salvage(3)}\n", "")
    shorter = edited(tmp_path, fewer, "  despair: {copies: 2, now: discard(2)}\n", "")
    rig = Rig({"hudson": "A01"}, cards=shorter).activate("hudson")
    rig.public.discarded.append(rig.card("jam"))
    assert rig.seen("discards").nonzero()[0].tolist() == [20]


@pytest.mark.parametrize(
    ("scenario", "options"),
    [
        ("survive", {"setup": "choose", "alien_control": "hive"}),
        ("campaign", {"closed_hands": True}),
        ("bug_hunt_1", {}),
    ],
)
def test_what_is_shown_is_observed_under_other_options(scenario, options):
    what_is_shown_is_observed(load(scenario, **options), 0)
