"""What is kept between decisions, or found by a shortcut, agrees with the long way round."""

from itertools import product

import numpy as np
import pytest
from alone_rig import load

from xenogym.envs.alone.model import station_generator
from xenogym.envs.alone.model.components import KINDS
from xenogym.envs.alone.model.geometry import SECTORS, beyond, cell_of, lowest, members, seen_from
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.rules.evil_side import placement
from xenogym.envs.core import Rng
from xenogym.testing.play import positions, some_positions


def test_the_lowest_member_of_a_set_is_found_at_every_place():
    assert [lowest(0b1011 << place) for place in range(56)] == list(range(56))


def test_a_cell_seen_from_another_lies_as_their_sectors_do():
    for origin, here, there in product(range(0, SECTORS, 5), range(SECTORS), range(SECTORS)):
        assert seen_from(cell_of(origin, here), cell_of(origin, there)) == cell_of(here, there)


@pytest.mark.rule("AL-03")
@pytest.mark.parametrize("seed", range(3))
def test_each_first_step_is_the_first_direction_that_leads_nearer(seed):
    station = Station(station_generator.generate(Rng(seed), "any"))
    for target in range(SECTORS):
        assert station.distance(target, target) == 0
        for sector in set(range(SECTORS)) - {target}:
            ways = [way for way in range(4) if station.has_exit(sector, way)]
            steps, way = min((station.distance(beyond(sector, way), target), way) for way in ways)
            assert station.distance(sector, target) == steps + 1
            assert station.first_step(sector, target) == way


@pytest.mark.parametrize("player", ["random", "scripted"])
def test_a_game_that_was_observed_all_along_shows_what_a_fresh_copy_does(player):
    for moment, state in enumerate(positions(load(), 2, player)):
        observed = [state.observe(seat, 1) for seat in (0, 1)]
        if moment % 4 == 0:
            fresh = state.clone()
            assert np.array_equal(observed, [fresh.observe(seat, 1) for seat in (0, 1)])


def test_the_best_spawn_is_the_best_of_all_the_spawn_points():
    compared = 0
    for state in some_positions(load(lights_on=True), 0, 12):
        known = state.knowledge(1)
        if state.over or not known.public.progress.round:
            continue
        forecast = state.analysis(1).forecast()
        for kind in filter(known.map.supply, range(len(KINDS))):
            species = known.public.species(kind, False)
            sites = members(placement.spawn_points(known.public, known.map, kind, -2))
            worths = [forecast.worth(species, site, True) for site in sites]
            assert forecast.best_spawn(kind, -2) == max(worths, default=0.0)
            compared += bool(sites)
    assert compared > 20


def test_a_move_that_was_weighed_before_gains_what_it_does_afresh():
    compared = 0
    for state in some_positions(load(), 1, 6):
        if state.over or not state.position.public.progress.round:
            continue
        forecast = state.analysis(1).forecast()
        for steps, index in product((2, 1, 3), range(len(state.knowledge(1).map.creatures))):
            fresh = state.clone().analysis(1)
            best = fresh.forecast().best_move(fresh.known.map.creatures[index], steps)
            assert forecast.best_move(state.knowledge(1).map.creatures[index], steps) == best
            compared += best[0] > 0
    assert compared > 10
