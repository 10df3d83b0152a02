"""How many characters a language model is sent in one game, against `text()` at every decision.

python benchmarks/prompts.py [GAME] [GAMES]
"""

import sys
from collections import Counter

import xenogym
from xenogym.language import Prompter

PLAYER = "trained_v1"


def measure(game: xenogym.Game, seed: int) -> Counter[str]:
    """A bot plays, so that the game has a realistic length. Only the marines' choices count."""
    state, bot, prompter = game.new_state(seed), xenogym.agent(PLAYER, game), Prompter()
    sums = Counter[str]()
    while not state.over:
        view = state.view(state.to_move)
        if view.starting_side == xenogym.MARINES and len(view.legal_actions()) > 1:
            prompt, text = prompter.prompt(view), view.text()
            sums.update(decisions=1, text=len(text), prompts=len(prompt.text))
            sums.update(rules=len(prompt.rules))
            sums |= Counter(longest_text=len(text), longest_prompt=len(prompt.text))
        state.apply(bot.act(view))
    return sums


def main(name: str = "xcom", games: str = "5") -> None:
    found = [measure(xenogym.load(name), seed) for seed in range(int(games))]
    for figure in found[0]:
        values = [sums[figure] for sums in found]
        mean = sum(values) / len(values)
        print(f"{figure:15} mean {mean:12,.0f}, from {min(values):,} to {max(values):,}")


if __name__ == "__main__":
    main(*sys.argv[1:])
