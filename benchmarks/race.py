"""This checkout's speed as a share of an earlier commit's, for each row of `speed.py`.

Each build runs in a process of its own. They take turns at short laps with the same seeds, so a
busy machine slows both alike, and every lap counts, the garbage collector's pauses included. The
commit is compiled once, into build/commits.

    python benchmarks/race.py COMMIT [--games NAME ...] [--rows TEXT] [--laps N]
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import speed

import xenogym

ROOT = Path(__file__).parents[1]
LAP_SECONDS = 0.03
LONG_LAP = 4
FEWEST_LAPS = 4
# An earlier commit may have no `raw` observation, and a match has no peer.
ROWS = {label: ours for label, (ours, _) in speed.MEASURES.items() if ours is not speed.raw_states}
ROWS["Games of `evaluate`, with `trained_v1`"] = speed.matches
SERVE = "import race; race.serve()"


def serve() -> None:
    """Answer each line of the referee's with the rate of one lap."""
    players = {}
    for line in sys.stdin:
        label, game, lap, rounds = line.rstrip().split("|")
        random.seed(int(lap))
        np.random.seed(int(lap))
        if (label, game) not in players:
            players[label, game] = ROWS[label](xenogym.load(game))
        start = time.process_time()
        decisions = sum(next(players[label, game]) for _ in range(int(rounds)))
        print(decisions, time.process_time() - start, flush=True)


class Contestant:
    def __init__(self, *folders: Path) -> None:
        path = [*map(str, [*folders, ROOT / "benchmarks"]), os.environ.get("PYTHONPATH", "")]
        self.process = subprocess.Popen(
            [sys.executable, "-c", SERVE],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, path))},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def lap(self, label: str, game: str, lap: int, rounds: int) -> tuple[float, float]:
        """The decisions made, and the seconds that they took."""
        print(label, game, lap, rounds, sep="|", file=self.process.stdin, flush=True)
        decisions, seconds = self.process.stdout.readline().split()
        return float(decisions), float(seconds)


def install(commit: str) -> Path:
    """The folder that holds the compiled build of this commit."""
    name = subprocess.check_output(["git", "rev-parse", "--short=7", commit], cwd=ROOT, text=True)
    folder = ROOT / "build" / "commits" / name.strip()
    if not folder.exists():
        with tempfile.TemporaryDirectory() as source:
            subprocess.run(["git", "clone", "--quiet", ROOT, source], check=True)
            subprocess.run(["git", "checkout", "--quiet", name.strip()], cwd=source, check=True)
            pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder]
            subprocess.run([*pip, source], stdout=sys.stderr, check=True)
    return folder


def speed_ratio(ours: Contestant, theirs: Contestant, label: str, game: str, laps: int) -> float:
    rounds = 1
    # Finding the length of a lap also warms the caches.
    for lap in range(-12, 0):
        seconds = max(side.lap(label, game, -lap, rounds)[1] for side in (ours, theirs))
        rounds = max(1, min(4 * rounds, round(rounds * LAP_SECONDS / max(seconds, 1e-6))))
        if seconds > LONG_LAP * LAP_SECONDS and lap > -12:  # A whole match cannot be cut shorter.
            laps = max(FEWEST_LAPS, round(laps * LAP_SECONDS / seconds))
            break
    totals = {ours: np.zeros(2), theirs: np.zeros(2)}
    for lap in range(laps):
        for side in (ours, theirs) if lap % 2 else (theirs, ours):
            totals[side] += side.lap(label, game, 100 + lap, rounds)
    our_rate, their_rate = (decisions / seconds for decisions, seconds in totals.values())
    return our_rate / their_rate


def main(commit: str, games: list[str], rows: str, laps: int) -> None:
    if not xenogym.COMPILED:
        sys.exit("This install is interpreted. Run `make compile` first.")
    ours, theirs = Contestant(), Contestant(install(commit))
    print(f"| Against {commit} | {' | '.join(f'`{game}`' for game in games)} |")
    print("|---|" + "--:|" * len(games))
    with ours.process, theirs.process:
        for label in (label for label in ROWS if rows.lower() in label.lower()):
            cells = [f"{speed_ratio(ours, theirs, label, game, laps):.2f}x" for game in games]
            print(f"| {label} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit")
    parser.add_argument("--games", nargs="+", default=xenogym.games())
    parser.add_argument("--rows", default="", help="only those whose label holds this text")
    parser.add_argument("--laps", type=int, default=120)
    main(**vars(parser.parse_args()))
