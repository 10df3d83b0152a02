"""Learner steps with two workers, as a multiple of those in one process, by the clock.

python benchmarks/workers.py [GAME ...]
"""

import sys
import time

import speed

import xenogym

BATCHES = (speed.BATCH, 4 * speed.BATCH)
LAPS = 24
LAP_SECONDS = 0.25


def gain(game: xenogym.Game, batch: int) -> float:
    players = [speed.learner_steps(game, batch, workers=workers) for workers in (1, 2)]
    steps, spent = [0.0, 0.0], [0.0, 0.0]
    for lap in range(LAPS + 1):
        for index, player in enumerate(players):
            start, count = time.perf_counter(), 0.0
            while time.perf_counter() - start < LAP_SECONDS:
                count += next(player)
            if lap:  # The first lap starts the workers and warms the caches.
                steps[index] += count
                spent[index] += time.perf_counter() - start
    return (steps[1] / spent[1]) / (steps[0] / spent[0])


if __name__ == "__main__":
    names = sys.argv[1:] or xenogym.games()
    print(f"| Two workers against one | {' | '.join(f'`{name}`' for name in names)} |")
    print("|---|" + "--:|" * len(names))
    for batch in BATCHES:
        cells = [f"{gain(xenogym.load(name), batch):.2f}x" for name in names]
        print(f"| {batch:,} games | {' | '.join(cells)} |", flush=True)
