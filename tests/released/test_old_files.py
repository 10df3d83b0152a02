"""What users stored with an earlier version must still open. Never regenerate these fixtures."""

import csv
import hashlib
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from released import stored_files
from released.compatibility import breaks
from safetensors.numpy import load_file
from web_rig import Seat, Server

import xenogym
from xenogym.envs.escape.game import Escape
from xenogym.evaluate import Playback, match, read_replay
from xenogym.train.learner import Learner
from xenogym.train.lineups import load_game
from xenogym.train.rollouts.crew import Crew
from xenogym.train.run_folder import RunFolder
from xenogym.train.runs import config_of_run
from xenogym.train.stages import SelfPlayStage

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format1"
REPLAYS = sorted(FORMAT_1.glob("*.json"))
SEATS = json.loads((FORMAT_1 / "open_games" / "seats.json").read_text())
CONFIGS = sorted((FORMAT_1 / "configs").iterdir())
DATA_FILES = sorted((FORMAT_1 / "data_files").iterdir())
CELLS = Path("results", "cells")  # of the half-done study


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_an_old_replay_plays_to_the_same_end(path):
    replay = read_replay(path)
    playback = Playback(replay)
    last = playback.state(len(replay.moves))
    assert (last.result().cause, last.outcomes()) == (replay.ending.cause, replay.ending.outcomes)


def test_an_old_run_folder_plays_and_resumes(tmp_path):
    folder = shutil.copytree(FORMAT_1 / "run", tmp_path / "run")
    assert match("escape", aliens=folder, games=2).aliens.agent["side"] == "aliens"
    resumed = xenogym.train.resume(folder)
    assert [row["steps"] for row in resumed.metrics] == [0, 128, 256, 384]
    assert resumed.metrics[1]["seconds"] > 0 and resumed.config.options["zone"] == "hooke"


@pytest.mark.parametrize("game", SEATS)
def test_an_open_game_shows_the_same_position_and_plays_to_its_end(game, tmp_path):
    folder = shutil.copytree(FORMAT_1 / "open_games" / "replays", tmp_path / "replays")
    held = SEATS[game]
    saved = json.loads((folder / ".open" / f"{held['match']}.json").read_text())["replay"]
    with Server(folder) as server:
        seat = Seat(server, held["match"], held["token"])
        assert stored_files.position(seat) == held["position"]
        ending = stored_files.play_at_random(seat, 10_000)["ending"]
    replay = read_replay(folder / f"{ending['replay']}.json")
    assert replay.ending.cause == ending["cause"] and Playback(replay).difference is None
    earlier = [move.get("action") for move in saved["moves"]]
    assert [move.action for move in replay.moves[: len(earlier)]] == earlier


def test_a_run_stopped_in_self_play_goes_on_with_its_weights_and_its_pools(tmp_path):
    stopped = FORMAT_1 / "stopped_run"
    folder, pools = shutil.copytree(stopped, tmp_path / "run"), {}

    def note_pools(progress):
        pools[progress.steps] = {side: set(one) for side, one in progress.pool_win_rates.items()}

    resumed = xenogym.train.resume(folder, note_pools)
    assert [row["steps"] for row in resumed.metrics] == [0, 256, 512, 768, 896, 1024]
    before = list(csv.DictReader((stopped / "metrics.csv").read_text().splitlines()))
    assert [row["seconds"] for row in resumed.metrics[:3]] == [float(r["seconds"]) for r in before]
    assert min(pools) == 768 and {"(step 384)", "(step 640)"} <= pools[768]["marines"]
    for name in ("last.bot", "last_marines.bot"):
        old, new = (load_file(one / name)["score.weight"] for one in (stopped, folder))
        assert new == pytest.approx(old, abs=1e-3)
    played = match("escape", folder, folder, games=1, zone="hooke", players=2)
    assert (played.marines.agent["side"], played.aliens.agent["side"]) == ("marines", "aliens")


