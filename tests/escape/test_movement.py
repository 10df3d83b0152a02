"""Where players may move, and that they do so in secret."""

import pytest
from escape_rig import Rig

from xenogym.envs.escape.model.components import Item

rule = pytest.mark.rule


@rule("ESC-05")
def test_a_human_must_move_one_step_and_an_alien_one_or_two():
    rig = Rig().put("C02", "C02")
    around = {"B01", "B02", "C01", "C03", "D01", "D02"}
    assert rig.sectors() == around and len(rig.names()) == 6
    two_steps = {"A02", "A03", "B03", "C04", "D03", "E01", "E02", "E03"}
    assert rig.skip_to(1).sectors() == around | two_steps


@rule("ESC-05")
def test_moves_are_secret():
    first, second = (Rig().do(step).finish_turn() for step in ("A02", "B01"))
    assert first.state.text(1) == second.state.text(1)
    assert (first.state.observe(1) == second.state.observe(1)).all()
    assert first.state.text(0) != second.state.text(0)


@rule("ESC-06")
def test_no_move_enters_or_crosses_a_start(tmp_path):
    (tmp_path / "wall.txt").write_text("o 1\nH o\n. .\nx .\nA .\nx .\nx .\n")
    rig = Rig(zone=tmp_path / "wall.txt").put("A01", "A06")
    assert rig.sectors() == {"B01"}
    assert rig.skip_to(1).sectors() == {"A07"}


@rule("ESC-06")
def test_only_humans_stop_on_pods():
    rig = Rig().put("F01", "F01")
    assert {"G01", "G02"} <= rig.sectors()
    assert not any(label.startswith("G") for label in rig.skip_to(1).sectors())


@rule("ESC-07")
def test_pods_and_players_can_be_crossed_but_gaps_cannot(tmp_path):
    (tmp_path / "line.txt").write_text("H A\nx .\n1 .\nx .\n. .\nx .\n")
    rig = Rig(zone=tmp_path / "line.txt").put("A02", "A04")
    assert rig.skip_to(1).sectors() == {"A02"}


@rule("ESC-07")
def test_a_player_with_no_move_stays_and_draws_nothing(tmp_path):
    (tmp_path / "dead_end.txt").write_text("H A\nx .\n1 .\no .\n2 .\n")
    rig = Rig(zone=tmp_path / "dead_end.txt").put("A02").give(0, Item.ADRENALINE)
    rig.public.open_pods = 0b10
    assert rig.refresh().names() == ["stay put", "move to A04 with Adrenaline"]
    rig.do("stay put").finish_turn()
    assert rig.where(0) == "A02" and rig.log(1)[-1] == "player_0 draws no card."
