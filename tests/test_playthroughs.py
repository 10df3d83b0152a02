"""One recorded game for each game. `make docs` records them again after a deliberate change."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import xenogym

RECORDS = Path(__file__).parent / "playthroughs"
GAMES = [name for name in xenogym.games() if name != "salvage"]


def test_the_build_is_the_one_asked_for(pytestconfig):
    assert xenogym.COMPILED or not pytestconfig.getoption("--compiled")


@pytest.mark.parametrize("name", GAMES)
def test_this_build_plays_the_recorded_game(name):
    assert xenogym.testing.playthrough(xenogym.load(name)) == (RECORDS / f"{name}.txt").read_text()


@pytest.mark.skipif(not xenogym.COMPILED, reason="this build is the interpreted one")
@pytest.mark.parametrize("name", GAMES)
def test_the_interpreted_build_plays_the_same_games(name, tmp_path):
    sources_only = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(Path(xenogym.__file__).parent, tmp_path / "xenogym", ignore=sources_only)
    script = (
        "import xenogym; assert not xenogym.COMPILED\n"
        f"for scenario in xenogym.scenarios({name!r}):\n"
        f"    print(xenogym.testing.playthrough(xenogym.load({name!r}, scenario)), end='')"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    games = [xenogym.load(name, scenario) for scenario in xenogym.scenarios(name)]
    assert output == "".join(map(xenogym.testing.playthrough, games))
