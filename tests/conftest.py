import os

import pytest
import salvage  # noqa: F401  (registers the example game, so that it is tested like the rest)
from escape_rig import PLAIN
from hypothesis import HealthCheck, settings

from xenogym.cli.main import main

os.environ["SDL_VIDEODRIVER"] = "dummy"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="test every scenario with every option")
    parser.addoption("--compiled", action="store_true", help="fail on an interpreted install")


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Run the command in an empty folder, and return its status, output and messages."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def alien_run(tmp_path_factory):
    """A finished, barely trained run for Escape's aliens."""
    import xenogym

    changes = ["steps=512", "ppo.n_envs=8", "ppo.batch_size=64", "evaluation.games=10"]
    folder = tmp_path_factory.mktemp("runs") / "aliens"
    return xenogym.train.run(PLAIN, folder, [*changes, "evaluation.every=256"])


@pytest.fixture
def server(tmp_path):
    """The web server, on a free port of this machine, with an empty folder of games."""
    from web_rig import Server

    with Server(tmp_path / "replays") as running:
        yield running
