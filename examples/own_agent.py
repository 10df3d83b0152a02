"""An agent of your own, which weighs the features that the game gives each legal action.

python examples/own_agent.py
xenogym evaluate escape --marines "examples.own_agent:Runner(fear=8)"
"""

import numpy as np

import xenogym


class Runner:
    """A human in Escape who makes for a pod, and shies from where aliens may be."""

    def __init__(self, fear: float = 4.0) -> None:
        self.fear = fear

    def reset(self, seat: int, seed: int) -> None:
        """Called before each game. Taking all luck from `seed` makes matches repeatable."""
        self.rng = np.random.default_rng(seed)

    def act(self, view: xenogym.View) -> int:
        rows = view.action_features(version=1)

        def column(name: str) -> np.ndarray:
            return view.game.features.at_version(1).read(rows, name)[:, 0]

        moving = 6 * column("route_gain") - self.fear * column("threat") * column("given_away")
        lying = column("steps") + column("human_trail")  # far away, yet believable
        scores = column("moves") * (10 + moving) + column("names") * lying + column("button")
        return view.legal_actions()[int(np.argmax(scores + 0.1 * self.rng.random(len(rows))))]


if __name__ == "__main__":
    for player in ("novice", Runner(), "scripted"):
        side = xenogym.evaluate.match("escape", marines=player, games=500).marines
        print(f"{side.agent['name']} escapes in {side.win_rate:.0%} of games")
