"""Learning from rewards."""

import pytest
from escape_rig import LAB
from training_rig import SMALL

import xenogym
from xenogym.evaluate import match
from xenogym.train import load_config, run


def test_a_short_run_learns_the_known_best_move(tmp_path):
    result = run({"game": "salvage", "side": "marines"}, tmp_path / "run", ["steps=2e4", *SMALL])
    assert match("salvage", result.folder).marines.win_rate > 0.85  # the best is 0.938


@pytest.mark.parametrize(("side", "opponent"), [("marines", "random"), ("aliens", "novice")])
def test_a_short_run_beats_random_on_either_side(tmp_path, side, opponent):
    options = {"zone": str(LAB), "players": 2, "rounds": 10}
    config = {"game": "escape", "scenario": "beginner", "options": options, "side": side}
    result = run(config, tmp_path / "run", ["steps=15e3", f"opponents={opponent}", *SMALL])
    players = {"marines": opponent, "aliens": opponent, "scenario": "beginner", "games": 400}
    trained, untrained = (
        match("escape", **players | {side: spec}, **options).side(side).interval
        for spec in (result.folder, "random")
    )
    assert trained[0] > untrained[1]


def test_a_free_for_all_trains_and_scores_one_seat_against_the_opponents(tmp_path):
    config = {"game": "escape", "scenario": "arena", "side": "aliens", "options": {"rounds": 9}}
    result = run(config, tmp_path / "run", ["steps=1", "opponents=scripted", *SMALL])
    assert result.metrics[0]["win_rate"] < 0.1  # any agent in all four seats wins about 0.2
    assert (
        match(
            "escape", None, "scripted", rivals="random", scenario="arena", games=50
        ).aliens.win_rate
        > 0.6
    )
    with pytest.raises(xenogym.InputError, match=r"seats: .*compete"):
        load_config(config | {"seats": "all"})


@pytest.mark.parametrize("kind", ["action_scorer", "board"])
def test_the_defaults_of_version_2_learn_it_too(tmp_path, kind):
    config = {"version": 2, "game": "salvage", "side": "marines", "policy": {"kind": kind}}
    result = run(config, tmp_path / "run", ["steps=2e4", "workers=1", "evaluation.games=50"])
    assert match("salvage", result.folder).marines.win_rate > 0.85
