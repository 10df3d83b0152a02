"""A turn never ends where it began, even with a Teleport."""

import pytest
from escape_rig import ALIEN, Rig

import xenogym
from xenogym.envs.escape.model.components import Character, Item

rule = pytest.mark.rule


@rule("ESC-05", "ESC-21")
@pytest.mark.parametrize(("version", "offered"), [(2, False), (1, True)])
def test_a_turn_that_began_on_the_start_allows_no_teleport(version, offered):
    rig = Rig(rules_version=version).give(0, Item.TELEPORT).do("A02", "pass", "pass")
    assert ("use Teleport" in rig.names()) == offered
    assert "use Teleport" in rig.skip_to(0).do("A03", "pass", "pass").names()


@rule("ESC-05", "ESC-40")
def test_the_co_pilots_power_cannot_undo_a_turn_either():
    rig = Rig([Character.CO_PILOT, ALIEN], "by_the_book", combined=True).do("A02", "pass", "pass")
    assert rig.names() == ["end the turn"]
    assert "teleport without a card" in rig.skip_to(0).names()


@rule("ESC-05", "ESC-21")
@pytest.mark.parametrize(("version", "moves"), [(2, {"B01"}), (1, {"A02", "B01"})])
def test_the_move_after_a_teleport_cannot_go_back(version, moves):
    rig = Rig(rules_version=version).put("A02").give(0, Item.TELEPORT).do("use Teleport")
    assert rig.sectors() == moves


@rule("ESC-05", "ESC-18")
def test_nor_can_it_run_back():
    rig = Rig().put("C01").give(0, Item.TELEPORT, Item.ADRENALINE).do("use Teleport")
    assert "C02" in rig.sectors() and "C01" not in rig.sectors()


@rule("ESC-05", "ESC-21")
def test_a_turn_that_began_elsewhere_may_teleport_before_and_after_its_move():
    rig = Rig().put("C02").give(0, Item.TELEPORT, Item.TELEPORT)
    assert rig.do("use Teleport", "A02", "pass", "pass", "use Teleport").where(0) == "A01"


@rule("ESC-05")
def test_the_ban_ends_with_the_turn():
    rig = Rig("HA").put("A02").give(0, Item.TELEPORT).do("use Teleport", "B01").finish_turn()
    assert "A02" in rig.do("A03").finish_turn().sectors()


@rule("ESC-05")
def test_the_only_way_off_the_start_stays_open(tmp_path):
    (tmp_path / "one_way.txt").write_text("H .\no .\no A\n1 .\n")
    rig = Rig("HA", zone=tmp_path / "one_way.txt").put("A02").give(0, Item.TELEPORT)
    assert rig.do("use Teleport").sectors() == {"A02"}


@pytest.mark.parametrize("name", ["novice", "scripted", "trained_v1"])
def test_every_agent_keeps_to_the_ban(name):
    rig = Rig().put("A02").give(0, Item.TELEPORT, Item.ADRENALINE).do("use Teleport")
    for seed in range(5):
        player = xenogym.agent(name, rig.game, "marines", seed=seed)
        assert player.act(rig.state.view(0)) in rig.state.legal_actions()
