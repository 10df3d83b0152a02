"""The cross-table of a self-play run's snapshots, and each snapshot against strangers.

python benchmarks/self_play.py RUN [STRANGER ...] [--games N] [--workers N]

The run needs `evaluation.keep`. A stranger is an agent for both sides that the run never met, such
as `novice` or the folder of another run. Each cell has the wins of the marines and of the aliens.
"""

import argparse
from pathlib import Path

import xenogym
from xenogym.train.lineups import load_game
from xenogym.train.runs import config_of_run

MOST_SNAPSHOTS = 3


def snapshots(run: Path, side: str) -> dict[str, str]:
    """The first, the last and some between, by their steps."""
    found = {int(path.stem.rpartition("_")[2]): path for path in run.glob(f"snapshots/{side}_*")}
    steps = sorted(found)
    picked = [
        steps[round(n * (len(steps) - 1) / (MOST_SNAPSHOTS - 1))] for n in range(MOST_SNAPSHOTS)
    ]
    return {f"{count / 1e6:.1f}M": str(found[count]) for count in picked}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("strangers", nargs="*")
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--workers", type=int, default=1)
    given = parser.parse_args()
    game, strangers = load_game(config_of_run(given.run)), {name: name for name in given.strangers}
    marines, aliens = (snapshots(given.run, side) | strangers for side in ("marines", "aliens"))
    print(f"| Marines, against aliens | {' | '.join(aliens)} |\n|---|{'--:|' * len(aliens)}")
    for label, player in marines.items():
        cells = []
        for rival in aliens.values():
            if player in strangers and rival in strangers:
                cells.append("")
                continue
            size = {"games": given.games, "workers": given.workers}
            result = xenogym.evaluate.match(game, player, rival, seed=1, **size)
            cells.append(
                f"{100 * result.marines.win_rate:.0f} / {100 * result.aliens.win_rate:.0f}"
            )
        print(f"| {label} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
