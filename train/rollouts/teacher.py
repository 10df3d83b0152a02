"""The agent that a `clone` stage copies."""

import numpy as np

from xenogym.envs.adapters.stepping.decisions import PackedDecisions
from xenogym.envs.core import Agent, Rng, View
from xenogym.train.rollouts.rollout import NO_LESSON, Indices, starts_of


class Teacher:
    def __init__(self, agent: Agent, games: int, rng: Rng) -> None:
        self._agent = agent
        self._rng = rng
        # A teacher with a memory must not mix two seats' secrets.
        self._seated: list[dict[int, Agent]] = [{} for _ in range(games)]

    def forget(self, game: int) -> None:
        self._seated[game].clear()

    def move(self, game: int, view: View) -> int:
        seated = self._seated[game]
        if view.seat not in seated:
            seated[view.seat] = self._agent.for_seat()
            seated[view.seat].reset(view.seat, self._rng.below(2**31))
        return seated[view.seat].act(view)


def places_of(moves: Indices, decisions: PackedDecisions) -> Indices:
    """Each move's place on its shortlist. One that is not on it is no lesson."""
    owners = np.repeat(np.arange(len(moves)), decisions.counts)
    rows = np.flatnonzero(decisions.actions == moves[owners])
    places = np.full(len(moves), NO_LESSON)
    places[owners[rows]] = rows - starts_of(decisions.counts)[owners[rows]]
    return places
