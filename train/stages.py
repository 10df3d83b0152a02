"""One stage of training, which goes forward a rollout at a time."""

from xenogym.agents.catalogue import agent
from xenogym.envs.core import derive_seed
from xenogym.train.cloning import CloneUpdates
from xenogym.train.config import Pool, Stage
from xenogym.train.learner import Arrays, Learner, PPOUpdates
from xenogym.train.lineups import Lineups, Opponents, Variants, learning_sides, rival_side
from xenogym.train.mixed_env import MixedEnv
from xenogym.train.pool import OpponentPool
from xenogym.train.run_folder import Progress, Row

POOL = "pool"


def _updates(stage: Stage, learner: Learner, seed: int) -> PPOUpdates | CloneUpdates:
    game, side = learner.game, learner.side
    opponents = Opponents(side, stage.weighted_opponents)
    env = MixedEnv(Lineups(learner.config, side, Variants(game, stage), opponents), stage, seed)
    if stage.kind == "clone":
        return CloneUpdates(learner, env, stage.ppo, agent(stage.teacher, game, side))
    return PPOUpdates(learner, env, stage.ppo)


class FixedStage:
    """One side learns, against opponents that do not."""

    def __init__(self, stage: Stage, learner: Learner, progress: Progress, seed: int) -> None:
        self._stage = stage
        self._progress = progress
        self._updates = _updates(stage, learner, seed)
        self._rehearsal = stage.rehearsal and _updates(
            stage.rehearsing(), learner, derive_seed(seed, 1)
        )

    def update(self) -> Row:
        stage, progress = self._stage, self._progress
        share = stage.rehearsal.share if stage.rehearsal else 0.0
        rollouts = progress.stage_steps // stage.ppo.rollout
        is_due = int(share * (rollouts + 1)) > int(share * rollouts)
        updates = self._rehearsal if self._rehearsal and is_due else self._updates
        figures = updates.update(progress.stage_steps / stage.steps)
        progress.advance(stage.ppo.rollout)
        return figures

    def arrays(self) -> Arrays:
        return {}


class SelfPlayStage:
    """The sides take turns to learn, each in games of its own against a pool."""

    def __init__(
        self,
        stage: Stage,
        learners: dict[str, Learner],
        progress: Progress,
        seed: int,
        saved: Arrays,
    ) -> None:
        self._stage = stage
        self._learners = learners
        self._progress = progress
        self._seed = seed
        self._game = game = next(iter(learners.values())).game
        self._variants = Variants(game, stage)
        self._sides = learning_sides(game, stage.kind, str(stage.learner))
        self._turn_rollouts = -(-(stage.pool or Pool()).turn_steps // stage.ppo.rollout)
        self._updates: dict[str, PPOUpdates] = {}
        self.pools = {
            side: OpponentPool(game, side, stage, progress.pool_win_rates.setdefault(side, {}))
            for side in self._sides
        }
        for side, pool in self.pools.items():
            self._restore(side, saved)
            pool.meet(self._rival(side).bot(progress.steps))

    def update(self) -> Row:
        stage, progress = self._stage, self._progress
        turn, index = divmod(progress.stage_steps // stage.ppo.rollout, self._turn_rollouts)
        side = self._sides[turn % len(self._sides)]
        figures = self._updates_for(side).update(progress.stage_steps / stage.steps)
        progress.advance(stage.ppo.rollout)
        if index + 1 == self._turn_rollouts:
            bot = self._learners[side].bot(progress.steps)
            pool = self.pools[rival_side(self._game, side)]
            pool.add_snapshot(bot)
            pool.meet(bot)
        return figures

    def _rival(self, side: str) -> Learner:
        return self._learners[rival_side(self._game, side)]

    def _updates_for(self, side: str) -> PPOUpdates:
        if side not in self._updates:
            learner = self._learners[side]
            lineups = Lineups(learner.config, side, self._variants, self.pools[side])
            env = MixedEnv(lineups, self._stage, derive_seed(self._seed, self._sides.index(side)))
            self._updates[side] = PPOUpdates(learner, env, self._stage.ppo)
        return self._updates[side]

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
        for count, weights in sorted(snapshots.items()):
            self.pools[side].add_snapshot(self._rival(side).earlier_bot(count, weights))
