"""A user's own module, as the trainer sees it."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from xenogym.agents.architecture import Architecture
from xenogym.agents.bot_file import Bot, Weights
from xenogym.agents.own_network import as_decisions, build_module, call_module, load_weights
from xenogym.envs.adapters.stepping.decisions import PackedDecisions
from xenogym.envs.core import Game
from xenogym.train.policies.base import Array, Policy, Verdict, log_softmax


class OwnPolicy(Policy):
    def __init__(self, architecture: Architecture, game: Game) -> None:
        super().__init__()
        self.module, self.inputs = build_module(architecture, game)

    @torch.no_grad()
    def decide(self, decisions: PackedDecisions, memories: Array) -> Verdict:
        log_probs, values = self._call(decisions)
        nothing = np.zeros((len(values), 0), np.float32)
        return Verdict(log_probs.numpy(), values.numpy(), nothing, nothing)

    def review(
        self, decisions: PackedDecisions, notes: Array, lengths: NDArray[np.intp]
    ) -> tuple[Tensor, Tensor]:
        return self._call(decisions)

    def _call(self, packed: PackedDecisions) -> tuple[Tensor, Tensor]:
        decisions = as_decisions(packed, self.inputs, self.device)
        scores, values = call_module(self.module, decisions)
        return log_softmax(scores, decisions.owners, len(values)), values

    def bot_weights(self) -> Weights:
        tensors = self.module.state_dict()
        return {name: tensor.cpu().numpy().copy() for name, tensor in tensors.items()}

    def load_bot(self, bot: Bot) -> None:
        load_weights(self.module, bot, self.inputs)
