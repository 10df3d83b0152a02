"""What observations say about the unseen players."""

import random

import numpy as np
import pytest
from escape_rig import Rig, load

import xenogym
from xenogym.envs.escape.inference.belief import human_on
from xenogym.envs.escape.inference.belief_filter import after_noise
from xenogym.envs.escape.model.components import Item, SectorCard
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.testing.play import positions


def piece(rig, seat, name):
    return rig.game.layout.read(rig.state.observe(seat), name)


def possible(rig, plane):
    return {rig.zone.label(sector) for sector in np.flatnonzero(plane).tolist()}


def test_noise_in_one_of_two_equal_sectors_lifts_it_as_the_lie_model_says():
    game = load(zone="kepler")
    zone = game.variant.zone
    first, second = zone.sectors(Terrain.DANGEROUS)[:2]
    belief = after_noise(game.belief_model, human_on(zone.size, [first, second]), first)
    lie = 0.5 / 271 + 0.25
    assert belief.human[first] == pytest.approx((1 + lie) / (1 + 2 * lie))


def test_a_quiet_first_move_keeps_the_safe_sectors_of_both_roles():
    rig = Rig().do("A02").finish_turn()
    assert possible(rig, piece(rig, 3, "beliefs")[0]) == {"A02", "B01", "A03", "C03"}


def test_role_odds_add_up_to_the_humans_that_a_seat_knows_are_left():
    rig = Rig().do("A02").finish_turn()
    assert piece(rig, 1, "human_chance").sum() == pytest.approx(2, abs=0.01)
    assert piece(rig, 0, "human_chance").sum() == pytest.approx(1, abs=0.01)


def test_an_attack_fixes_the_attacker_and_clears_its_sector():
    rig = Rig().do("A02").finish_turn().do("A03", "attack A03")
    beliefs = piece(rig, 3, "beliefs")
    assert possible(rig, beliefs[1]) == {"A03"} and "A03" not in possible(rig, beliefs[0])
    assert piece(rig, 3, "human_chance")[1] == 0


def test_the_observation_remembers_the_last_noise_its_age_and_shown_cards():
    rig = Rig().do("A02").finish_turn().stack(SectorCard.OWN_NOISE).do("B03").finish_turn()
    rig.give(2, Item.SPOTLIGHT).do("use Spotlight", "F04", "A02").finish_turn()
    rig.do("A03").finish_turn()
    assert possible(rig, piece(rig, 0, "last_heard")[0]) == {"B03"}
    assert piece(rig, 0, "heard_age")[0] == pytest.approx(2 / 10)
    assert np.flatnonzero(piece(rig, 0, "seen_discards")).tolist() == [4]


@pytest.mark.parametrize("scenario", xenogym.scenarios("escape"))
def test_an_analysis_that_is_kept_all_game_agrees_with_a_fresh_one(scenario):
    for seed in range(4):
        for state in positions(load(scenario, rounds=10), seed):
            assert (state.observe(0) == state.clone().observe(0)).all()


@pytest.mark.parametrize("scenario", xenogym.scenarios("escape"))
def test_what_is_kept_through_a_turn_agrees_with_a_fresh_observation(scenario):
    for state in positions(load(scenario, rounds=10), 0):
        if not state.over:
            assert (state.observe(state.seat) == state.clone().observe(state.seat)).all()


@pytest.mark.parametrize("scenario", xenogym.scenarios("escape"))
def test_the_plane_of_threats_agrees_with_the_threat_to_each_sector(scenario):
    game = load(scenario, rounds=4)
    for state in positions(game, 0):
        if not state.over:
            beliefs = state.analysis(state.seat).beliefs()
            threats = [beliefs.threat(sector) for sector in range(game.variant.zone.size)]
            plane = game.layout.read(state.observe(state.seat), "threat").ravel()
            assert np.allclose(plane, np.sqrt(np.clip(threats, 0, 1)), atol=1 / 255)


@pytest.mark.parametrize("scenario", xenogym.scenarios("escape"))
def test_beliefs_are_the_same_whether_or_not_each_move_was_worked_out_in_full(scenario):
    """Observing the mover finishes its move, which a filter that reads the log at once skips."""
    game = load(scenario, rounds=10)
    for seed in range(4):
        watched, unwatched, luck = game.new_state(seed), game.new_state(seed), random.Random(seed)
        while not watched.over:
            watched.observe(watched.seat)
            action = luck.choice(watched.legal_actions())
            watched.apply(action), unwatched.apply(action)
        assert exact_beliefs(watched) == exact_beliefs(unwatched)


def exact_beliefs(state):
    beliefs = [state.analysis(seat).beliefs().own() for seat in range(len(state.game.seats))]
    maps = [chances for belief in beliefs for chances in (belief.human, belief.alien)]
    return [list(zip(chances.sectors, chances.chances)) for chances in maps]
