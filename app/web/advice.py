"""The bot that gives hints, and makes the moves that a person leaves to it."""

from xenogym.agents.catalogue import agent, default_agent, ladder
from xenogym.agents.pretrained import TRAINED
from xenogym.envs.core import Agent, View


def advice(view: View, adviser: Agent | None = None) -> int:
    game, side = view.game, view.starting_side
    if adviser is None and TRAINED in ladder(game, side):
        adviser = agent(TRAINED, game, side, greedy=True)
    elif adviser is None:
        adviser = agent(default_agent(game), game, side)
    adviser.reset(view.seat, 0)
    return int(adviser.act(view))
