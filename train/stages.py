"""One stage of training, which goes forward a rollout at a time."""

from statistics import fmean

import numpy as np

from xenogym.agents.catalogue import agent
from xenogym.envs.core import derive_seed
from xenogym.train.config import Pool, Stage
from xenogym.train.hooks import reward_hook
from xenogym.train.learner import Arrays, Learner
from xenogym.train.lineups import (
    Lineups,
    Opponents,
    Variants,
    fixed_opponents,
    learning_sides,
    rival_side,
)
from xenogym.train.pool import OpponentPool
from xenogym.train.rollouts.crew import Crew, Purpose
from xenogym.train.rollouts.games import Order, Outcome, Plan
from xenogym.train.rollouts.rollout import joined
from xenogym.train.run_folder import Progress, Row
from xenogym.train.updates import update

POOL = "pool"


class Practice:
    """Games that the crew keeps going, and the learners who learn from them."""

    def __init__(
        self, crew: Crew, purpose: Purpose, stage: Stage, learners: list[Learner], seed: int
    ) -> None:
        self._crew = crew
        self._purpose = purpose
        self._stage = stage
        self._learners = {learner.side: learner for learner in learners}
        self._seed = seed
        self._rng = np.random.default_rng(seed)
        self.variants = Variants(learners[0].game, stage)

    def begin(self, opponents: dict[str, Opponents]) -> None:
        stage, first = self._stage, next(iter(self._learners.values()))
        plan = Plan(
            stage,
            Lineups(first.config, stage, self.variants, opponents),
            {side: learner.policy for side, learner in self._learners.items()},
            agent(stage.teacher, first.game, first.side) if stage.kind == "clone" else None,
            reward_hook("potential", stage.potential),
            reward_hook("bonus", stage.bonus),
        )
        self._crew.begin(self._purpose, plan, self._seed)

    def update(
        self, stage_steps: int, opponents: dict[str, Opponents] | None = None
    ) -> tuple[Row, list[Outcome]]:
        """Play one rollout and learn from it. A second side's figures are named after it."""
        stage, learners = self._stage, self._learners
        weights = {side: learner.weights() for side, learner in learners.items()}
        order = Order(weights, stage_steps / stage.steps, opponents)
        harvests = self._crew.collect(self._purpose, order)
        outcomes = [outcome for harvest in harvests for outcome in harvest.outcomes]
        figures: Row = {}
        for side, learner in learners.items():
            own: dict[str, float] = {}
            if parts := [one.rollouts[side] for one in harvests if side in one.rollouts]:
                threads = self._crew.size  # The workers are idle meanwhile.
                own = update(learner, joined(parts), stage, stage_steps, self._rng, threads)
            if rewards := [outcome.reward for outcome in outcomes if outcome.side == side]:
                own["train_return"] = fmean(rewards)
            prefix = f"{side}_" if len(learners) > 1 and side != learner.config.side else ""
            figures |= {prefix + name: value for name, value in own.items()}
            learner.shaping = stage.game_shaping
        return figures, outcomes


def _practice_alone(
    crew: Crew, purpose: Purpose, stage: Stage, learner: Learner, seed: int
) -> Practice:
    practice, side = Practice(crew, purpose, stage, [learner], seed), learner.side
    practice.begin({side: fixed_opponents(practice.variants, side, stage.weighted_opponents)})
    return practice


class FixedStage:
    """One side learns, against opponents that do not."""

    def __init__(
        self, stage: Stage, learner: Learner, crew: Crew, progress: Progress, seed: int
    ) -> None:
        self._stage = stage
        self._progress = progress
        self._practice = _practice_alone(crew, "stage", stage, learner, seed)
        self._rehearsal = stage.rehearsal and _practice_alone(
            crew, "rehearsal", stage.rehearsing(), learner, derive_seed(seed, 1)
        )

    def update(self) -> Row:
        stage, progress = self._stage, self._progress
        share = stage.rehearsal.share if stage.rehearsal else 0.0
        rollouts = progress.stage_steps // stage.ppo.rollout
        is_due = int(share * (rollouts + 1)) > int(share * rollouts)
        practice = self._rehearsal if self._rehearsal and is_due else self._practice
        figures, _ = practice.update(progress.stage_steps)
        progress.advance(stage.ppo.rollout)
        return figures

    def arrays(self) -> Arrays:
        return {}


class SelfPlayStage:
    """Both sides learn at once, from the same games and from others against a pool."""

    def __init__(
        self,
        stage: Stage,
        learners: dict[str, Learner],
        crew: Crew,
        progress: Progress,
        seed: int,
        saved: Arrays,
    ) -> None:
        self._stage = stage
        self._learners = learners
        self._progress = progress
        self._game = game = next(iter(learners.values())).game
        self._sides = learning_sides(game, stage.kind, str(stage.learner))
        self._turn_rollouts = -(-(stage.pool or Pool()).turn_steps // stage.ppo.rollout)
        self._practice = Practice(crew, "stage", stage, [learners[s] for s in self._sides], seed)
        self.pools = {
            side: OpponentPool(
                self._practice.variants, side, stage, progress.pool_win_rates.setdefault(side, {})
            )
            for side in self._sides
        }
        for side in self._sides:
            self._restore(side, saved)
        self._practice.begin({side: pool.news() for side, pool in self.pools.items()})

    def update(self) -> Row:
        stage, progress = self._stage, self._progress
        turn, index = divmod(progress.stage_steps // stage.ppo.rollout, self._turn_rollouts)
        news = {side: pool.news() for side, pool in self.pools.items()}
        figures, outcomes = self._practice.update(progress.stage_steps, news)
        for outcome in outcomes:
            self.pools[outcome.side].record(outcome.opponent, outcome.win_share)
        progress.advance(stage.ppo.rollout)
        if index + 1 == self._turn_rollouts:
            side = self._sides[turn % len(self._sides)]
            pool = self.pools[rival_side(self._game, side)]
            pool.add_snapshot(self._learners[side].bot(progress.steps))
        return figures

    def arrays(self) -> Arrays:
        """The snapshots, for the checkpoint."""
        return {
            f"{POOL}/{side}/{steps}/{name}": array
            for side, pool in self.pools.items()
            for steps, bot in pool.snapshots.items()
            for name, array in bot.weights.items()
        }

    def _restore(self, side: str, saved: Arrays) -> None:
        snapshots: dict[int, Arrays] = {}
        for key, array in saved.items():
            if key.startswith(f"{POOL}/{side}/"):
                steps, name = key.split("/")[2:]
                snapshots.setdefault(int(steps), {})[name] = array
        rival = self._learners[rival_side(self._game, side)]
        for count, weights in sorted(snapshots.items()):
            self.pools[side].add_snapshot(rival.earlier_bot(count, weights))
