import pytest
from alone_rig import Rig, at_turn, load

from xenogym.envs.alone.model import building_rules
from xenogym.testing.play import positions

BUILDING_RULES = [
    building_rules.cut_off_sectors,
    building_rules.dead_ends,
    building_rules.door_faults,
    building_rules.spacing_faults,
    building_rules.wiring_faults,
    building_rules.passage_faults,
]


@pytest.mark.parametrize("options", [{}, {"stations": "twins"}, {"memory": "book"}])
def test_a_resampled_station_agrees_with_all_that_the_hero_has_seen(options):
    game, checked = load(**options), 0
    for seed, player in enumerate(["random", "scripted", "scripted"]):
        for moment, state in enumerate(positions(game, seed, player)):
            if moment % 70 == 69:
                _check_agreement(state.position.notebook, state.resample(0, moment).position)
                checked += 1
    assert checked >= 5


def _check_agreement(notebook, position):
    secret_map = position.secrets.map
    assert not any(
        rule(secret_map.station.blueprint, floor) for rule in BUILDING_RULES for floor in (0, 1)
    )
    for cell, seen in zip(notebook.cells, notebook.sightings):
        assert secret_map.sighting(secret_map.sector(cell), 0).has_layout_of(seen)
    for clue in notebook.clues:
        source, room = (
            secret_map.sector(clue.cell),
            secret_map.rooms[position.public.progress.rooms[clue.colour]],
        )
        assert abs(secret_map.station.distance(source, room) - clue.distance) <= clue.jammed
        assert clue.direction in (-1, secret_map.station.first_step(source, room))


def test_resampling_draws_other_stations_and_other_places_in_them():
    state = at_turn(load(), 3, 1, "scripted")
    maps = [state.resample(0, seed).position.secrets.map for seed in range(12)]
    assert (
        len({bytes(secret_map.station.exits) for secret_map in [*maps, state.position.secrets.map]})
        == 13
    )
    assert {secret_map.hero // 24 for secret_map in maps} == {0, 1}


def test_a_resampled_world_keeps_what_a_scan_has_just_counted():
    rig = Rig().give("scanner")
    for sector in (11, 14, 8):
        rig.add("worm", sector)
    rig.do("use the Scanner")
    for seed in range(5):
        secret_map = rig.state.resample(0, seed).position.secrets.map
        sectors = [creature.sector for creature in secret_map.creatures]
        near = [sector for sector in sectors if secret_map.from_hero(sector) <= 3]
        assert sorted(map(secret_map.way_from_hero, near)) == [1, 1, 3]
