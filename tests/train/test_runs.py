"""The run folder, and resuming a run from it."""

import csv

import pytest
from escape_rig import LAB, PLAIN
from salvage import Salvage
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from training_rig import LAB_RACE, PPO, SMALL

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.train import load_config, resume, run


def test_the_run_folder(alien_run):
    folder = alien_run.folder
    assert {path.name for path in folder.iterdir()} == {
        *("config.yaml", "best.bot", "last.bot", "resume.safetensors"),
        *("metrics.csv", "curve.png", "tensorboard", ".lock"),
    }
    assert load_config(folder / "config.yaml") == alien_run.config
    rows = list(csv.DictReader((folder / "metrics.csv").read_text().splitlines()))
    assert [row["steps"] for row in rows] == ["0", "256", "512"]
    assert read_bot(folder / "last.bot").header.steps == 512
    best = max(reversed(rows), key=lambda row: float(row["mean_return"]))
    assert read_bot(folder).header.steps == int(best["steps"])
    events = EventAccumulator(str(folder / "tensorboard")).Reload()
    logged = [(event.step, event.value) for event in events.Scalars("evaluation/win_rate")]
    assert logged == [(int(row["steps"]), pytest.approx(float(row["win_rate"]))) for row in rows]


def test_a_run_is_never_overwritten(alien_run):
    before = {path: path.stat().st_mtime_ns for path in alien_run.folder.rglob("*")}
    with pytest.raises(xenogym.InputError, match="never overwritten"):
        run(PLAIN, alien_run.folder)
    assert xenogym.train.resume(alien_run.folder).steps == 512
    assert {path: path.stat().st_mtime_ns for path in alien_run.folder.rglob("*")} == before


def test_the_same_config_trains_the_same_bot(alien_run, tmp_path):
    again = run(alien_run.config, tmp_path / "again")
    digests = {read_bot(result.folder / "last.bot").digest() for result in (alien_run, again)}
    assert len(digests) == 1


def test_a_run_resumes_without_the_files_that_its_config_named(tmp_path, alien_run):
    (tmp_path / "zone.txt").write_text(LAB.read_text())
    (tmp_path / "foe.bot").write_bytes(alien_run.best_bot.read_bytes())
    config = {"game": "escape", "side": "marines", "options": {"zone": tmp_path / "zone.txt"}}
    changes = ["steps=1024", f"opponents={tmp_path / 'foe.bot'}(greedy=true)", *SMALL]
    with pytest.raises(ZeroDivisionError):
        run(config, tmp_path / "run", changes, progress=lambda _: 1 / 0)
    (tmp_path / "zone.txt").unlink()
    (tmp_path / "foe.bot").unlink()
    assert xenogym.train.resume((tmp_path / "run").rename(tmp_path / "moved")).steps == 1024


def test_the_games_that_choose_the_best_bot_are_never_trained_on(tmp_path, monkeypatch):
    seeds, deal = [], Salvage.new_state
    monkeypatch.setattr(
        Salvage, "new_state", lambda game, seed: seeds.append(seed) or deal(game, seed)
    )
    config = {"game": "salvage", "side": "marines", "stages": [{"steps": 2048, "ppo": PPO}]}
    rows = run(config | {"evaluation": {"games": 40, "every": 1024}}, tmp_path / "run").metrics
    chosen_on = seeds[-40:]
    assert len(set(seeds)) > 300 and {seeds.count(seed) for seed in chosen_on} == {len(rows)}


def test_a_live_run_reads_its_own_copy_of_an_opponent(tmp_path, alien_run):
    foe = tmp_path / "foe.bot"
    foe.write_bytes(alien_run.best_bot.read_bytes())
    config = LAB_RACE | {"stages": [{"steps": 256, "ppo": PPO, "opponents": str(foe)}]}
    assert (
        run(config, tmp_path / "run", progress=lambda _: foe.unlink(missing_ok=True)).steps == 256
    )


def test_a_side_that_has_finished_learning_keeps_its_shaping_when_the_run_is_resumed(tmp_path):
    first = {"steps": 256, "shaping": 0.5, "ppo": PPO}
    stages = [first, {"steps": 512, "learner": "aliens", "ppo": PPO}]

    def stop(progress):
        if progress.stage == 1:
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        run(LAB_RACE | {"stages": stages}, tmp_path / "run", progress=stop)
    assert read_bot(resume(tmp_path / "run").folder / "last.bot").header.shaping == 0.5
