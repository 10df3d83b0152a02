"""Train with nothing but sb3-contrib, then measure the model and use it as an opponent.

python examples/stock_sb3.py [STEPS]
"""

import sys

import gymnasium
from sb3_contrib import MaskablePPO

import xenogym

SMALL = {"scenario": "beginner", "zone": "hooke", "players": 2}


def train(side: str, opponent: object, steps: int) -> MaskablePPO:
    env = gymnasium.make("xenogym/Escape-v1", side=side, opponent=opponent, **SMALL)
    return MaskablePPO("MlpPolicy", env, n_steps=256, seed=0).learn(steps)


def main(steps: int, games: int = 200) -> xenogym.evaluate.MatchResult:
    alien = train("aliens", "novice", steps)
    result = xenogym.evaluate.match("escape", "novice", alien, games=games, **SMALL)
    print(f"The alien model beats a novice in {result.aliens.win_rate:.0%} of games.")

    human = train("marines", alien, steps)  # a model goes wherever an agent goes
    result = xenogym.evaluate.match("escape", human, alien, games=games, **SMALL)
    print(f"The human model escapes it in {result.marines.win_rate:.0%} of games.")
    return result


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 50_000)
