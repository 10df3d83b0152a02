"""What `search` gains over its guide in the same seats, on small scenarios.

python benchmarks/search.py GAME
"""

import sys
import time

from xenogym.evaluate import difference, match
from xenogym.evaluate.reports.page import percent, points

SMALL = {
    "escape": {"scenario": "beginner", "zone": "hooke", "players": 2},
    "aliens1989": {"scenario": "ripley_vs_queen", "duel_fatigue": True},
}
# The side, its guide and the number of games
TRIALS = {
    "escape": [("marines", "scripted", 300), ("aliens", "scripted", 300)],
    "aliens1989": [("marines", "novice", 300), ("marines", "scripted", 300)],
}


def main(game: str) -> None:
    print("| Game | Side | Guide | Games | `search` | The guide | Gain | CPU seconds a game |")
    print("|---|---|---|--:|--:|--:|--:|--:|")
    for side, guide, games in TRIALS[game]:
        start = time.process_time()
        results = [
            match(game, **{side: name}, games=games, **SMALL[game])
            for name in (f"search(budget=200,guide={guide})", guide)
        ]
        seconds = (time.process_time() - start) / games
        gain = difference(*results, side)
        rates = " | ".join(percent(one.side(side).win_rate) for one in results)
        change = points(gain.value, gain.interval, unit="")
        print(f"| `{game}` | {side} | `{guide}` | {games} | {rates} | {change} | {seconds:.1f} |")


if __name__ == "__main__":
    main(sys.argv[1])
