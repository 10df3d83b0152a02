"""What `trained` gains over `scripted` in the same seats, on the same fresh games.

python benchmarks/trained.py GAME [SIDE]
"""

import sys

import xenogym
from xenogym.evaluate import difference, match
from xenogym.evaluate.reports.page import percent, points

SEED = 2026  # the games of no training run, and none that chose a bot

# The games to play against each side's default opponent, then against ones that it never met
OPPONENTS = {
    "escape": {
        "marines": {"scripted": 2000, "novice": 2000, "trained": 2000},
        "aliens": {"scripted": 2000, "trained": 2000},
    },
    "aliens1989": {
        "marines": {"auto": 500, "novice": 200},
        "aliens": {"scripted": 300, "trained": 150},
    },
    "glorious_day": {
        "marines": {"auto": 1000, "scripted": 300},
        "aliens": {"scripted": 1000, "novice": 300},
    },
    "alone": {
        "marines": {"scripted": 2000, "trained": 300},
        "aliens": {"scripted": 2000, "trained": 300},
    },
    "xcom": {
        "marines": {"auto": 1000, "trained": 500},
        "aliens": {"scripted": 1000, "trained": 500},
    },
}
OPTIONS = {"alone": {"maps": "held_out"}}


def main(game: str, only: str | None = None) -> None:
    print("| Game | Side | Opponent | Games | `trained` | `scripted` | Gain |")
    print("|---|---|---|--:|--:|--:|--:|")
    options = OPTIONS.get(game, {})
    for side, opponents in OPPONENTS[game].items():
        rival = xenogym.ALIENS if side == xenogym.MARINES else xenogym.MARINES
        for opponent, games in opponents.items() if only in (None, side) else ():
            results = [
                match(game, **{side: name, rival: opponent}, games=games, seed=SEED, **options)
                for name in ("trained", "scripted")
            ]
            gain = difference(*results, side)
            rates = " | ".join(percent(one.side(side).win_rate) for one in results)
            change = points(gain.value, gain.interval, unit="")
            print(
                f"| `{game}` | {side} | `{opponent}` | {games} | {rates} | {change} |", flush=True
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
