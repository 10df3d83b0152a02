"""What `trained` gains over `scripted` in the same seats, on the same fresh games.

python benchmarks/trained.py GAME [WORKERS]
"""

import sys

import xenogym
from xenogym.evaluate import difference, match
from xenogym.evaluate.reports.page import percent, points

GAMES = 2000
SEED = 2026  # the games of no training run, and none that chose a bot

# Each side's default opponent, then ones that it never trained with
OPPONENTS = {
    "escape": {
        "marines": ["scripted", "novice", "trained"],
        "aliens": ["scripted", "trained"],
    },
    "aliens1989": {
        "marines": ["auto", "novice", "trained"],
        "aliens": ["scripted", "scripted(blunder=0.05)", "trained"],
    },
}


def main(game: str, workers: int) -> None:
    print("| Game | Side | Opponent | `trained` | `scripted` | Gain |\n|---|---|---|--:|--:|--:|")
    for side, opponents in OPPONENTS[game].items():
        rival = xenogym.ALIENS if side == xenogym.MARINES else xenogym.MARINES
        for opponent in opponents:
            results = [
                match(
                    game, **{side: name, rival: opponent}, games=GAMES, seed=SEED, workers=workers
                )
                for name in ("trained", "scripted")
            ]
            gain = difference(*results, side)
            rates = " | ".join(percent(one.side(side).win_rate) for one in results)
            change = points(gain.value, gain.interval, unit="")
            print(f"| `{game}` | {side} | `{opponent}` | {rates} | {change} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 1)
