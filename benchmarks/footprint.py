"""Start-up time, memory, and the cost of a large map.

python benchmarks/footprint.py [start | memory [GAME [STEPS]] | maps]
"""

import multiprocessing
import random
import resource
import runpy
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import speed

import xenogym

GAMES_AT_ONCE = 4096
TRIES = 5


def seconds(*arguments: str) -> float:
    """The quickest of a few tries, in a new Python."""
    times = []
    for _ in range(TRIES):
        before = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        times.append(time.perf_counter() - before)
    return min(times)


def start() -> None:
    print(f"xenogym --help: {seconds('-m', 'xenogym', '--help'):.2f} s")
    for name in xenogym.games():
        script = f"import xenogym; xenogym.env({name!r}).reset()"
        print(f"{name}: import and first reset in {seconds('-c', script):.2f} s")


def kilobytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() // 1000


def measure_memory(name: str, steps: float) -> None:
    game = xenogym.load(name)
    warm = speed.learner_steps(game)
    next(warm)  # What all games share is not counted.
    before, player, sizes = kilobytes(), speed.all_learner_steps(game, GAMES_AT_ONCE), []
    for _ in range(5):
        for _ in range(round(steps / 5 / GAMES_AT_ONCE)):
            next(player)
        sizes.append(f"{(kilobytes() - before) / GAMES_AT_ONCE:.1f}")
    print(f"{name}: kB a game, at each fifth of {steps:,.0f} steps: {', '.join(sizes)}", flush=True)


def memory(game: str | None = None, steps: str = "5e5") -> None:
    for name in [game] if game else xenogym.games():
        process = multiprocessing.get_context("spawn").Process(
            target=measure_memory, args=(name, float(steps))
        )
        process.start()
        process.join()


def first_costs(name: str, options: dict) -> tuple[float, float]:
    """The seconds for loading and for the first observed game, in a new process."""
    xenogym.scenarios(name)  # This imports the game.
    random.seed(0)
    before = time.process_time()
    game = xenogym.load(name, **options)
    loaded = time.process_time()
    next(speed.states(game))
    return loaded - before, time.process_time() - loaded


def compare_maps(name: str, large: dict) -> None:
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        usual, bigger = (pool.apply(first_costs, (name, options)) for options in ({}, large))
    for label, one, other in zip(("loading", "the first game"), usual, bigger):
        print(f"{name}, {label}: {one:.3f} s, and {other:.3f} s on the large map")
    games = [xenogym.load(name), xenogym.load(name, **large)]
    measures = (speed.states, speed.learner_steps, speed.playouts)
    rates = speed.race({(one, game): one(game) for one in measures for game in games}, 2)
    for one in measures:
        ratio = rates[one, games[0]] / rates[one, games[1]]
        print(f"{name}, {one.__name__}: {ratio:.1f} times the cost on the large map", flush=True)


def maps() -> None:
    """Each file of large_maps writes a map of about ten times the usual area, for one game."""
    for path in sorted(Path(__file__).with_name("large_maps").glob("*.py")):
        with tempfile.TemporaryDirectory() as folder:
            compare_maps(path.stem, runpy.run_path(str(path))["options"](Path(folder)))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, memory, maps)}
    for wanted in sys.argv[1:2] or parts:
        parts[wanted](*sys.argv[2:])
