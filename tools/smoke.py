"""Does xenogym's main job once, in an empty folder, to show that an install works.

    python tools/smoke.py [--interpreted] [--without-torch]

It needs only the installed package and tests/playthroughs. The flags say what to expect of it.
"""

import argparse
import io
import json
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import gymnasium
from PIL import Image

import xenogym
from xenogym.cli.main import main as command_line

RECORDS = Path(__file__).resolve().parents[1] / "tests" / "playthroughs"
TRAIN = (
    "train quickstart stages.0.steps=512 stages.1.steps=512 ppo.n_envs=8 ppo.batch_size=64 "
    "evaluation.games=5 workers=2 --out run"
)
EVALUATE = "evaluate escape --marines trained -o players=2 -o rounds=4 --games 4 --json"


def run(command: str, status: int = 0) -> str:
    """Return what the command printed as its result, or as its complaint if it should fail."""
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        try:
            command_line(command.split())
        except SystemExit as stop:
            assert (stop.code or 0) == status, f"xenogym {command}: {err.getvalue()}"
    return (err if status else out).getvalue()


def plays_the_recorded_games() -> None:
    for name in xenogym.games():
        recorded = (RECORDS / f"{name}.txt").read_text(encoding="utf-8")
        assert xenogym.testing.playthrough(xenogym.load(name)) == recorded, name


def plays_an_episode() -> None:
    env = gymnasium.make("xenogym/Escape-v1", side="aliens", opponent="scripted", players=4)
    observation, info = env.reset(seed=1)
    env.action_space.seed(1)
    over = False
    while not over:
        observation, _, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert observation in env.observation_space


def trains_a_bot() -> None:
    assert json.loads(run(f"{TRAIN} --json"))["steps"] >= 1024
    assert json.loads(run("evaluate escape --aliens run --games 4 --json"))["games"] == 4


def says_what_training_needs() -> None:
    (complaint,) = run(TRAIN, status=2).splitlines()
    assert "pip install torch" in complaint and not Path("run").exists()


def evaluates_a_shipped_bot() -> None:
    played = run(f"{EVALUATE} --record games")
    assert json.loads(played)["games"] == len(list(Path("games").glob("game_*.json"))) == 4


def gets_the_same_result_from_workers() -> None:
    alone, shared = (json.loads(run(f"{EVALUATE} --workers {count}")) for count in (1, 2))
    assert alone == shared


def turns_a_replay_into_a_gif() -> None:
    run("replay games/game_00000.json --seat player_0 --gif game.gif")
    with Image.open("game.gif") as animation:
        assert animation.n_frames > 1


def writes_the_report_of_a_study() -> None:
    run("difficulty aliens1989 --sweep bonus_bugs=0,1 --marines scripted --games 2 --out report")
    page = Path("report/report.html").read_text(encoding="utf-8")
    assert "bonus_bugs" in page and "image/svg+xml" in page


def serves_the_page() -> None:
    """This step starts the installed command itself."""
    program = shutil.which("xenogym", path=sysconfig.get_path("scripts"))
    assert program, "the command is not installed"
    arguments = [program, "play", "escape", "--no-browser", "--port", "0"]
    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[1]
            assert b"main.js" in fetch(address, timeout=60).read()
            script = fetch(f"{address}main.js", timeout=60)
            assert "javascript" in script.headers["Content-Type"]
            assert json.load(fetch(f"{address}api/games", timeout=60))["preset"]["game"] == "escape"
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--interpreted", action="store_true", help="expect pure Python")
    parser.add_argument("--without-torch", action="store_true", help="expect no torch")
    expected = parser.parse_args()
    print(run("--version").strip(), "in", Path(xenogym.__file__).parent, flush=True)
    if expected.interpreted == xenogym.COMPILED:
        sys.exit(f"The install should be {'interpreted' if expected.interpreted else 'compiled'}.")
    if expected.without_torch == bool(find_spec("torch")):
        sys.exit(f"The install should {'lack' if expected.without_torch else 'have'} torch.")
    steps = [
        plays_the_recorded_games,
        plays_an_episode,
        says_what_training_needs if expected.without_torch else trains_a_bot,
        evaluates_a_shipped_bot,
        gets_the_same_result_from_workers,
        turns_a_replay_into_a_gif,
        writes_the_report_of_a_study,
        serves_the_page,
    ]
    # Windows cannot remove the folder while a worker that began in it is alive.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        for step in steps:
            step()
            print(f"It {step.__name__.replace('_', ' ')}.", flush=True)


if __name__ == "__main__":
    main()
