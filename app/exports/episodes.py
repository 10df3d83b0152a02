"""Cutting a game into episodes: one for each seat, with only what that seat knew."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from xenogym.envs.adapters.observations import Form
from xenogym.envs.core import State


class Episode(NamedTuple):
    """It has one more observation, and one more mask, than it has actions."""

    seat: int
    observations: Any
    masks: NDArray[np.int8]
    actions: list[int]
    reward: float
    is_finished: bool


class Episodes:
    """Is shown the decisions of one game in order. Forced moves are no steps, as in the env."""

    def __init__(self, form: Form, seats: Collection[int]) -> None:
        self._form = form
        self._seen: dict[int, list[Any]] = {seat: [] for seat in seats}
        self._actions: dict[int, list[int]] = {seat: [] for seat in seats}

    def add(self, state: State, action: int) -> None:
        """The state is the one in which the action is about to be played."""
        if self._is_asked(state):
            self._observe(state, state.to_move)
            self._actions[state.to_move].append(action)

    def finish(self, state: State) -> Iterator[Episode]:
        """In an unfinished game, each episode is cut short at its seat's latest decision."""
        if state.over:
            for seat in self._seen:
                self._observe(state, seat)
        elif self._is_asked(state):
            self._observe(state, state.to_move)
        for seat, seen in self._seen.items():
            if len(seen) > 1:
                reward = state.returns()[seat] if state.over else 0.0
                actions = self._actions[seat][: len(seen) - 1]
                yield Episode(seat, *self._stacked(seen), actions, reward, state.over)

    def _is_asked(self, state: State) -> bool:
        return state.to_move in self._seen and len(state.legal_actions()) > 1

    def _observe(self, state: State, seat: int) -> None:
        """A packer takes the legal actions of whoever is to move, so a waiting seat has no turn."""
        packer = self._form.packer(1)
        packer.add(0, state, seat)
        self._seen[seat].append(packer.packed())

    def _stacked(self, seen: list[Any]) -> tuple[Any, NDArray[np.int8]]:
        observations, masks = self._form.blank(len(seen)), self._form.blank_masks(len(seen))
        for step, packed in enumerate(seen):
            self._form.fill(observations, step, packed)
            masks[step, packed.legal] = 1
        return observations, masks
