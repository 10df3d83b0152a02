"""How the scripted agents use cards and orders, and what the released bots are offered."""

import pytest
from edits import edited
from glorious_rig import LAB, Rig, load, played


def test_scripted_draws_and_plays_cards_in_a_real_game():
    log = " ".join(played("survive").events(0))
    assert log.count(" draws ") > log.count(" plays ") > 0


@pytest.mark.parametrize(
    ("effect", "advice"),
    [
        ('cost: 1, react: "mod(defence, +3)"', "play duck"),
        ('cost: 1, react: "mod(defence, -3)"', "play no card"),
        ('cost: 20, react: "mod(defence, +3)"', "play no card"),
    ],
)
def test_scripted_judges_a_card_by_its_effects_and_cost(tmp_path, effect, advice):
    cards = edited(tmp_path, LAB["cards"], 'cost: 1, react: "mod(defence, +3)"', effect)
    rig = Rig({"hudson": "A01"}, "B01x2", cards=cards).piles(2, 30, hand="duck").aliens_act()
    assert "play duck" in rig.choices() and rig.advice() == advice


def test_scripted_arms_a_friend_who_has_no_weapon():
    rig = Rig({"hudson": "A01 pulse_rifle", "frost": "B01"}, heroes=1).piles(20, hand="pulse_rifle")
    assert rig.activate("hudson").advice() == "equip pulse rifle"


def test_scripted_and_old_bots_keep_an_attack_away_from_newt():
    rig = Rig({"hudson": "L12", "gorman": "A02", "newt": "C02"}, "B01", heroes=1, scenario="newt")
    rig["newt"].wanted = True
    assert [rig.aliens_act().advice()] == rig.for_old_bots() == ["it attacks Gorman"]


def test_the_scripted_hive_goes_for_newt_when_the_leader_would_shield_her():
    squad = {"hudson": "L12", "gorman": "A02", "newt": "C02"}
    rig = Rig(squad, "B01", heroes=1, scenario="newt", alien_control="hive")
    rig["newt"].wanted = True
    assert rig.aliens_act().advice() == "hunt Newt"


def test_old_bots_are_asked_about_a_burst_only_where_they_learnt_to_be():
    rig = Rig({"hudson": "A01 pulse_rifle"}, "A04x2 C01").activate("hudson").rolls(1, 1)
    assert rig.do("fire pulse rifle at A04").for_old_bots() == ["fire pulse rifle at A04"]
    assert rig.do("fire pulse rifle at A04").for_old_bots() == rig.choices()


def test_old_bots_are_not_offered_free_events_in_an_attack():
    rig = Rig({"hudson": "A01 pistol"}, "B01").piles(10, hand="steady duck").aliens_act()
    assert rig.for_old_bots() == ["hold fire", "fire pistol at B01"]
    assert rig.do("hold fire").for_old_bots() == ["play no card", "play duck"]


def test_old_bots_keep_the_fixed_set_up():
    state = load("survive", setup="choose").new_state(0)
    while state.position.public.mission.round == 0:
        assert state._shortlist_under(1) == [0]
        state.apply(0)


@pytest.mark.parametrize("player", ["scripted", "novice"])
def test_the_scripts_play_under_the_first_rules(player):
    assert played("escape", player, rules_version=1).result().rounds > 1


def test_scripted_takes_off_a_weapon_to_make_room_for_a_better_one():
    rig = Rig({"hudson": "A01 pulse_rifle"}).piles(20, hand="smartgun").activate("hudson")
    assert rig.advice() == "unequip pulse rifle"
    assert rig.do("unequip pulse rifle").advice() == "equip smartgun"
