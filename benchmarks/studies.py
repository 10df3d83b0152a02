"""Whether the studies' intervals, speed-up and memory are as they should be.

python benchmarks/studies.py coverage|workers|memory
"""

import resource
import sys
import time

import xenogym
from xenogym.evaluate import difficulty, match


def coverage(seeds: int = 1000, games: int = 100) -> None:
    duel = xenogym.load("aliens1989", "ripley_vs_queen", duel_fatigue=True)
    exact = duel.duel_solution.value
    intervals = (match(duel, games=games, seed=seed).marines.interval for seed in range(seeds))
    covered = sum(low <= exact <= high for low, high in intervals)
    print(f"{covered} of {seeds} intervals from {games} games cover the exact {exact:.2%}")


def workers() -> None:
    job = {"sweep": {"bonus_bugs": [0, 1, 2]}, "marines": "scripted", "games": 2000}
    seconds, results = {}, {}
    for count in (2, 1):
        start = time.perf_counter()
        results[count] = difficulty("aliens1989", **job, workers=count)
        seconds[count] = time.perf_counter() - start
        print(f"{count} workers: {seconds[count]:.0f} s")
    print(*(variant.sentence for variant in results[2].variants), sep="\n")
    same = results[1].to_dict() == results[2].to_dict()
    print(f"{seconds[1] / seconds[2]:.2f} times as fast, with the same results: {same}")


def memory() -> None:
    for games in (10_000, 100_000):
        difficulty("escape", marines="novice", aliens="novice", players=2, games=games)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"{games:,} games: {peak / 1024:.1f} MB at the peak")


if __name__ == "__main__":
    {"coverage": coverage, "workers": workers, "memory": memory}[sys.argv[1]]()
