"""A user's own game in the commands, by `--plugin` or by an entry point."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import salvage

SOURCE = Path(salvage.__file__).read_text().replace('"salvage"', '"wreck"')


@pytest.fixture
def command(tmp_path):
    """Each runs in a new process, which knows only the shipped games."""
    (tmp_path / "my games").mkdir()
    (tmp_path / "my games" / "wreck_game.py").write_text(SOURCE)

    def run(*arguments, path=None):
        paths = filter(None, [path and str(path), os.environ.get("PYTHONPATH")])
        variables = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        line = [sys.executable, "-m", "xenogym", *map(str, arguments)]
        return subprocess.run(line, cwd=tmp_path, env=variables, capture_output=True, text=True)

    return run


def test_a_plugin_file_trains_and_is_studied_on_workers(command, tmp_path):
    plugin = "--plugin", "my games/wreck_game.py"
    config = {"game": "wreck", "side": "marines", "workers": 2, "evaluation": {"games": 4}}
    (tmp_path / "c.json").write_text(json.dumps(config | {"stages": [{"steps": 1}]}))
    assert "Load your own with --plugin" in command("train", "c.json").stderr
    assert command(*plugin, "train", "c.json", "--out", "run").returncode == 0
    flags = "--marines", "scripted,run", "--games", 60, "--workers", 2, "--json"
    study = json.loads(command("difficulty", "wreck", *flags, *plugin).stdout)
    assert len(study["cells"]) == 2 and study["variants"][0]["best"] == "scripted"


def test_an_installed_game_needs_no_flag_and_a_broken_one_spoils_nothing(command, tmp_path):
    info = tmp_path / "my games" / "wreck-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: wreck\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[xenogym.games]\nwreck = wreck_game\nbad = missing\n")
    done = command("evaluate", "wreck", "--games", 60, "--workers", 2, "--json", path=info.parent)
    assert json.loads(done.stdout)["marines"]["win_rate"] > 0.5
    assert "the plugin 'bad' was left out: ModuleNotFoundError" in done.stderr


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("absent.py", None, "there is no such file"),
        ("absent", None, "No module named 'absent'"),
        ("my-game.py", "", "cannot import a module of that name"),
        ("json.py", "", "another module is named 'json'"),
        ("broken_plugin.py", "1 / 0", "ZeroDivisionError"),
        ("empty_plugin.py", "", "never calls xenogym.register"),
    ],
)
def test_a_bad_plugin_gets_one_message(cli, monkeypatch, name, text, message):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    if text is not None:
        Path(name).write_text(text)
    status, _, error = cli("list", "--plugin", name)
    assert status == 2 and message in error and error.count("\n") == 1
