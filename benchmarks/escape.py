"""How often `scripted` wins each scenario of Escape, on each side.

python benchmarks/escape.py [GAMES PER CELL]
"""

import sys

from ladder import cell

import xenogym
from xenogym.evaluate import match


def main(games: int) -> None:
    print("| Scenario | Humans | Aliens |\n|---|--:|--:|")
    for scenario in xenogym.scenarios("escape"):
        if scenario == "arena":
            result = match("escape", scenario=scenario, rivals="scripted", games=games)
            print(f"| `{scenario}` | | {cell(result.aliens)} |")
        else:
            result = match("escape", scenario=scenario, games=games)
            print(f"| `{scenario}` | {cell(result.marines)} | {cell(result.aliens)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
