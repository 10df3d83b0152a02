"""The levels of `trained`, and how true its chances of winning are, on games new to it.

python benchmarks/calibration.py levels GAME [GAMES]
python benchmarks/calibration.py chances PICTURE [GAMES]
"""

import sys

import numpy as np
from matplotlib.figure import Figure
from trained import SEED, load, play

import xenogym
from xenogym.agents.calibration import LEVELS
from xenogym.agents.pretrained import shipped_names
from xenogym.envs.core import SIDES
from xenogym.evaluate.forecasts import forecasts
from xenogym.evaluate.matches import arrange

BINS = 10
FEWEST_GAMES = 30  # A bin that fewer games reach is too noisy to draw.


def levels(name: str, games: int) -> None:
    for side in SIDES:
        game = load(name, side, None)
        players = ["novice", *(f"trained(level={level})" for level in range(1, LEVELS + 1))]
        rates = [play(game, side, player, None, games).side(side).win_rate for player in players]
        print(f"| `{name}` | {side} | {' | '.join(f'{rate:.0%}' for rate in rates)} |", flush=True)


def reliability(name: str, side: str, games: int) -> tuple[list[tuple[float, float]], float]:
    """The mean chance and the share of wins in each bin, and the mean gap between the two."""
    game = load(name, side, None)
    setup = arrange(game, SEED, **{side: "trained"})
    told, calibration = forecasts(setup, side, games), setup.agents[side].network.calibration
    chances = np.array(list(map(calibration.win_chance, told.values)))
    bins = [(chances * BINS).astype(int) == number for number in range(BINS)]
    gap = sum(abs((chances[held] - told.won[held]).sum()) for held in bins) / len(chances)
    drawn = [held for held in bins if len(set(told.games[held])) >= FEWEST_GAMES]
    return [(chances[held].mean(), told.won[held].mean()) for held in drawn], gap


def chances(picture: str, games: int) -> None:
    names = [name for name in xenogym.games() if "trained_v2" in shipped_names(name)]
    figure = Figure(figsize=(0.5 + 3 * len(names), 3.4), layout="constrained")
    for name, axes in zip(names, figure.subplots(1, len(names), sharey=True)):
        axes.plot([0, 1], [0, 1], color="0.75", linewidth=1)
        for side, marker in zip(SIDES, "os"):
            curve, gap = reliability(name, side, games)
            axes.plot(*zip(*curve), marker=marker, markersize=4, label=f"{side}: {100 * gap:.1f}")
            print(name, side, f"{100 * gap:.1f}", flush=True)
        axes.set(title=name, xlabel="Chance that the bot gave")
        axes.legend(title="Mean gap, in points", loc="upper left", frameon=False, fontsize=9)
    figure.axes[0].set_ylabel("Share that it went on to win")
    figure.savefig(picture, dpi=90)


if __name__ == "__main__":
    table, subject, *count = sys.argv[1:]
    {"levels": levels, "chances": chances}[table](subject, int(count[0]) if count else 1000)
