"""The bot that gives hints, and makes the moves that a person leaves to it."""

from functools import lru_cache

from xenogym.agents.catalogue import agent, default_agent, ladder
from xenogym.agents.pretrained import TRAINED
from xenogym.envs.core import Agent, Game, View


def advice(view: View, adviser: Agent | None = None) -> int:
    adviser = adviser or _best_bot(view.game, view.starting_side).for_seat()
    adviser.reset(view.seat, 0)
    return int(adviser.act(view))


@lru_cache(maxsize=8)
def _best_bot(game: Game, side: str) -> Agent:
    if TRAINED in ladder(game, side):
        return agent(TRAINED, game, side, greedy=True)
    return agent(default_agent(game), game, side)
