"""A folder never gives the figures of an agent that has changed, and says what it gives again."""

import sys
from pathlib import Path

import pytest

from xenogym import InputError, train
from xenogym.evaluate import balance, benchmark, difficulty, sensitivity
from xenogym.evaluate.out_folder import claimed
from xenogym.evaluate.studies.named_files import named_files_digest
from xenogym.train.packed_runs import pack

AGENT = """
import pathlib
class Agent:
    def __init__(self, path="w.txt"):
        self.index = int(pathlib.Path(path).read_text())
    def act(self, view):
        from stale_helper import STEP
        return view.legal_actions()[::STEP][self.index]
"""
NAMED, UNNAMED = "stale_agent:Agent(path=w.txt)", "stale_agent:Agent"
SMALL = {"games": 4, "rounds": 6, "aliens": "random", "out": "out"}
STUDIES = {
    benchmark: {},
    difficulty: {},
    balance: {"tune": {"players": [2, 3]}},
    sensitivity: {"file": "cards.items.attack"},
}
TINY = ["steps=64", "ppo.n_envs=4", "ppo.n_steps=16", "evaluation.games=2", "options.rounds=4"]


@pytest.fixture(autouse=True)
def own_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for name, text in {
        "stale_agent.py": AGENT,
        "stale_helper.py": "STEP = 1",
        "w.txt": "0",
    }.items():
        Path(name).write_text(text)
    yield
    for name in ("stale_agent", "stale_helper"):
        sys.modules.pop(name, None)


@pytest.fixture
def imported():
    """A study's key covers the modules that are imported, as they would be in every new process."""
    __import__("stale_helper")


@pytest.mark.parametrize("study", STUDIES, ids=lambda study: study.__name__)
def test_every_study_says_what_it_reuses_and_notices_a_changed_file(
    study, imported, caplog, monkeypatch
):
    monkeypatch.setattr("xenogym.evaluate.reports.files.to_html", lambda _: b"")  # It is slow.
    job = SMALL | STUDIES[study] | {"marines": NAMED}
    first = study("escape", **job)
    assert "Reused" not in caplog.text
    assert study("escape", **job).to_dict() == first.to_dict()
    cells = len(list(Path("out/cells").iterdir()))
    assert f"Reused {cells} of {cells} matches from {Path('out/cells')}." in caplog.messages
    Path("w.txt").write_text("-1")
    with pytest.raises(InputError, match="another job"):
        study("escape", **job)


def test_an_agent_that_has_changed_in_any_other_way_is_caught_by_its_play(imported, caplog):
    job = SMALL | {"marines": [UNNAMED, "novice"]}
    first = benchmark("escape", **job)
    Path("w.txt").write_text("-1")
    report = Path("out/benchmark.json").read_bytes()
    with pytest.raises(InputError, match="stale_agent:Agent against random no longer go as"):
        benchmark("escape", **job)
    assert Path("out/benchmark.json").read_bytes() == report
    for name in ("benchmark.json", "benchmark.csv", "report.html"):
        Path("out", name).unlink()
    again = benchmark("escape", **job)
    assert again.cells == benchmark("escape", **job | {"out": None}).cells != first.cells
    assert "played afresh" in caplog.text and "Reused 1 of 2 matches" in caplog.text


@pytest.mark.parametrize(
    "spec",
    [
        "my:Agent(paths=[x, data/w.txt])",
        "my:Agent(folder=data)",
        "search(guide='my:Agent(path=data/w.txt)')",
    ],
)
def test_a_file_counts_wherever_a_parameter_names_it(spec):
    Path("data").mkdir()
    Path("data/w.txt").write_text("1")
    before = named_files_digest(spec)
    assert before == named_files_digest(spec) != ""
    Path("data/w.txt").write_text("22")
    assert named_files_digest(spec) != before


def test_an_agent_that_names_no_file_keeps_the_key_that_it_had():
    specs = ["novice", "my:Agent(n=1, mark=/, word=bold)", "search(guide=w.txt)"]
    assert [named_files_digest(spec) for spec in specs] == ["", "", ""]


@pytest.mark.parametrize("changed", ["w.txt", "stale_agent.py", "stale_helper.py"])
def test_a_sweep_or_a_fine_tuning_trains_anew_once_an_opponent_has_changed(changed):
    config = train.load_config({"game": "escape", "side": "aliens"}, [f"opponents={NAMED}"])
    before = pack(config).identity()
    __import__("stale_helper")
    assert pack(config).identity() == before
    Path(changed).write_text(Path(changed).read_text() + "\n")
    assert pack(config).identity() != before


def test_a_sweep_says_what_it_reuses(caplog):
    for _ in range(2):
        assert "Reused" not in caplog.text
        train.sweep({"game": "escape", "side": "aliens"}, "out", TINY, seeds=1, games=2)
    assert "Reused 1 of 1 runs" in caplog.text


def test_a_response_to_an_agent_that_has_changed_is_not_reused(caplog):
    config = train.load_config({"game": "escape", "side": "aliens"}, [*TINY, f"opponents={NAMED}"])
    from xenogym.train.exploiting import respond

    with pytest.raises(ZeroDivisionError):
        respond(config, Path("out"), lambda _: 1 / 0)
    Path("w.txt").write_text("-1")
    with pytest.raises(InputError, match="has changed since this run began"):
        respond(config, Path("out"), None)
    assert train.resume("out").steps == 64 and "has changed since this run began" in caplog.text
    Path("w.txt").write_text("0")
    assert respond(config, Path("out"), None).steps == 64 and "Reused the training" in caplog.text


@pytest.mark.parametrize("command", ["evaluate escape", "benchmark escape", "sweep quickstart"])
def test_a_second_job_is_kept_out_of_a_folder(cli, command):
    with claimed(Path("out")):
        status, _, messages = cli(*command.split(), "--games", 1, "--out", "out")
    assert status == 2 and "another job is at work" in messages


@pytest.mark.parametrize(
    ("command", "draft"),
    [
        ("benchmark escape --marines random --aliens random --out out", "cells/.a.json.42.tmp"),
        ("evaluate escape --out out", ".match.json.42.tmp"),
        ("evaluate escape --record out", ".game_00000.json.42.tmp"),
        ("generate escape --trials 1 --out out/zone.txt", ".zone.txt.42.tmp"),
    ],
)
def test_the_drafts_of_a_killed_job_are_cleared_and_nothing_else(cli, command, draft):
    Path("out/cells").mkdir(parents=True)
    draft, own = Path("out", draft), Path("out", ".notes.tmp")
    draft.touch()
    own.touch()
    assert cli(*command.split(), "--games", 1)[0] == 0
    assert own.exists() and not draft.exists()
