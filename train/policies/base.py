"""What the trainer asks of any policy. Decisions have different numbers of rows, and no padding."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from xenogym.agents.bot_file import Bot, Weights
from xenogym.envs.adapters.stepping.decisions import Inputs, PackedDecisions

Array = NDArray[np.float32]


class Verdict(NamedTuple):
    """What a policy makes of some decisions while it plays."""

    log_probs: Array
    """One for each row."""
    values: Array
    notes: Array
    """For each decision, what the policy wants back when it learns from it."""
    states: Array
    """For each decision, the state that a recurrent policy goes on from."""


class Policy(nn.Module, ABC):
    inputs: Inputs
    memory_size = 0
    """A seat's memory is its state, and then the features and the patch of its last move."""
    needs_all_rows = True
    """Whether the critic needs the rows even of a decision that teaches the actor nothing."""
    can_share_threads = False
    """Whether two threads may call `review` at once."""

    def __init__(self) -> None:
        super().__init__()
        self._here = nn.Buffer(torch.empty(0), persistent=False)

    @property
    def device(self) -> torch.device:
        return self._here.device  # Finding a parameter would take longer than a small layer.

    def tensor(self, array: NDArray[Any]) -> Tensor:
        return torch.as_tensor(array if array.flags.writeable else array.copy(), device=self.device)

    @abstractmethod
    def decide(self, decisions: PackedDecisions, memories: Array) -> Verdict: ...

    @abstractmethod
    def review(
        self, decisions: PackedDecisions, notes: Array, lengths: NDArray[np.intp]
    ) -> tuple[Tensor, Tensor]:
        """The log-probability of each row and the value of each decision, with gradients.

        The decisions come in runs of these lengths, each of which one seat made in a row.
        """

    def paces(self) -> list[tuple[Tensor, float]]:
        """Each parameter, and its share of the learning rate."""
        return [(parameter, 1.0) for parameter in self.parameters()]

    def adapt(self, decisions: PackedDecisions) -> None:
        """Meet a rollout before learning from it. No output may change."""

    @abstractmethod
    def bot_weights(self) -> Weights: ...

    @abstractmethod
    def load_bot(self, bot: Bot) -> None: ...


def log_softmax(scores: Tensor, owners: Tensor, decisions: int) -> Tensor:
    """Among the rows that have the same owner."""
    blank = scores.new_zeros(decisions)
    highest = blank.scatter_reduce(0, owners, scores.detach(), "amax", include_self=False)
    shifted = scores - highest.index_select(0, owners)
    return shifted - blank.index_add(0, owners, shifted.exp()).index_select(0, owners).log()
