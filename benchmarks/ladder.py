"""How each built-in agent does on each side, against each built-in opponent.

python benchmarks/ladder.py GAME [GAMES PER CELL]
"""

import sys

import xenogym

AGENTS = ("random", "novice", "scripted")


def cell(result: xenogym.evaluate.SideResult) -> str:
    low, high = result.interval
    return f"{result.win_rate:.1%} ({100 * low:.1f}-{100 * high:.1f})"


def main(name: str, games: int) -> None:
    pairs = [(marines, aliens) for marines in AGENTS for aliens in AGENTS]
    results = {pair: xenogym.evaluate.match(name, *pair, games=games) for pair in pairs}
    print(f"| Side | Agent | {' | '.join(f'Against `{rival}`' for rival in AGENTS)} |")
    print("|---|---|--:|--:|--:|")
    for agent in AGENTS:
        row = (cell(results[agent, rival].marines) for rival in AGENTS)
        print(f"| marines | `{agent}` | {' | '.join(row)} |")
    for agent in AGENTS:
        row = (cell(results[rival, agent].aliens) for rival in AGENTS)
        print(f"| aliens | `{agent}` | {' | '.join(row)} |")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 4000)
