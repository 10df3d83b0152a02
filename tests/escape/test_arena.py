"""The scenario `arena`."""

import pytest
from escape_rig import Rig, load

import xenogym

rule = pytest.mark.rule


def arena(**options):
    return Rig("AAA", "arena", **options).do("G01", "G04", "G04")


@rule("ESC-46")
def test_in_the_arena_everyone_is_an_alien():
    game = load("arena")
    assert {game.new_state(0).side(seat) for seat in range(4)} == set(game.sides) == {"aliens"}
    with pytest.raises(xenogym.InputError, match="no seats for the marines"):
        xenogym.agent("random", game, "marines")


@rule("ESC-47")
def test_each_player_secretly_picks_a_pod_and_may_share_it():
    assert Rig("AAA", "arena").sectors() == {"G01", "G02", "G03", "G04"}
    assert [arena().where(seat) for seat in range(3)] == ["G01", "G04", "G04"]
    assert Rig("AAA", "arena").do("G01").state.text(1) == Rig("AAA", "arena").do("G02").state.text(
        1
    )


@rule("ESC-47")
def test_a_zone_whose_pods_are_not_linked_is_no_arena():
    with pytest.raises(xenogym.InputError, match="hooke is no arena"):
        load("arena", zone="hooke")


@rule("ESC-48")
def test_arena_moves_neither_enter_nor_cross_safe_sectors():
    assert arena().put("C04").sectors() == {"B02", "B03", "B04", "D03", "E03", "E04"}


@rule("ESC-49")
def test_as_many_kills_as_players_win_at_once():
    rig = arena().put("F01", "F02", "F02").strike(0, "F02")
    assert not rig.state.over
    assert rig.put(None, "F01").strike(0, "F01").state.outcomes() == ["win", "loss", "loss"]


@rule("ESC-49")
def test_after_the_last_round_most_kills_win_and_tied_leaders_draw():
    rig = arena().put("F01", "F02").strike(0, "F02")
    assert rig.idle_to_the_end().state.outcomes() == ["win", "loss", "loss"]
    rig = arena().put("F01", "F02").strike(0, "F02").put(None, "F01").strike(1, "F02")
    assert rig.idle_to_the_end().state.returns() == [0, 0, -1]


@rule("ESC-50")
def test_a_killed_player_goes_back_to_its_own_start_with_its_kills():
    rig = arena().put("F01", "F02").strike(0, "F02")
    assert rig.where(1) == "G04" and rig.status(1).aboard
    rig.put(None, "F01").strike(1, "F02")
    assert rig.where(0) == "G01" and rig.status(0).kills == 1
