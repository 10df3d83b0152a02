"""Who wins the standard game."""

import pytest
from escape_rig import Rig

from xenogym.envs.escape.model.components import Item

rule = pytest.mark.rule


@rule("ESC-30", "ESC-31", "ESC-32")
def test_humans_still_aboard_after_the_last_round_lose():
    state = Rig().put("F01").pods_give("green").do("G01").idle_to_the_end().state
    assert state.outcomes() == ["win", "win", "loss", "win"]
    assert (state.result().cause, state.result().share_escaped) == ("out_of_time", 0.5)


@rule("ESC-30", "ESC-31", "ESC-32")
def test_the_fate_of_the_last_human_decides_for_the_aliens():
    escape_first = Rig().put("F01", None, "B03").pods_give("green").do("G01").strike(1, "B03")
    assert escape_first.state.outcomes() == ["win", "win", "loss", "win"]
    death_first = Rig().put("F01", None, "B03").pods_give("green").strike(1, "B03")
    assert death_first.skip_to(0).do("G01").state.outcomes() == ["win", "loss", "loss", "loss"]


@rule("ESC-31")
def test_a_human_killed_by_a_human_loses():
    rig = Rig().put("F02", None, "F01").give(0, Item.ATTACK).strike(0, "F01")
    assert rig.skip_to(0).pods_give("green").do("G01").state.returns() == [1, -1, -1, -1]


@rule("ESC-32")
def test_the_aliens_lose_when_the_last_human_leaves_by_the_last_pod():
    rig = Rig("HA").put("F01").pods_give("green")
    rig.public.open_pods = 0b0001
    assert rig.refresh().do("G01").state.outcomes() == ["win", "loss"]
