"""The training loop: stages, evaluations and checkpoints."""

import time
from collections.abc import Callable
from typing import Any

import torch
from numpy.typing import NDArray
from stable_baselines3.common.utils import set_random_seed
from torch.utils.tensorboard import SummaryWriter

from xenogym.agents.catalogue import agent
from xenogym.agents.seating import seat_learner
from xenogym.envs.adapters.sb3_env import SB3Env
from xenogym.envs.core import Game, derive_seed
from xenogym.evaluate import match
from xenogym.evaluate.matches import facing
from xenogym.train.cloning import CloneUpdates
from xenogym.train.config import Config, Stage
from xenogym.train.interrupts import deferred_interrupt
from xenogym.train.learner import Learner, PPOUpdates
from xenogym.train.run_folder import Progress, Row, RunFolder, Watcher

# Labels of the seed streams. No game that picks the best bot is ever trained on.
TRAINING = 201
SELECTION = 202


class Trainer:
    def __init__(self, config: Config, game: Game, folder: RunFolder, watch: Watcher) -> None:
        self._config = config
        self._game = game
        self._folder = folder
        self._watch = watch
        self.progress = Progress()
        self._latest: Row = {}
        self._clock = time.perf_counter()
        set_random_seed(self._seed() % 2**32)
        self._learner = Learner(config, game, config.side)

    def restore(self, progress: Progress, arrays: dict[str, NDArray[Any]]) -> None:
        self.progress = progress
        self._learner.restore(arrays)

    def train(self) -> None:
        """Go on to the end. Ctrl-C saves the run first, then raises as usual."""
        threads = torch.get_num_threads()
        torch.set_num_threads(1)  # the network is too small to gain from more
        purge_step = self.progress.steps + 1  # hides what a killed run logged after its last save
        with SummaryWriter(str(self._folder.tensorboard), purge_step=purge_step) as self._board:
            try:
                with deferred_interrupt() as interrupted:
                    self._run_stages(interrupted)
            finally:
                torch.set_num_threads(threads)

    def _run_stages(self, interrupted: Callable[[], bool]) -> None:
        progress, stages = self.progress, self._config.stages
        self._save()
        if not progress.metrics:
            self._evaluate()
        while progress.stage < len(stages) and not interrupted():
            self._run_stage(stages[progress.stage], interrupted)
        self._save()

    def _run_stage(self, stage: Stage, interrupted: Callable[[], bool]) -> None:
        progress, every = self.progress, self._config.evaluation.every
        set_random_seed(self._seed() % 2**32)
        updates = self._updates(stage)
        while not interrupted():
            self._latest = updates.update(progress.stage_steps / stage.steps)
            progress.steps += stage.ppo.rollout
            progress.stage_steps += stage.ppo.rollout
            self._log("train", self._latest)
            if progress.stage_steps >= stage.steps:
                progress.stage, progress.stage_steps = progress.stage + 1, 0
                self._evaluate()
                return
            if progress.steps // every > progress.metrics[-1]["steps"] // every:
                self._evaluate()
            self._watch(progress)

    def _updates(self, stage: Stage) -> PPOUpdates | CloneUpdates:
        if stage.kind == "ppo":
            return PPOUpdates(self._learner, self._env(stage), stage.ppo)
        teacher = agent(stage.teacher, self._game, self._config.side)
        return CloneUpdates(self._learner, self._env(stage), stage.ppo, teacher)

    def _seed(self) -> int:
        """A resumed run goes on with new games instead of repeating the first ones."""
        return derive_seed(derive_seed(self._config.seed, TRAINING), self.progress.steps)

    def _env(self, stage: Stage) -> SB3Env:
        config = self._config
        seating = seat_learner(
            self._game, config.side, stage.opponents, config.teammate, config.seats
        )
        env = SB3Env(self._game, seating, stage.ppo.n_envs, "actions", on_illegal="raise")
        env.seed(self._seed())
        return env

    def _evaluate(self) -> None:
        config, progress = self._config, self.progress
        bot = self._learner.bot(progress.steps)
        players = facing(self._game, config.side, bot, config.evaluation.opponent)
        seed = derive_seed(config.seed, SELECTION)
        result = match(self._game, games=config.evaluation.games, seed=seed, **players)
        side = result.side(config.side)
        low, high = side.interval
        scores = {"win_rate": side.win_rate, "mean_return": side.mean_return}
        self._log("evaluation", scores)
        row: Row = {"steps": progress.steps, "seconds": round(self._tick(), 2), **scores}
        row |= {"win_rate_low": low, "win_rate_high": high, **self._latest}
        progress.metrics.append(row)
        if progress.best is None or row["mean_return"] >= progress.best["mean_return"]:
            progress.best = row
            bot.save(self._folder.best)
        self._save()
        self._watch(progress)

    def _log(self, group: str, figures: Row) -> None:
        for name, value in figures.items():
            self._board.add_scalar(f"{group}/{name}", value, self.progress.steps)

    def _tick(self) -> float:
        before, self._clock = self._clock, time.perf_counter()
        self.progress.seconds += self._clock - before
        return self.progress.seconds

    def _save(self) -> None:
        """The checkpoint goes last, so that a resumed run rewrites anything newer."""
        folder, progress, config = self._folder, self.progress, self._config
        self._tick()
        self._learner.bot(progress.steps).save(folder.last)
        if progress.metrics:
            folder.save_metrics(progress.metrics)
            folder.save_curve(progress.metrics, f"{config.game}, {config.scenario}: {config.side}")
        self._board.flush()
        folder.save_checkpoint(progress, self._learner.arrays())
