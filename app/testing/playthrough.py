"""A readable record of one game, which changes whenever the rules or the views do."""

import hashlib

from xenogym.agents.catalogue import agent, default_agent
from xenogym.envs.core import Game


def playthrough(game: Game, seed: int = 0) -> str:
    """Record one game of the default agents as text, to compare with a saved copy in a test.

    Args:
        game: A loaded game.
        seed: Fixes the game and the agents.

    Returns:
        Each choice with a digest of what its seat saw, the result, and each side's last view.

    Example:
        text = xenogym.testing.playthrough(xenogym.load("escape"))
    """
    state = game.new_state(seed)
    sides = [state.starting_side(seat) for seat in range(len(game.seats))]
    bots = {side: agent(default_agent(game), game, side, seed) for side in game.sides}
    newest = game.observation_version
    lines = [f"{game!r}, seed {seed}", ""]
    while not state.over:
        seat, legal = state.to_move, state.legal_actions()
        action = bots[sides[seat]].act(state.view(seat))
        if len(legal) > 1:
            seen = state.observe(seat, newest).tobytes() + state.action_features(newest).tobytes()
            digest = hashlib.sha256(seen).hexdigest()[:8]
            lines.append(f"{digest} {game.seats[seat]} ({len(legal)}): {state.describe(action)}")
        state.apply(action)
    lines += ["", repr(state.result()), f"Returns: {state.returns()}"]
    for side in game.sides:
        seat = sides.index(side)
        lines += ["", f"As {game.seats[seat]} of the {side} saw it:", "", state.text(seat)]
    return "\n".join(lines) + "\n"
