import pytest
from alone_rig import Rig, load

from xenogym.envs.alone.model import station_generator
from xenogym.envs.alone.model.geometry import EAST, NORTH, members
from xenogym.envs.alone.model.station import Station
from xenogym.envs.core import Rng

rule = pytest.mark.rule


def stations(maps="any", count=40):
    return [Station(station_generator.generate(Rng(seed), maps)) for seed in range(count)]


def steps_on_floor(station, start):
    steps, frontier = {start: 0}, [start]
    for sector in frontier:
        for neighbour in station.neighbours(sector):
            if neighbour // 24 == start // 24 and neighbour not in steps:
                steps[neighbour] = steps[sector] + 1
                frontier.append(neighbour)
    return steps


@rule("AL-01")
def test_each_generated_floor_has_four_rooms_that_are_well_apart():
    for station in stations():
        for floor in (0, 1):
            rooms = [room for room in members(station.rooms) if room // 24 == floor]
            assert len(rooms) == 4
            for room in rooms:
                steps = steps_on_floor(station, room)
                assert len(steps) == 24 and len(station.neighbours(room)) in (2, 3)
                assert all(3 <= steps[second] <= 8 for second in rooms if second != room)


@rule("AL-02")
def test_each_generated_station_has_its_stairs_and_circuits():
    for station in stations():
        stairs = [sector for sector in range(24) if sector + 24 in station.neighbours(sector)]
        assert len({8, 12} & set(stairs)) == len({11, 15} & set(stairs)) == len(stairs) - 1 == 1
        for floor in (0, 1):
            boxes = [
                sector for sector in range(24 * floor, 24 * floor + 24) if station.box[sector] >= 0
            ]
            circuits = [set(members(station.circuit_of(box))) for box in boxes]
            assert len(boxes) == 4 and all(len(circuit) >= 3 for circuit in circuits)
            assert len(set().union(*circuits) & set(members(station.rooms))) in (2, 3)


def test_no_floor_is_both_for_training_and_held_out():
    for maps in ("training", "held_out"):
        found = {
            station_generator.is_held_out(station.exits, floor)
            for station in stations(maps)
            for floor in (0, 1)
        }
        assert found == {maps == "held_out"}
    assert len({bytes(station.exits) for station in stations("held_out")}) == 40


@rule("AL-03")
def test_distances_ignore_blocks_and_ties_go_north_then_east():
    station = Rig().map.station
    pairs = [(0, 7), (0, 18), (8, 32), (0, 24)]
    assert [station.distance(*pair) for pair in pairs] == [4, 6, 1, 5]
    assert (station.first_step(5, 0), station.first_step(0, 5)) == (NORTH, EAST)
    rig = Rig(hero=4).do("move north and block").do("locate Pods and Crew")
    assert "The Pods room is 6 away. The Crew room is 4 away." in rig.news()


@rule("AL-04")
def test_the_hero_is_shown_a_sector_only_once_it_is_revealed():
    rig = Rig().endanger(10)
    rig.add("worm", 10)
    assert rig.lit() == set() and rig.revealed() == {9} and "Worm" not in rig.state.text(0)
    assert "!w" in rig.state.board_text(1)
    assert (
        "1 east: a corridor, exits east south west, a switch box for the south, danger, a Worm."
        in rig.reveal(10).news()
    )


@rule("AL-05")
def test_sight_runs_straight_until_a_wall_a_far_door_or_a_hidden_sector():
    everything = set(range(48))
    assert Rig(hero=4).reveal(*everything).in_sight() == {0, 4, 5, 6, 8, 12}
    assert Rig(hero=4).reveal(*everything - {5}).in_sight() == {0, 4, 8, 12}
    assert Rig(hero=8).reveal(*everything).in_sight() == {4, 8, 9, 10, 11, 12, 32}
    assert 32 not in Rig(hero=9).reveal(*everything).in_sight()
    assert Rig(hero=4).reveal(*everything).do("move north and block").in_sight() == {0, 1, 2, 3}


@rule("AL-06", "AL-21")
def test_a_switch_lights_its_circuit_and_what_is_lit_and_in_sight_is_revealed():
    rig = Rig(hero=10).do("interact")
    assert rig.lit() == {10, 14, 18} and rig.revealed() == {10, 14}
    assert rig.do("move south").revealed() == {10, 14, 18}
    assert rig.find("interact") is None


def test_lights_on_starts_with_every_circuit_lit():
    secret_map = load(lights_on=True).new_state(1).position.secrets.map
    assert secret_map.lit == secret_map.station.circuits != 0
