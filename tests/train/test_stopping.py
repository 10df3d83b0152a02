"""Runs that are stopped, killed, doubled or out of room."""

import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from escape_rig import PLAIN
from training_rig import SMALL

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.evaluate import match
from xenogym.train import resume, run
from xenogym.train.run_folder import RunFolder

CHANGES = ["steps=10240", "evaluation.every=1024", *SMALL, "evaluation.games=5"]
SALVAGE = {"game": "salvage", "side": "marines"}


def start(*arguments, **keywords):
    command = [sys.executable, "-m", "xenogym", "train", *arguments]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **keywords)


@pytest.mark.parametrize(
    ("stop", "status", "workers"),
    [
        (signal.SIGINT, 130, 1),
        (signal.SIGTERM, 143, 1),
        (signal.SIGTERM, 143, 2),
        (signal.SIGKILL, -9, 1),
    ],
)
def test_a_stopped_run_leaves_a_bot_and_resumes_to_the_total_first_asked_for(
    tmp_path, stop, status, workers
):
    folder = tmp_path / "run"
    with start(PLAIN, "--out", folder, *CHANGES, f"workers={workers}", process_group=0) as process:
        next(line for line in process.stderr if "2,048 steps" in line)
        os.killpg(process.pid, stop)  # as a terminal or a scheduler does
        messages = process.stderr.read()
    assert process.returncode == status and "Traceback" not in messages
    assert stop == signal.SIGKILL or "--resume" in messages
    assert 2048 <= read_bot(folder / "last.bot").header.steps < 10240
    assert match("escape", aliens=Path(folder, "last.bot"), games=2).games == 2
    assert [row["steps"] for row in resume(folder).metrics] == list(range(0, 10241, 1024))
    _, arrays = RunFolder(folder).read_checkpoint()
    assert arrays["aliens/optimizer/0/step"] == 10240 / 128 * 2


def test_a_second_trainer_is_refused_while_the_first_is_at_work(tmp_path):
    refusals = []

    def intrude(progress):
        if progress.steps == 512:
            with pytest.raises(xenogym.InputError, match="another trainer is at work") as refusal:
                resume(tmp_path)
            refusals.append(refusal)

    assert run(SALVAGE, tmp_path, ["steps=1024", *SMALL], intrude).steps == 1024 and refusals


@pytest.mark.parametrize(
    ("room", "way_on"), [(100, "start the run again"), (200_000, "resume the run")]
)
def test_a_full_disk_gets_one_line_and_a_way_on(tmp_path, room, way_on):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    folder, changes = tmp_path / "run", ["steps=512", *SMALL]
    with start(PLAIN, "--out", folder, *changes, preexec_fn=limit) as process:
        messages = process.stderr.read()
    assert process.returncode == 2 and "Traceback" not in messages
    assert "file too large" in messages and way_on in messages.splitlines()[-1]
    assert (resume(folder) if "resume" in way_on else run(PLAIN, folder, changes)).steps == 512


def test_the_drafts_of_a_killed_save_are_cleared_and_nothing_else(tmp_path):
    with pytest.raises(ZeroDivisionError):
        run(SALVAGE, tmp_path, ["steps=512", *SMALL], lambda _: 1 / 0)
    draft, own = tmp_path / ".last.bot.4242.tmp", tmp_path / "notes.tmp"
    draft.touch()
    own.touch()
    resume(tmp_path)
    assert own.exists() and not draft.exists()


def test_a_run_that_died_in_its_last_evaluation_makes_it_on_resuming(tmp_path, monkeypatch):
    from xenogym.envs.adapters.workers import DeadWorker
    from xenogym.train.rollouts.crew import Crew

    def die_next_time(_):
        patch.setattr(Crew, "match", lambda *_: (_ for _ in ()).throw(DeadWorker()))

    with monkeypatch.context() as patch, pytest.raises(DeadWorker):
        run(SALVAGE, tmp_path, ["steps=512", *SMALL], die_next_time)
    assert read_bot(tmp_path / "last.bot").header.steps == 512
    assert [row["steps"] for row in resume(tmp_path).metrics] == [0, 512]
