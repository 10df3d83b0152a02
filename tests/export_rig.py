"""Small networks of every kind, to export."""

from functools import cache

import torch
from torch import nn
from training_rig import noisy_learner

import xenogym
from xenogym.agents.control import load_for
from xenogym.train import load_config

GAMES = ["escape", "aliens1989", "glorious_day", "alone", "xcom"]


@cache
def game_for(name, side):
    return load_for(name, side=side)


@cache
def noisy_bot(kind, game="escape", side="aliens"):
    """Its scores are close, so that a wrong layer soon changes a move."""
    policy = {"kind": kind, "net_arch": [16, 8, 8], "trunk": 12, "temperature": 0.5}
    learner = noisy_learner(load_config({"game": game, "side": side, "policy": policy}))
    learner.shaping = 0.5
    return learner.bot(0)


def decisions(game, side, player, seed=0, most=10_000):
    """Yield each view in which the side has a choice. The player's move is made on resuming."""
    state, others = game.new_state(seed), xenogym.agent(None, game)
    while most and not state.over:
        view = state.view(state.seat)
        is_own = view.starting_side == side and len(view.legal_actions()) > 1
        if is_own:
            most -= 1
            yield state, view
        state.apply((player if is_own else others).act(view))


class Plain(nn.Module):
    def __init__(self, layouts):
        super().__init__()
        self.rows = nn.Linear(layouts.features.size, 1)
        self.value = nn.Linear(layouts.context.size, 1)

    def forward(self, decisions):
        return 5 * self.rows(decisions.features)[:, 0], self.value(decisions.context)[:, 0]


class Raw(Plain):
    """Its bot is tied to one size of the raw observation."""

    reads = "raw"


class Branching(Plain):
    """A trace keeps only the branch that it happened to take."""

    def forward(self, decisions):
        scores, values = super().forward(decisions)
        return (scores if int(decisions.actions.sum()) % 2 else -scores), values


class Untraceable(Plain):
    def forward(self, decisions):
        scores, values = super().forward(decisions)
        return scores + torch.special.bessel_j0(scores), values
