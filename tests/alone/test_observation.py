"""What version 1 of the observation and of the features adds, and the same facts in words."""

import pytest
from alone_rig import Rig, load

from xenogym.testing import check


def test_evil_is_shown_where_he_is_about_to_go():
    rig = Rig(hand="hazard")
    rig.add("worm", 11)
    rig.do("move east", "play Hazard face down", "move Worm", wait=True)
    assert list(rig.observed("heading")) == [0, 1, 0, 0] and rig.observed("stage.pending").all()
    assert [rig.feature(sector, "entered").any() for sector in (9, 10, 11)] == [False, True, False]
    assert rig.feature(10, "timely_value") > rig.feature(9, "timely_value")
    assert "This turn: move east" in rig.state.board_text(1)


def test_evil_is_shown_his_target_and_then_his_hits():
    rig = Rig(hand="hazard blood_scent").give("shock_ammo").reveal(10, 11)
    rig.add("worm", 10), rig.add("worm", 11)
    rig.do("fight the Worm with 1", "aim at the Worm, 2", "play Hazard face down", wait=True)
    assert rig.observed("fight_range") * 8 == 2 and rig.observed("fighting.worm").all()
    assert rig.observed("fight_chance") == pytest.approx(1 / 9, abs=0.01)
    assert [rig.feature(f"move Worm {n}", "aimed_at").any() for n in (1, 2)] == [False, True]
    assert "(2 east)" in rig.state.board_text(1)
    rig.do("move Worm 1", 10, "pass", dice="HM", wait=True)
    assert rig.observed("hits") * 8 == 1 and rig.observed("stage.resolving").all()
    assert "(hits 1)" in rig.state.board_text(1)


def test_a_target_is_worth_moving_out_of_his_sight():
    rig = Rig(hand="hazard").give("shock_ammo").reveal(10, 11)
    worm = rig.add("worm", 10)
    intent = rig.do("fight the Worm with 4", wait=True).state.analysis(1).intent()
    assert intent.dodge(worm.token, 14) > 1 and intent.dodge(worm.token, 11) == 0


def test_a_lost_action_is_shown():
    rig = Rig(hand="loose_floor hazard").endanger(9).do("move east", "play Loose", wait=True)
    assert list(rig.observed("stage")) == [0, 1, 0] and "(lost)" in rig.state.board_text(1)


def test_both_sides_are_shown_stuns_and_buffs():
    rig = Rig()
    worm = rig.add("worm", 9)
    worm.stunned, worm.opportunity = 1, 2
    rig.map.touch(9)
    rig.settle()
    assert rig.feature("fight", "stunned").all() and rig.feature("fight", "buffs").any()
    for seat in (0, 1):
        assert list(rig.observed("company_marks", seat) * 4) == [1, 0, 0, 2, 0]
        assert rig.observed("marks.buffs", seat).sum() * 6 == pytest.approx(2)
        assert "Worm (stunned, +2 opportunity dice)" in rig.state.board_text(seat)


def test_the_hero_is_shown_only_the_sabotage_that_he_has_seen():
    rig = Rig(hero=4)
    rig.progress.final_started, rig.map.sabotage = True, 2
    assert [rig.settle().observed("known_sabotage", seat) * 8 for seat in (0, 1)] == [0, 2]
    assert rig.reveal(0).observed("known_sabotage", 0) * 8 == 2
    assert "2 sabotage" in rig.state.board_text(0)


def test_each_target_has_its_own_features():
    rig = Rig().give("shock_ammo").reveal(10, 11).light(11)
    rig.add("worm", 10), rig.add("worm", 11)
    best = rig.feature("fight the Worm with 1", "best_kill_chance")
    rig.do("fight the Worm with 1")
    near, far = (rig.feature(f"aim at the Worm, {steps}", "kill_chance") for steps in (1, 2))
    assert near < far == best
    assert rig.observed("asked_exactly.aim").all() and rig.observed("asked.action").all()


@pytest.mark.parametrize(
    "options", [{"evil_seats": 3}, {"memory": "book"}, {"decks": "fury traps", "lights_on": True}]
)
def test_what_is_shown_is_observed(options):
    check(load(**options), only="observations")
