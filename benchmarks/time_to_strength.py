"""CPU time to the win rate that stock MaskablePPO reaches, for the aliens of Escape.

OMP_NUM_THREADS=1 python benchmarks/time_to_strength.py [CPU MINUTES FOR THE STOCK RUN]

Both learn in all alien seats against scripted humans, and neither pays for being evaluated. The
stock run is credited with its best checkpoint, greedy or sampling, and with the time at which it
got there.
"""

import io
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from sb3_contrib import MaskablePPO

import xenogym
from xenogym.agents.bot_file import read_bot

GAME = xenogym.load("escape")
CHECKPOINTS = 6
RECIPES = {
    "PPO alone, with our defaults": {"game": "escape", "side": "aliens", "seats": "all"},
    "quickstart": "quickstart",
}


def win_rate(player: Any, games: int, seed: int) -> float:
    return xenogym.evaluate.match(GAME, aliens=player, games=games, seed=seed).aliens.win_rate


def stock(minutes: float) -> tuple[float, float]:
    """The seconds to the best checkpoint, and its win rate on fresh games."""
    model = MaskablePPO("MlpPolicy", xenogym.env(GAME, side="aliens", seats="all"), seed=0)
    spent, tried = 0.0, []
    for number in range(1, CHECKPOINTS + 1):
        while spent < 60 * minutes * number / CHECKPOINTS:
            start = time.process_time()
            model.learn(model.n_steps, reset_num_timesteps=False)
            spent += time.process_time() - start
        model.save(saved := io.BytesIO())
        checkpoint = MaskablePPO.load(saved, seed=None)  # or loading would reseed the run
        for greedy in (False, True):
            player = xenogym.agent(checkpoint, GAME, greedy=greedy)
            tried.append((win_rate(player, 400, seed=1), spent, player))
            print(f"{spent:.0f} s, {model.num_timesteps:,} steps, {greedy=}: {tried[-1][0]:.1%}")
    _, seconds, player = max(tried, key=lambda one: one[0])
    return seconds, win_rate(player, 2000, seed=2)


def ours(config: Any, target: float) -> tuple[float, float] | None:
    """The seconds to the first checkpoint that reaches the target on the same fresh games."""
    checkpoints = {}
    with tempfile.TemporaryDirectory() as folder:
        start = time.process_time()

        def keep(progress: Any) -> None:
            if len(progress.metrics) not in checkpoints:
                spent = time.process_time() - start
                checkpoints[len(progress.metrics)] = spent, read_bot(Path(folder, "last.bot"))

        xenogym.train.run(
            config, folder, ["workers=1", "evaluation.games=1", "evaluation.every=25000"], keep
        )
    for seconds, bot in checkpoints.values():
        if (rate := win_rate(bot, 2000, seed=2)) >= target:
            return seconds, rate
    return None


def main(minutes: float) -> None:
    seconds, target = stock(minutes)
    print("| Trainer | CPU seconds | Wins | Share of the stock time |\n|---|--:|--:|--:|")
    print(f"| Stock MaskablePPO | {seconds:.0f} | {target:.1%} | 1 |")
    for name, config in RECIPES.items():
        found = ours(config, target)
        row = (
            f"{found[0]:.0f} | {found[1]:.1%} | {found[0] / seconds:.3f}" if found else "never | |"
        )
        print(f"| {name} | {row} |")


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 15)
