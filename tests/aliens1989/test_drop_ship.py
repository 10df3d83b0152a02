"""The fight aboard the Drop Ship."""

import pytest
from aliens_rig import Opening, load

import xenogym
from xenogym.envs.aliens1989.model.components import Hold

rule = pytest.mark.rule


@rule("A89-51")
def test_spunkmeyer_throws_the_alien_off_draws_and_fires_at_range_one():
    rig = Opening("drop_ship", 9)
    assert rig.names() == ["end the turn", "melee B01", "draw the pistol"]
    assert rig.do("draw").names()[2:] == ["fire at B01, aim 1 (30%)", "fire at B01, aim 2 (50%)"]
    state = rig.rolls(4, 0).do("fire at B01, aim 2").state  # though the acid kills him
    assert (state.outcomes(), state.result().survivors) == (["win"], 1)


@rule("A89-51")
def test_ferro_has_her_pistol_drawn_only_if_she_was_warned():
    unwarned = Opening("drop_ship", 6)
    assert unwarned.actor() == "ferro" and unwarned.offers("draw")
    warned = Opening("drop_ship", 7).rolls(0).do("end")
    assert warned.actor() == "ferro" and warned.offers("fire")
    assert warned.rolls(6).do("end").state.result().cause == "ship_crashed"


@rule("A89-51")
def test_ferro_may_stun_the_alien_before_it_reaches_her():
    rig = Opening("drop_ship", 6)
    assert "melee D01" not in map(rig.state.describe, rig.state._shortlist_under(1))
    rig.rolls(0).do("melee D01", "end")
    assert rig.aliens() == {"D01"} and rig["ferro"].hold is Hold.FREE
    assert rig.position.public.turn == 2


@rule("A89-85")
@pytest.mark.parametrize(
    ("initiative", "attack", "ejects"), [(6, 9, True), (5, 9, False), (6, 7, False)]
)
def test_ferro_ejects_the_turn_after_a_six_if_she_is_free(initiative, attack, ejects):
    rig = Opening("drop_ship", 0, ferro_eject=True).rolls(initiative, attack).do("roll")
    if attack == 9:  # she has thrown it off
        assert rig["ferro"].hold is Hold.FREE
    assert rig.offers("eject") == ejects
    assert not ejects or rig.do("eject").state.outcomes() == ["draw"]


@rule("A89-51")
def test_the_simulated_drop_ship_agrees_with_its_exact_value():
    game, games = load("drop_ship"), 6000
    value = game.drop_ship_value
    wins = xenogym.evaluate.match(game, games=games).marines.win_rate
    assert wins == pytest.approx(value, abs=3 * (value * (1 - value) / games) ** 0.5)
    assert value == pytest.approx(0.29, abs=0.005)
    with pytest.raises(xenogym.InputError, match="no optional rule"):
        _ = load("drop_ship", weak_pistols=True).drop_ship_value
