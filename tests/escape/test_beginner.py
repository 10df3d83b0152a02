"""The beginner game."""

import pytest
from escape_rig import Rig

from xenogym.envs.escape.model.components import Item, SectorCard

rule = pytest.mark.rule


@rule("ESC-13")
def test_in_the_beginner_game_the_first_human_on_a_pod_wins_alone():
    rig = Rig(scenario="beginner").put("F01").pods_give("red").do("G01")
    assert rig.state.outcomes() == ["win", "loss", "loss", "loss"]


@rule("ESC-13")
def test_the_beginner_game_has_no_items_and_no_feeding():
    rig = Rig(scenario="beginner").put("C02").stack(SectorCard.OWN_NOISE_ICON)
    rig.do("B02").finish_turn()
    assert rig.hand(0) == []
    rig.strike(1, "B02")
    assert not rig.status(0).aboard and not rig.status(1).fed


@rule("ESC-14")
def test_beginner_aliens_win_by_time_or_by_killing_and_the_dead_share_it():
    assert Rig(scenario="beginner").idle_to_the_end().state.returns() == [-1, 1, -1, 1]
    rig = Rig(scenario="beginner").put("B03", None, "B03", "B03").strike(1, "B03")
    assert rig.state.outcomes() == ["loss", "win", "loss", "win"]


@rule("ESC-14")
def test_play_goes_on_with_no_alien_alive():
    rig = Rig("HA").put("C02", "C01").give(0, Item.ATTACK).strike(0, "C01").finish_turn()
    assert not rig.status(1).aboard and rig.state.seat == 0
    assert rig.idle_to_the_end().state.outcomes() == ["loss", "win"]
