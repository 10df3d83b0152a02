"""Attacks and feeding."""

import pytest
from escape_rig import Rig

from xenogym.envs.escape.model.components import Item
from xenogym.envs.escape.rules.public import Prompt

rule = pytest.mark.rule


@rule("ESC-11")
def test_an_alien_attacks_once_after_moving_and_draws_no_card():
    rig = Rig().skip_to(1)
    assert not any(name.startswith("attack") for name in rig.names())
    rig.do("B03", "attack B03", "pass")
    assert rig.log(0)[-1] == "player_1 attacks B03."
    assert len(rig.secrets.sector_deck) == 25
    assert rig.public.prompt is Prompt.END and rig.names() == ["end the turn"]


@rule("ESC-11")
def test_nobody_attacks_on_a_pod_or_a_start():
    on_pod = Rig().put("F01").give(0, Item.ATTACK).pods_give("red").do("G01")
    assert on_pod.names() == ["keep quiet"]
    rig = Rig().put("B01").give(0, Item.ATTACK, Item.TELEPORT)
    rig.do("A02", "pass", "pass", "use Teleport")
    assert rig.names() == ["end the turn"]


@rule("ESC-12")
def test_an_attack_kills_everyone_else_there():
    rig = Rig().put("B03", None, "B02", "B03").give(0, Item.SEDATIVES).strike(1, "B03")
    assert [rig.status(seat).aboard for seat in range(4)] == [False, True, True, False]
    assert "player_0 is killed, and was the Captain." in rig.log(2)
    assert "player_3 is killed, and was an alien." in rig.log(2)
    assert rig.hand(0) == [] and rig.secrets.players[0].discards == (Item.SEDATIVES,)
    rig.finish_turn().do("A02").finish_turn()
    assert rig.state.seat == 1


@rule("ESC-24")
def test_only_an_alien_that_kills_a_human_feeds():
    rig = Rig().put("B03").strike(1, "B03").finish_turn().skip_to(1)
    assert "E03" in rig.sectors() and "F03" not in rig.sectors()
    unfed = [
        Rig().put(None, None, None, "B03").strike(1, "B03").status(1),
        Rig().put("B03").give(0, Item.DEFENCE).strike(1, "B03").status(1),
        Rig().put("B03", None, "B04").give(2, Item.ATTACK).strike(2, "B03").status(2),
    ]
    assert not any(status.fed for status in unfed)


@rule("ESC-12")
def test_the_dead_are_not_hit_again():
    rig = Rig().put("B03").strike(1, "B03").put(None, "B04").strike(1, "B03")
    assert rig.status(1).kills == 1
