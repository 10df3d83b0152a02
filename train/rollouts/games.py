"""One process's share of a stage's games, each with a variant and an opponent of its own."""

import copy
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import torch

from xenogym.envs.adapters.stepping.batch import Batch
from xenogym.envs.adapters.stepping.decisions import DecisionsBySide, SideDecisions
from xenogym.envs.core import WIN, Agent, IllegalAction, Rng, View
from xenogym.train.config import Stage
from xenogym.train.lineups import Lineups, Opponents
from xenogym.train.policies.base import Policy, Verdict
from xenogym.train.rollouts.rollout import NO_LESSON, Array, Indices, Rollout, starts_of
from xenogym.train.rollouts.teacher import Teacher, places_of
from xenogym.train.rollouts.trail import Ending, Step, Trail


class Plan(NamedTuple):
    """What holds for a whole stage."""

    stage: Stage
    lineups: Lineups
    policies: dict[str, Policy]
    """For each side that learns."""
    teacher: Agent | None = None
    potential: Callable[[View], float] | None = None
    bonus: Callable[[View, int], float] | None = None


class Order(NamedTuple):
    """What changes from one rollout to the next."""

    weights: dict[str, dict[str, Any]]
    share_done: float
    opponents: dict[str, Opponents] | None = None


class Outcome(NamedTuple):
    """How a side's learner did in one game."""

    side: str
    opponent: str | None
    win_share: float
    reward: float


class Harvest(NamedTuple):
    rollouts: dict[str, Rollout]
    outcomes: list[Outcome]


