"""The scenario `infected`."""

import pytest
from escape_rig import Rig

from xenogym.envs.escape.model.components import Item

rule = pytest.mark.rule


@rule("ESC-43")
def test_a_killed_human_plays_on_as_an_alien_from_where_it_fell():
    rig = Rig(scenario="infected").put("B03", None, "B02").give(0, Item.SEDATIVES).strike(1, "B03")
    state = rig.state
    assert (state.starting_side(0), state.side(0), rig.hand(0)) == ("marines", "aliens", [])
    assert "D03" in rig.skip_to(0).sectors()
    rig.strike(0, "B02")
    assert not rig.status(2).infected
    assert state.outcomes() == ["loss", "win", "loss", "win"] and state.returns() == [0, 1, -1, 1]


@rule("ESC-43")
def test_the_infected_lose_with_the_aliens_and_killed_aliens_are_out():
    rig = Rig(scenario="infected").put("B03", None, "F01", "B03").strike(1, "B03")
    assert not rig.status(3).aboard
    assert rig.skip_to(2).do("G01").state.returns() == [-1, -1, 1, -1]


@rule("ESC-44")
def test_in_infected_every_pod_works_once():
    rig = Rig(scenario="infected").put("F01", None, "F01").pods_give("red").do("G01")
    assert rig.status(0).escaped and "G01" not in rig.skip_to(2).sectors()


@rule("ESC-45")
def test_in_infected_aliens_never_feed():
    rig = Rig(scenario="infected").put("B03").strike(1, "B03").skip_to(1)
    assert rig.status(0).infected and "E03" not in rig.sectors()
