"""Escape pods and their cards."""

import pytest
from escape_rig import Rig, load

import xenogym
from xenogym.envs.escape.model.components import Item

rule = pytest.mark.rule


@rule("ESC-25", "ESC-26", "ESC-27")
def test_a_green_card_lets_the_human_escape_and_closes_the_pod():
    rig = Rig().put("F01", None, "F01").give(0, Item.DEFENCE).pods_give("green").do("G01")
    assert "player_0 escapes in pod 1 (G01)." in rig.log(1)
    assert rig.state.seat == 1 and rig.hand(0) == [] and rig.public.greens == 2
    assert "G01" not in rig.skip_to(2).sectors()


@rule("ESC-26", "ESC-27")
def test_a_red_card_closes_the_pod_and_leaves_the_human_on_it():
    rig = Rig().put("F01", None, "F01").pods_give("red").do("G01").finish_turn()
    assert rig.status(0).aboard and rig.where(0) == "G01" and rig.public.reds == 2
    assert "G01" not in rig.skip_to(2).sectors()
    assert rig.skip_to(0).sectors() == {"F01", "G02"}


@rule("ESC-27")
def test_pod_cards_are_reshuffled_when_none_is_left():
    rig = Rig().put("F01").pods_give("red")
    rig.public.greens = rig.public.reds = 0
    rig.do("G01")
    assert (rig.public.greens, rig.public.reds) == (3, 2)


@rule("ESC-28", "ESC-32")
def test_when_the_last_pod_closes_the_humans_aboard_are_lost():
    rig = Rig().put("F01").pods_give("green")
    rig.public.open_pods = 0b0001
    assert rig.refresh().do("G01").state.result().cause == "no_pod_left"
    assert rig.state.outcomes() == ["win", "win", "loss", "win"]


@rule("ESC-29")
@pytest.mark.parametrize(("pod_cards", "chance"), [("all", 0.5), ("one_red", 0.75), ("none", 1)])
def test_the_pod_card_options_set_the_odds(pod_cards, chance):
    rigs = [Rig(seed=seed, pod_cards=pod_cards).put("F01").do("G01") for seed in range(400)]
    assert sum(rig.status(0).escaped for rig in rigs) / 400 == pytest.approx(chance, abs=0.07)


def test_options_that_a_scenario_cannot_use_are_refused():
    with pytest.raises(xenogym.InputError, match="pod_cards"):
        load("beginner", pod_cards="all")
    with pytest.raises(xenogym.InputError, match="kills_to_win"):
        load("standard", kills_to_win=2)
