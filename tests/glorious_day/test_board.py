"""Walls, doors, steps and sight."""

import pytest
from glorious_rig import Rig, load, square

from xenogym.envs.glorious_day.model.components import Status

rule = pytest.mark.rule


@rule("GD-13")
def test_walls_block_all_and_impassable_squares_only_movement():
    rig = Rig({"hudson": "J09", "frost": "N09"}).activate("hudson")
    assert {"K08", "L09"} <= rig.offers("move") and "K09" not in rig.offers("move")
    assert rig.sees("J09", "L09") and not rig.sees("N09", "O09")
    assert not rig.public.adjacent(square("N09"), square("O09"))
    assert rig.public.adjacent(square("L06"), square("M06"))
    assert not rig.public.adjacent(
        square("L01"), square("M01")
    )  # boards join only at their openings


@rule("GD-14", "GD-16")
def test_vector_10_a_door_is_open_only_while_somebody_is_next_to_it():
    rig = Rig({"vasquez": "M01 pulse_rifle"}, "N01 P01 T01").activate("vasquez")
    assert rig.offers("fire") == {"N01", "P01"}
    assert not rig.barricade("O01", "P01").sees("M01", "P01")


@rule("GD-15")
def test_a_diagonal_needs_one_free_way_round_and_never_goes_through_a_door():
    rig = Rig({"hudson": "A01"})
    assert rig.public.adjacent(square("N08"), square("M07"))
    assert rig.public.adjacent(square("J09"), square("K08"))
    assert not rig.public.adjacent(square("N10"), square("O11"))


@rule("GD-16")
def test_characters_block_sight_but_aliens_do_not():
    rig = Rig({"hudson": "A03", "frost": "C03"}, "C05")
    assert not rig.sees("A03", "E03") and rig.sees("A03", "E05") and rig.sees("A05", "E05")
    rig.set_status("frost", Status.DOWN)
    assert not rig.sees("A03", "E03") and rig.sees("B02", "D02")
    assert rig.sees("N08", "P07") and not rig.sees(
        "N10", "P07"
    )  # round the corner, from part of it


@rule("GD-16")
def test_the_walls_never_hide_adjacent_squares_from_each_other():
    for scenario in ("bug_hunt_3", "bug_hunt_4"):  # Between them they have all eight boards.
        [mission_map] = load(scenario).variant.maps
        for origin in mission_map.grid.floor:
            neighbours = mission_map.grid.graph.neighbours[origin]
            assert all(mission_map.sight.is_possible(origin, target) for target in neighbours)
