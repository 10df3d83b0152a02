"""A program written against a release keeps working. Never regenerate the recorded interface."""

import json
import os
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

import pytest
from released import probes
from released.compatibility import breaks
from released.probes.documents import SMALL_FLAGS

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format1"
PLAY_SALVAGE = """
import salvage, xenogym
xenogym.testing.check("salvage", only=["engine", "secrets", "adapters"])
for name in ("random", "scripted"):
    print(xenogym.evaluate.match("salvage", name).marines.win_rate)
"""


@pytest.mark.parametrize("part", probes.PARTS)
def test_all_that_was_released_is_still_offered(part, tmp_path):
    released = json.loads((FORMAT_1 / "interface" / f"{part}.json").read_text())
    with chdir(tmp_path):
        found = breaks(released, probes.describe(part))
    assert not found, "\n".join(found)


def run_python(tmp_path, *arguments):
    """In another process, since this one has registered today's game of the name `salvage`."""
    paths = [str(FORMAT_1 / "programs"), *filter(None, [os.environ.get("PYTHONPATH")])]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def test_a_game_written_for_the_release_conforms_and_plays_as_it_did(tmp_path):
    assert run_python(tmp_path, "-c", PLAY_SALVAGE).split() == ["0.331", "0.931"]


def test_an_agent_written_for_the_release_still_plays_well(tmp_path):
    command = f"evaluate {SMALL_FLAGS} --marines own_agent:Runner(fear=4) --games 40 --json"
    match = json.loads(run_python(tmp_path, "-m", "xenogym", *command.split()))
    baselines = {one["agent"]["name"]: one for one in match["baselines"]["marines"]}
    assert match["marines"]["win_rate"] > baselines["random"]["interval"][1]