class TrainingGames:
    """A game's slot has a number for each of its seats: the slot times `seats`, plus the seat."""

    def __init__(self, plan: Plan, count: int, seed: int) -> None:
        self._plan = plan
        self._count = count
        self._rng, self._dice = Rng(seed), np.random.default_rng(seed)
        self._policies = {s: copy.deepcopy(one).cpu().eval() for s, one in plan.policies.items()}
        self._teacher = plan.teacher and Teacher(plan.teacher, count, self._rng)
        self._seats = max(len(game.seats) for game in plan.lineups.variants.all_games())
        self._memories = {
            side: np.zeros((count * self._seats, policy.memory_size), np.float32)
            for side, policy in self._policies.items()
        }
        self._deals = np.zeros(count, np.intp)
        self._lineups = [plan.lineups.draw(self._rng) for _ in range(count)]
        self._is_alone = np.array([lineup.each_seat_alone for lineup in self._lineups])
        seeds = [self._rng.below(2**31) << 31 | index for index in range(count)]
        self._batch = Batch(self._lineups[0].game, self._lineups[0].seating, seeds)
        for runner, lineup in zip(self._batch.runners, self._lineups):
            runner.reseat(lineup.game, lineup.seating)
        self._waiting = self._new_sink()
        self._batch.reset([None] * count, self._waiting)

    def _new_sink(self) -> DecisionsBySide:
        plan = self._plan
        inputs = {side: policy.inputs for side, policy in self._policies.items()}
        has_views = any([plan.teacher, plan.potential, plan.bonus])
        return DecisionsBySide(inputs, bool(plan.stage.shaping and not plan.potential), has_views)

    def play(self, order: Order) -> Harvest:
        """Play one rollout."""
        stage, outcomes = self._plan.stage, list[Outcome]()
        for side, weights in order.weights.items():
            tensors = {name: torch.from_numpy(array) for name, array in weights.items()}
            self._policies[side].load_state_dict(tensors)
        self._plan.lineups.hear(order.opponents or {})
        teams = self._count * self._seats
        trails = {side: Trail(stage, teams, self._dice) for side in self._policies}
        for _ in range(stage.ppo.n_steps):
            actions = np.zeros(self._count, np.intp)
            for side, asked in self._asked().items():
                step, actions[asked.games] = self._choose(side, asked, order.share_done)
                trails[side].add(step)
            outcomes += self._step(actions.tolist(), trails)
        pending = {side: self._weigh(side, asked)[0] for side, asked in self._asked().items()}
        rollouts = {s: one.rollout(self._policies[s], pending.get(s)) for s, one in trails.items()}
        return Harvest({side: one for side, one in rollouts.items() if one is not None}, outcomes)

    def _asked(self) -> dict[str, SideDecisions]:
        return {side: asked for side, asked in self._waiting.sides.items() if asked.games}

    def _views(self, asked: SideDecisions) -> list[View]:
        runners = self._batch.runners
        return [runners[game].state.view(seat) for game, seat in zip(asked.games, asked.seats)]

    def _weigh(self, side: str, asked: SideDecisions) -> tuple[Step, Verdict]:
        """The step, as far as it is known before any move is chosen."""
        decisions, games = asked.packer.packed(), np.array(asked.games)
        seats = games * self._seats + asked.seats
        verdict = self._policies[side].decide(decisions, self._memories[side][seats])
        own = self._plan.potential
        potentials = [own(view) for view in self._views(asked)] if own else asked.potentials
        step = Step(
            decisions,
            verdict.log_probs,
            verdict.notes,
            lessons=np.full(len(games), NO_LESSON),
            values=verdict.values,
            potentials=np.array(potentials, np.float32),
            bonuses=np.zeros(len(games), np.float32),
            teams=np.where(self._is_alone[games], seats, games * self._seats),
            players=self._deals[games] * self._count * self._seats + seats,
        )
        return step, verdict

    def _choose(self, side: str, asked: SideDecisions, share_done: float) -> tuple[Step, Indices]:
        """The teacher labels every decision, and the learner makes ever more of the moves."""
        step, verdict = self._weigh(side, asked)
        decisions = step.decisions
        played = lessons = _sample(verdict.log_probs, decisions.counts, self._dice)
        moves = decisions.actions[starts_of(decisions.counts) + played].astype(np.intp)
        if self._teacher:
            taught = np.array(list(map(self._teacher.move, asked.games, self._views(asked))))
            lessons = places_of(taught, decisions)
            is_own = self._dice.random(len(moves)) < share_done
            played, moves = np.where(is_own, played, lessons), np.where(is_own, moves, taught)
        if self._plan.bonus:
            step.bonuses[:] = list(map(self._plan.bonus, self._views(asked), moves.tolist()))
        if self._policies[side].memory_size:
            self._remember(side, step, verdict.states, played)
        return step._replace(lessons=lessons), moves

    def _remember(self, side: str, step: Step, states: Array, played: Indices) -> None:
        decisions, memories = step.decisions, self._memories[side]
        rows = starts_of(decisions.counts) + np.maximum(played, 0)
        moves = np.hstack([decisions.features[rows], decisions.patch[rows]])
        moves[played == NO_LESSON] = 0
        memories[step.players % len(memories)] = np.hstack([states, moves])

    def _step(self, actions: list[int], trails: dict[str, Trail]) -> list[Outcome]:
        batch, self._waiting = self._batch, self._new_sink()
        if replaced := batch.step(actions, self._waiting):
            raise IllegalAction(
                f"the teacher chose action {actions[replaced[0]]}, which is illegal"
            )
        outcomes = [outcome for game in batch.ended for outcome in self._finish(game, trails)]
        batch.restart_finished(self._waiting)
        return outcomes

    def _finish(self, game: int, trails: dict[str, Trail]) -> list[Outcome]:
        """Pay each side's learner, and set the slot up for its next game."""
        runner, first, outcomes = self._batch.runners[game], game * self._seats, []
        returns, verdicts = runner.state.returns(), runner.state.outcomes()
        for side, trail in trails.items():
            if seats := [seat for seat in runner.learners if runner.sides[seat] == side]:
                reward = sum(returns[seat] for seat in seats) / len(seats)
                wins = sum(verdicts[seat] == WIN for seat in seats) / len(seats)
                outcomes.append(Outcome(side, self._lineups[game].opponent, wins, reward))
                if self._is_alone[game]:
                    for seat in seats:
                        trail.add(Ending(first + seat, returns[seat]))
                else:
                    trail.add(Ending(first, reward))
                self._memories[side][first : first + self._seats] = 0
        self._reseat(game)
        return outcomes

    def _reseat(self, game: int) -> None:
        self._deals[game] += 1
        if self._teacher:
            self._teacher.forget(game)
        lineup = self._plan.lineups.draw(self._rng)
        if lineup is not self._lineups[game]:  # Otherwise the agents' copies will do again.
            self._batch.runners[game].reseat(lineup.game, lineup.seating)
            self._lineups[game], self._is_alone[game] = lineup, lineup.each_seat_alone


def _sample(log_probs: Array, counts: Any, dice: np.random.Generator) -> Indices:
    """A place on each shortlist, drawn by its probability."""
    edges = np.concatenate([[0.0], np.exp(log_probs, dtype=np.float64).cumsum()])
    starts = starts_of(counts)
    low, high = edges[starts], edges[starts + counts]
    rows = np.searchsorted(edges, low + dice.random(len(counts)) * (high - low), side="right") - 1
    places: Indices = np.minimum(rows - starts, counts - 1)
    return places
