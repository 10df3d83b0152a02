"""How often an agent is offered each kind of action, card and item of a game, and takes it.

It plays every seat, in each scenario as it is and under a seeded sample of the options.

    python benchmarks/usage.py GAME [AGENT] [GAMES PER VARIANT]
"""

import random
import sys

import xenogym
from xenogym.evaluate.usage import Usage
from xenogym.testing import variants

SCENARIOS_AN_OPTION = 3


def sample(name: str) -> list[tuple[str, dict]]:
    """Every scenario, and every notable value of every option in a few of those that take it."""
    by_options: dict[str, list[tuple[str, dict]]] = {}
    for scenario, options in variants(name):
        by_options.setdefault(repr(options), []).append((scenario, options))
    picked, rng = by_options.pop("{}"), random.Random(0)
    for found in by_options.values():
        picked += rng.sample(found, min(SCENARIOS_AN_OPTION, len(found)))
    return picked


def main(name: str, agent: str = "scripted", games: str = "10") -> None:
    usage, seed = Usage(), 0
    for scenario, options in sample(name):
        game = xenogym.load(name, scenario, **options)
        agents = {side: xenogym.agent(agent, game, side) for side in game.sides}
        for _ in range(int(games)):
            seed += 1
            usage.play(game, agents, seed)
    print(f"{seed:,} games of `{agent}`\n\n| Kind | Offered | Taken |\n|---|--:|--:|")
    for kind, offered in usage.offered.items():
        print(f"| {kind} | {offered:,} | {usage.taken[kind]:,} |")
    print(f"\nNever taken: {', '.join(usage.never_taken()) or 'nothing'}")


if __name__ == "__main__":
    main(*sys.argv[1:])
