"""Public facts that bear on a decision reach the newest observation, and the board's text."""

import numpy as np
import pytest
from aliens_rig import Rig, load

from xenogym.envs.aliens1989.content.options import DATA
from xenogym.envs.aliens1989.model.components import SWITCHES
from xenogym.testing import check

CENTRE = 8  # of a plane


def observed(state, name):
    return state.game.layout.at_version(1).read(state.observe(state.seat, 1), name)


def feature(state, name, move):
    rows = state.game.features.at_version(1).read(state.action_features(1), name)
    names = [state.describe(action) for action in state.shortlist()]
    return next(row.item() for row, its_name in zip(rows, names) if move in its_name)


def test_a_burning_pouch_shows_with_its_fuse_and_its_danger():
    rig = Rig({"hicks": "E04"}, ammo_pouch=True)
    extras = rig.position.public.extras
    extras.burning_ammo, extras.ammo_explodes_on = rig.square("F04"), 21
    state = rig.marines_act().state
    assert observed(state, "counters.burning_ammo")[CENTRE, CENTRE + 1] == 1
    assert observed(state, "coming.ammo_explodes") == pytest.approx(2 / 16)
    assert feature(state, "blast_due", "to F05") > feature(state, "blast_due", "to D04") > 0
    assert "The ammunition on F04 explodes on turn 21" in state.board_text(0)


def test_dropped_ammunition_shows_with_the_way_to_it():
    rig = Rig({"hicks": "E04"}, ammo_bag=True)
    rig.position.public.extras.ammo_square = rig.square("G04")
    state = rig.marines_act().state
    assert observed(state, "counters.dropped_ammo")[CENTRE, CENTRE + 2] == 1
    assert feature(state, "to_ammo", "to F04") > feature(state, "to_ammo", "to D04")


def test_a_declared_shot_shows_on_its_target():
    rig = Rig({"hicks": "E04"}, "G04 E07", simultaneous_fire=True).marines_act()
    state = rig.do("fire at G04, aim 1").state
    assert observed(state, "counters.declared_shot")[CENTRE, CENTRE + 2] == 1
    assert feature(state, "declared", "fire at G04") == pytest.approx(0.7, abs=0.01)
    assert feature(state, "declared", "fire at E07") == 0
    assert "Shots declared at: G04" in state.board_text(0)


def test_a_roused_queen_shows_with_the_turn_of_her_attack():
    rig = Rig({"hicks": "K05"}, "", "hunt_queen").add("queen", "P05", asleep=True).marines_act()
    assert observed(rig.state, "coming.queen_attacks") == 0
    state = rig.rolls(9).do("fire at P05, aim 1").state
    assert observed(state, "coming.queen_attacks") == pytest.approx(3 / 16)
    assert "The Queen attacks on turn 52" in state.board_text(0)


@pytest.mark.parametrize("shots", [0, 30])
def test_a_sentry_gun_shows_with_its_shots(shots):
    rig = Rig({"hicks": "B06"}, sentry_guns=True)
    rig.position.public.extras.gun_shots = (shots,)
    state = rig.marines_act().state
    assert observed(state, "sentry_shots")[0] == shots / 60
    assert observed(state, "counters.sentry_gun")[CENTRE, CENTRE - 1] == bool(shots)
    assert f"Sentry guns' shots: A06 {shots}" in state.board_text(0)


def test_the_blows_that_an_alien_has_taken_show():
    rig = Rig({"hicks": "E04", "frost": "F04"}, hard_melee=True).held("frost").marines_act()
    state = rig.rolls(0).do("melee").state
    assert feature(state, "blows", "melee") == 0.5
    assert "Blows landed this turn: F04 1" in state.board_text(0)


def test_the_context_names_the_options_that_are_on():
    flags = observed(load(hard_melee=True).new_state(0), "rules")
    assert [name for name, on in zip(SWITCHES, flags) if on] == ["launchers", "hard_melee"]


def test_ripley_is_shown_which_strike_she_may_retreat_from():
    state = load("ripley_vs_queen").new_state(0)
    state.position.public.strike = "T"
    assert observed(state, "duel_strike").tolist() == [0, 1, 0]
    assert "The Queen strikes with her tooth" in state.board_text(0)


@pytest.mark.parametrize(
    ("scenario", "options"),
    [
        ("reactor_room", "ammo_pouch sentry_guns simultaneous_fire hard_melee wild_flame running"),
        ("operations", "door_sealing hand_grenades ammo hidden_ammo cocking extra_aim"),
        ("marine_assault", "elevator_delay fog_of_war fires backup_weapons"),
    ],
)
def test_what_the_options_show_is_observed(scenario, options):
    game = load(scenario, **dict.fromkeys(options.split(), True))
    check(game, only=["what_is_shown_is_observed"])


def raw(state, name):
    observer = state.game.observer("raw")
    return observer.layout.read(observer.write(state, state.seat), name)


def test_raw_shows_the_whole_map_where_flat_shows_a_window():
    rig = Rig({"hicks": "E04"}, "Y02", map=DATA / "maps/reactor.yaml")
    state = rig.marines_act().state
    assert not observed(state, "alien_map").any()
    assert np.argwhere(raw(state, "figures.up")).tolist() == [[1, 24]]
    assert np.argwhere(raw(state, "terrain.exit")).tolist() == [[row, 0] for row in (4, 5, 6, 7)]
    assert (raw(state, "marine_squares")[rig["hicks"].number] * 64).tolist() == [5, 4]
    assert (raw(state, "focus") * 64).tolist() == [5, 4]
    assert np.flatnonzero(raw(state, "actor")).tolist() == [rig["hicks"].number]


def test_raw_shows_only_the_aliens_that_the_fog_does_not_hide():
    options = {"map": DATA / "maps/reactor.yaml", "fog_of_war": True}
    state = Rig({"hicks": "T07"}, "V07 B07", **options).marines_act().state
    assert np.argwhere(raw(state, "figures.up")).tolist() == [[6, 21]]


@pytest.mark.parametrize("scenario", ["complete_movie", "hunt_queen"])
def test_raw_has_a_plane_for_all_that_the_options_can_put_on_the_map(scenario):
    names = "fog_of_war hand_grenades fires simultaneous_fire hard_melee"
    game = load(scenario, **dict.fromkeys(names.split(), True))
    check(game, only=["observers_agree"])
    planes = game.evidence.piece("figures").planes
    assert {"blip", "grenade", "queen", "fire", "declared_shot", "struck_alien"} <= set(planes)
