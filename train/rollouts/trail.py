"""One side's decisions as they are played, and the rollout that they become."""

from typing import NamedTuple

import numpy as np

from xenogym.envs.adapters.stepping.decisions import PackedDecisions
from xenogym.train.config import Stage
from xenogym.train.policies.base import Policy
from xenogym.train.rollouts.rollout import NO_LESSON, Array, Indices, Rollout, joined, starts_of

LONGEST_RUN = 32  # the decisions that a recurrent policy's gradients flow back through
LEAST_INTEREST = 0.1  # of the mean, so that the entropy of sure moves is still felt
FITTINGS = 5  # rounds of scaling the chances to their share, since those over 1 are cut off


class Step(NamedTuple):
    """The side's decisions in one step of all the games."""

    decisions: PackedDecisions
    log_probs: Array
    notes: Array
    lessons: Indices
    values: Array
    potentials: Array
    bonuses: Array
    teams: Indices
    """For each, a number for its game's slot and the seats there that share one reward."""
    players: Indices
    """For each, a number for its seat in that very game."""


class Ending(NamedTuple):
    team: int
    reward: float


class Trail:
    def __init__(self, stage: Stage, teams: int, dice: np.random.Generator) -> None:
        self._dice = dice
        self._stage = stage
        self._teams = teams
        self._events: list[Step | Ending] = []

    def add(self, event: Step | Ending) -> None:
        self._events.append(event)

    def rollout(self, policy: Policy, pending: Step | None) -> Rollout | None:
        """`pending` are the side's decisions that the next rollout will begin with."""
        steps = [event for event in self._events if isinstance(event, Step)]
        if not steps:
            return None
        whole: Step = joined(steps)
        advantages = self._advantages(pending)
        stakes = self._stakes(whole, advantages)
        lessons = np.where(stakes > 0, whole.lessons, NO_LESSON)
        lengths, returns = np.ones(len(lessons), np.intp), advantages + whole.values
        rollout = Rollout(*whole[:3], lessons, stakes, advantages, returns, lengths)
        order, counts = np.arange(len(lessons)), whole.decisions.counts
        if policy.memory_size:
            order, lengths = _runs_of_each_player(whole.players)
        if not policy.needs_all_rows:
            counts = counts * (lessons != NO_LESSON)
        return rollout.take(order, lengths, counts[order])

    def _advantages(self, pending: Step | None) -> Array:
        """GAE along each team's own decisions, between which the other side may make any number.

        Shaping by a potential is the same as adding it to every value (Wiewiora, 2003). A team's
        last decision gets no advantage if its game goes on and it is not yet asked again.
        """
        gamma, decay = self._stage.ppo.gamma, self._stage.ppo.gamma * self._stage.ppo.gae_lambda
        targets = np.full(self._teams, np.nan, np.float32)
        later = np.zeros(self._teams, np.float32)
        if pending is not None:
            targets[pending.teams] = gamma * self._estimates(pending)
        found = []
        for event in reversed(self._events):
            if isinstance(event, Ending):
                targets[event.team], later[event.team] = event.reward, 0.0
                continue
            teams, estimates = event.teams, self._estimates(event)
            errors = event.bonuses + targets[teams] - estimates
            found.append(np.where(np.isnan(errors), 0, errors) + decay * later[teams])
            targets[teams], later[teams] = gamma * estimates, found[-1]
        return np.concatenate(found[::-1])

    def _estimates(self, step: Step) -> Array:
        return step.values + self._stage.shaping * step.potentials

    def _stakes(self, whole: Step, advantages: Array) -> Array:
        """A move that was sure to be made, or that made no difference, teaches the actor little.

        So each is kept by a chance that follows the size of its gradient, and then counts for
        those that were dropped. Keeping just the largest would bias the gradient.
        """
        share = self._stage.ppo.focus
        if share == 1 or self._stage.kind == "clone":
            return np.ones_like(advantages)
        played = np.exp(whole.log_probs[starts_of(whole.decisions.counts) + whole.lessons])
        sizes = np.abs(advantages) * (1 - played)
        chances = sizes + LEAST_INTEREST * sizes.mean() + 1e-12
        for _ in range(FITTINGS):
            chances = np.minimum(chances * share / chances.mean(), 1)
        stakes: Array = (self._dice.random(len(chances)) < chances) / chances
        return stakes


def _runs_of_each_player(players: Indices) -> tuple[Indices, Indices]:
    """An order that brings each player's decisions together, and the lengths of its runs."""
    order = np.argsort(players, kind="stable")
    _, totals = np.unique(players, return_counts=True)
    places = np.arange(len(players)) - np.repeat(starts_of(totals), totals)
    return order, np.diff(np.flatnonzero(places % LONGEST_RUN == 0), append=len(players))