def assert_only_zeros_were_added(old, new):
    assert old.keys() == {name for name in new if not name.startswith("critic.")}
    for name, weight in old.items():
        width = weight.shape[-1]
        assert new[name][..., :width] == pytest.approx(weight, abs=1e-5), name
        assert not new[name][..., width:].any(), name
    assert all(new[name].size > old[name].size for name in ("context.weight", "features.weight"))


def test_a_stopped_runs_networks_and_snapshots_give_no_weight_to_newer_pieces():
    stopped = FORMAT_1 / "stopped_run"
    config, (progress, saved) = config_of_run(stopped), RunFolder(stopped).read_checkpoint()
    learners = {side: Learner(config, load_game(config), side) for side in ("aliens", "marines")}
    for learner, name in zip(learners.values(), ("last.bot", "last_marines.bot")):
        learner.restore(saved)
        assert_only_zeros_were_added(load_file(stopped / name), learner.bot(0).weights)
        kept = {key: array for key, array in learner.arrays().items() if "/optimizer/" in key}
        for key, array in kept.items():
            width = saved[key].shape[-1:] or [None]
            assert (np.atleast_1d(array)[..., : width[0]] == saved[key]).all(), key
        assert len(kept) == 3 * len(list(learner.policy.parameters()))
    stage = SelfPlayStage(config.stages[progress.stage], learners, Crew(1), progress, 0, saved)
    assert set(stage.pools["marines"].snapshots) == {384, 640}
    for side, pool in stage.pools.items():
        for steps, bot in pool.snapshots.items():
            old = {name: saved[f"pool/{side}/{steps}/{name}"] for name in bot.weights}
            assert_only_zeros_were_added(old, bot.weights)


@pytest.fixture
def half_done_study(tmp_path, monkeypatch):
    """Enters a copy of the folder, and gives a function that finishes the study."""
    monkeypatch.chdir(shutil.copytree(FORMAT_1 / "half_done_study", tmp_path / "study"))

    def stored():
        return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in CELLS.iterdir()}

    def finish():
        finished, reports = stored(), []
        study = stored_files.run_study(lambda _, done, total: reports.append((done, total)))
        assert len(finished) == 3 and finished.items() <= stored().items()
        return study, (reports[0], reports[-1])

    return finish


def test_a_half_done_study_plays_only_the_rest_under_its_own_rules(half_done_study, monkeypatch):
    monkeypatch.setattr(Escape, "rules_version", 1)
    study, reports = half_done_study()
    assert reports == ((60, 120), (120, 120)) and len(list(CELLS.iterdir())) == 6
    released = json.loads(Path("whole_study.json").read_text())
    assert breaks(released, stored_files.figures(study)) == []


def test_a_half_done_study_is_played_afresh_under_newer_rules(half_done_study):
    study, reports = half_done_study()
    assert reports == ((0, 120), (120, 120)) and len(list(CELLS.iterdir())) == 3 + 6
    assert [cell["versions"]["rules"] for cell in study.to_dict()["cells"]] == [2] * 6
    assert Path("results", "report.html").exists()


@pytest.mark.parametrize("path", CONFIGS, ids=lambda path: path.stem)
def test_a_copy_of_a_released_config_loads(path):
    config, text = xenogym.train.load_config(path), path.read_text()
    assert f"\ngame: {config.game}\n" in text and config.side in ("marines", "aliens")


@pytest.mark.parametrize("path", DATA_FILES, ids=lambda path: path.stem)
def test_an_edited_data_file_is_recognised_and_played_with(path, cli):
    name, option, *scenario = path.stem.split(".")
    assert f"the {option} option of {name}" in cli("check", path)[1]
    game = xenogym.load(name, *scenario, **{option: path})
    assert game.options.file_digests() == {option: hashlib.sha256(path.read_bytes()).hexdigest()}
    assert game.new_state(0).play_at_random(0) > 0
