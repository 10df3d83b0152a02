"""What users stored with an earlier version must still open. Never regenerate these fixtures."""

import shutil
from pathlib import Path

import pytest

import xenogym
from xenogym.evaluate import Playback, match, read_replay

FORMAT_1 = Path(__file__).parent / "fixtures" / "format1"
REPLAYS = sorted(FORMAT_1.glob("*.json"))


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
