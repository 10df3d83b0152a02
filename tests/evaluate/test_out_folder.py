"""What a study keeps in its folder, and when it trusts that again."""

import json
import math

import pytest
from escape_rig import LAB

import xenogym
from xenogym.envs.registry import game_type
from xenogym.evaluate import benchmark, difficulty
from xenogym.evaluate.studies import match_runner
from xenogym.evaluate.studies.agent_digest import agent_digest
from xenogym.evaluate.studies.parameters import read_parameter


def test_a_stopped_job_goes_on_from_its_finished_cells(tmp_path, monkeypatch):
    job = {"sweep": {"cores": "3,4"}, "games": 100}

    def stop(_, done, total):
        if done > total / 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        difficulty("salvage", **job, out=tmp_path, progress=stop)
    whole = difficulty("salvage", **job).to_dict()
    played, play = [], match_runner.play_guarded
    monkeypatch.setattr(
        match_runner, "play_guarded", lambda *it: played.extend(it[1].numbers) or play(*it)
    )
    assert difficulty("salvage", **job, out=tmp_path).to_dict() == whole
    assert len(played) == 200
    assert json.loads((tmp_path / "difficulty.json").read_text()) == json.loads(json.dumps(whole))


def test_an_edited_map_is_another_job_and_never_overwrites_the_first(tmp_path):
    zone = tmp_path / "zone.txt"
    zone.write_text(LAB.read_text())
    job = {"marines": "novice", "zone": zone, "games": 5, "out": tmp_path / "out"}
    difficulty("escape", **job)
    before = (tmp_path / "out" / "report.html").read_bytes()
    zone.write_text(LAB.read_text() + "\n")
    with pytest.raises(xenogym.InputError, match="another job"):
        difficulty("escape", **job)
    assert (tmp_path / "out" / "report.html").read_bytes() == before


def test_kept_cells_are_not_trusted_once_a_module_of_the_agent_has_changed(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "tool_picker.py").write_text("TOOL = 0\n")
    (tmp_path / "own_marine.py").write_text(
        "import tool_picker, xenogym\nclass Own(xenogym.Agent):\n"
        "    def __init__(self): super().__init__('own')\n"
        "    def _choose(self, view): return tool_picker.TOOL\n"
    )
    job = {
        "marines": "own_marine:Own,own_marine:Own(blunder=0.5)",
        "games": 5,
        "out": tmp_path / "o",
    }
    first = benchmark("salvage", **job)
    assert len(first.cells) == 2 and benchmark("salvage", **job).job == first.job
    (tmp_path / "tool_picker.py").write_text("TOOL = 1\n")
    with pytest.raises(xenogym.InputError, match="another job"):
        benchmark("salvage", **job)


def test_the_other_sides_difficulty_is_another_job(tmp_path):
    job = {"marines": "novice", "aliens": "novice", "games": 2, "out": tmp_path}
    difficulty("escape", **job)
    with pytest.raises(xenogym.InputError, match="another job"):
        difficulty("escape", **job, side="aliens")


def test_an_agent_given_as_an_object_has_the_digest_that_version_0_1_0_stored():
    agent = xenogym.agent(math.sqrt, xenogym.load("escape"))
    assert agent_digest(agent) == "34c2f1595fcc9b18b110cecfa9fe90c9936941787f80a776e4e031740b6da3f5"


def test_tuned_parameters_have_the_keys_that_version_0_1_0_stored():
    tuned = {"rounds": "2:9", "zone": "hooke,kepler"}
    keys = [read_parameter(game_type("escape"), *given).key() for given in tuned.items()]
    assert keys == [
        "Knob(name='rounds', low=2.0, high=9.0, whole=True, choices=())",
        "Knob(name='zone', low=0, high=0, whole=False, choices=('hooke', 'kepler'))",
    ]
