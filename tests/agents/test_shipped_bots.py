"""The agent `trained`."""

import pickle

import pytest

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.agents.pretrained import shipped_bots
from xenogym.evaluate import difference, match
from xenogym.testing.play import positions
from xenogym.train import load_config

SHIPPED = [(game, side) for game in xenogym.games() for side in shipped_bots(game)]


@pytest.mark.parametrize(("game", "side"), SHIPPED)
def test_a_shipped_bot_is_small_and_came_from_its_shipped_config(game, side):
    path = shipped_bots(game)[side]
    header, loaded = read_bot(path).header, xenogym.load(game)
    assert path.stat().st_size <= 2_000_000
    assert header.rules_version in (loaded.rules_version, *loaded.old_rules_versions)
    is_first = path == shipped_bots(game, "trained_v1")[side]
    assert load_config(header.config) == load_config(f"{game}_{side if is_first else 'trained'}")
    assert is_first or header.calibration.lapses[0] > header.calibration.lapses[-1] == 0


def test_a_config_with_the_first_generations_layers_still_starts_from_it():
    values = {"game": "escape", "side": "aliens", "start_from": "trained"}
    assert load_config(values).start_from == "trained"
    assert load_config(values | {"policy": {"net_arch": [64, 64]}}).start_from == "trained_v1"


@pytest.mark.parametrize(("game", "side"), SHIPPED)
def test_trained_beats_novice(game, side):
    games = 30 if game in ("alone", "xcom") else 100  # their games are long, and the gap is wide
    trained, novice = (match(game, **{side: name}, games=games) for name in ("trained", "novice"))
    assert difference(trained, novice, side).interval[0] > 0


def test_trained_takes_whichever_side_it_is_dealt():
    game = xenogym.load("escape")
    either = pickle.loads(pickle.dumps(xenogym.agent("trained", game)))
    own = {side: xenogym.agent("trained", game, side) for side in game.sides}
    for state in positions(game, 0, "scripted"):
        if not state.over:
            view = state.view(state.seat)
            assert either.act(view) == own[state.starting_side(state.seat)].act(view)
