"""How quick the trainer is, and how much memory it takes.

    python benchmarks/training.py defaults COMMIT   # against that commit's own configs
    python benchmarks/training.py workers
    python benchmarks/training.py memory
    python benchmarks/training.py devices           # needs a GPU

Every run is a process of its own, timed by the clock from its start to its end.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import xenogym
from xenogym.evaluate import difference, match
from xenogym.evaluate.reports.page import points

# The options of each released config, and the steps of the two stages that are to match its bot
RECIPES = {"alone": ({"maps": "training"}, 4e4, 1e6), "xcom": ({}, 2e5, 4e6)}
WORKER_STEPS = {"escape": 5e5, "aliens1989": 8e5, "glorious_day": 6e5, "alone": 3e5, "xcom": 12e5}
TRAIN = "import json, sys, xenogym; xenogym.train.run(json.loads(sys.argv[1]), sys.argv[2])"


def timed_run(config: Any, folder: Path, build: Path | None = None) -> float:
    path = {} if build is None else {"PYTHONPATH": str(build)}
    command, start = [sys.executable, "-c", TRAIN, json.dumps(config), folder], time.perf_counter()
    subprocess.run(command, env=os.environ | path, check=True)
    return time.perf_counter() - start


def with_defaults(game: str, seed: int = 0) -> tuple[float, str]:
    """The seconds, and the best bot's gain over the released one on fresh games."""
    options, cloning, steps = RECIPES[game]
    config = {"version": 2, "game": game, "side": "marines", "options": options, "seed": seed}
    config["stages"] = [{"kind": "clone", "steps": cloning}, {"steps": steps}]
    with tempfile.TemporaryDirectory() as folder:
        seconds = timed_run(config, Path(folder))
        new, old = (match(game, bot, games=3000, workers=2) for bot in (folder, "trained_v1"))
    gain = difference(new, old, "marines")
    rates = f"{new.marines.win_rate:.1%} | {old.marines.win_rate:.1%}"
    return seconds, f"{rates} | {points(gain.value, gain.interval, '')}"


def defaults(commit: str) -> None:
    import race

    build = race.install(commit)
    for game in RECIPES:
        with tempfile.TemporaryDirectory() as folder:
            released = timed_run(f"{game}_marines", Path(folder), build)
        seconds, figures = with_defaults(game)
        print(f"| `{game}` | {released:.0f} | {seconds:.0f} | {figures} |", flush=True)


def steps_a_second(
    game: str, workers: int, kind: str = "action_scorer", device: str = "cpu"
) -> float:
    """Of PPO with the rollouts of a long run, from the end of the first update to the last."""
    config = {"version": 2, "game": game, "side": "marines", "workers": workers, "device": device}
    config |= {"start_from": "trained_v1", "policy": {"kind": kind}, "evaluation": {"games": 1}}
    config["stages"] = [{"steps": WORKER_STEPS[game], "ppo": {"n_steps": 128, "critic_warm_up": 0}}]
    marks = []
    with tempfile.TemporaryDirectory() as folder:
        xenogym.train.run(
            config,
            folder,
            ["evaluation.every=1e9"],
            lambda now: marks.append((now.steps, now.seconds)),
        )
    (first, began), (last, ended) = marks[1], marks[-2]
    return (last - first) / (ended - began)


def workers() -> None:
    for game in xenogym.games():
        one, two = (steps_a_second(game, count) for count in (1, 2))
        print(f"| `{game}` | {one:,.0f} | {two:,.0f} | {two / one:.2f}x |", flush=True)


def devices(game: str = "xcom") -> None:
    for kind in ("action_scorer", "board", "recurrent"):
        for count in (1, 8):
            cpu, cuda = (steps_a_second(game, count, kind, device) for device in ("cpu", "cuda"))
            print(
                f"| `{kind}` | {count} | {cpu:,.0f} | {cuda:,.0f} | {cuda / cpu:.2f}x |", flush=True
            )


def memory(steps: str = "2e6") -> None:
    """The largest policy on the game with the most rows, in the process that also learns."""
    config = {"version": 2, "game": "glorious_day", "side": "marines", "start_from": "trained_v1"}
    config |= {"policy": {"kind": "recurrent"}, "evaluation": {"games": 1}, "workers": 2}
    config["stages"] = [{"steps": float(steps), "ppo": {"n_steps": 128}}]

    def report(progress: xenogym.train.Progress) -> None:
        if progress.is_evaluated():
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
            print(f"{progress.steps:,} steps: a peak of {peak:.2f} GB", flush=True)

    with tempfile.TemporaryDirectory() as folder:
        xenogym.train.run(config, folder, progress=report)
    print(f"The worker: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6:.2f} GB")


if __name__ == "__main__":
    measures = {one.__name__: one for one in (defaults, workers, devices, memory)}
    measures[sys.argv[1]](*sys.argv[2:])
