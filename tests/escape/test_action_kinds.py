"""The names by which the use of actions and items is counted."""

import pytest
from escape_rig import ALIEN, Rig, load

import xenogym
from xenogym.envs.escape.model.components import Character, Item
from xenogym.testing.play import positions


def kinds(rig, name):
    return rig.state.action_kinds(rig.state.legal_actions()[rig.names().index(name)])


def test_an_item_is_told_from_a_power_and_from_an_aliens_attack():
    rig = Rig([Character.CO_PILOT, ALIEN], "by_the_book", combined=True).put("C02")
    assert kinds(rig, "teleport without a card") == ["power: teleport"]
    rig.give(0, Item.TELEPORT, Item.ADRENALINE, Item.ATTACK)
    assert kinds(rig, "use Teleport") == ["use: Teleport"]
    assert kinds(rig, "move to E01 with Adrenaline") == ["move", "use: Adrenaline"]
    assert kinds(rig.do("C03"), "attack C03") == ["use: Attack"]
    assert kinds(rig.skip_to(1).do("A03"), "attack A03") == ["attack"]


@pytest.mark.parametrize("scenario", xenogym.scenarios("escape"))
def test_every_action_has_a_kind_that_the_game_lists(scenario):
    game = load(scenario, players=6, combined=True, rounds=12, item_limit=1)
    listed = set(game.action_kinds())
    for state in (state for seed in range(3) for state in positions(game, seed)):
        for action in state.legal_actions():
            assert state.action_kinds(action) and set(state.action_kinds(action)) <= listed
