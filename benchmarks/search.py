"""What `search` gains over its guide in the same seats, on small scenarios.

python benchmarks/search.py GAME [CPU MINUTES]
"""

import sys
import time

import xenogym
from xenogym.evaluate import difference, match
from xenogym.evaluate.reports.page import percent, points

SMALL = {
    "escape": {"scenario": "beginner", "zone": "hooke", "players": 2},
    "aliens1989": {"scenario": "ripley_vs_queen", "duel_fatigue": True},
}
# The side that searches, and its guide
TRIALS = {
    "escape": [("marines", "scripted"), ("aliens", "novice")],
    "aliens1989": [("marines", "scripted"), ("marines", "novice")],
}
PILOT_GAMES = 6


def seconds_a_game(game: xenogym.Game, players: dict[str, str]) -> float:
    match(game, games=1, seed=1)  # some tables are built on first use
    start = time.process_time()
    match(game, **players, games=PILOT_GAMES, seed=1)
    return (time.process_time() - start) / PILOT_GAMES


def main(name: str, minutes: float) -> None:
    game = xenogym.load(name, **SMALL[name])
    print("| Game | Side | Guide | Games | `search` | The guide | Gain | CPU seconds a game |")
    print("|---|---|---|--:|--:|--:|--:|--:|")
    for side, guide in TRIALS[name]:
        searcher = f"search(budget=200,guide={guide})"
        seconds = seconds_a_game(game, {side: searcher})
        games = int(60 * minutes / len(TRIALS[name]) / seconds)
        results = [match(game, **{side: one}, games=games) for one in (searcher, guide)]
        gain = difference(*results, side)
        rates = " | ".join(percent(one.side(side).win_rate) for one in results)
        change = points(gain.value, gain.interval, unit="")
        print(f"| `{name}` | {side} | `{guide}` | {games} | {rates} | {change} | {seconds:.1f} |")


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]) if len(sys.argv) > 2 else 15)
