"""The training loop: stages, evaluations and checkpoints."""

import time
from collections.abc import Callable

import torch
from stable_baselines3.common.utils import set_random_seed
from torch.utils.tensorboard import SummaryWriter

from xenogym.agents.control import against
from xenogym.envs.core import derive_seed
from xenogym.evaluate import match
from xenogym.evaluate.participants import facing
from xenogym.train.config import Config, Stage
from xenogym.train.interrupts import deferred_interrupt
from xenogym.train.learner import Arrays, Learner
from xenogym.train.lineups import learning_sides, load_game
from xenogym.train.run_folder import Progress, ProgressCallback, Row, RunFolder
from xenogym.train.stages import FixedStage, SelfPlayStage

# Labels of the seed streams. No game that picks the best bot is ever trained on.
TRAINING = 201
SELECTION = 202


class Trainer:
    def __init__(self, config: Config, folder: RunFolder, on_progress: ProgressCallback) -> None:
        self._config = config
        self._game = game = load_game(config)
        self._folder = folder
        self._on_progress = on_progress
        self.progress = Progress()
        self._latest: Row = {}
        self._saved: Arrays = {}
        self._running: FixedStage | SelfPlayStage | None = None
        self._clock = time.perf_counter()
        set_random_seed(self._seed() % 2**32)
        sides = [config.side]
        for stage in config.stages:
            sides += learning_sides(game, stage.kind, str(stage.learner))
        self._learners = {side: Learner(config, game, side) for side in dict.fromkeys(sides)}

    def restore(self, progress: Progress, arrays: Arrays) -> None:
        self.progress, self._saved = progress, arrays
        for learner in self._learners.values():
            learner.restore(arrays)

    def train(self) -> None:
        """Go on to the end. Ctrl-C saves the run first, then raises as usual."""
        threads = torch.get_num_threads()
        torch.set_num_threads(1)  # the network is too small to gain from more
        purge_step = self.progress.steps + 1  # hides what a killed run logged after its last save
        with SummaryWriter(
            str(self._folder.tensorboard), purge_step=purge_step
        ) as self._tensorboard:
            try:
                with deferred_interrupt() as interrupted:
                    self._run_stages(interrupted)
            finally:
                torch.set_num_threads(threads)

    def _run_stages(self, interrupted: Callable[[], bool]) -> None:
        progress, stages = self.progress, self._config.stages
        if not progress.metrics:
            self._save()
            self._evaluate()
        while progress.stage < len(stages) and not interrupted():
            self._run_stage(stages[progress.stage], interrupted)

    def _run_stage(self, stage: Stage, interrupted: Callable[[], bool]) -> None:
        progress, every = self.progress, self._config.evaluation.every
        set_random_seed(self._seed() % 2**32)
        self._running = running = self._begin(stage)
        while not interrupted():
            self._latest = running.update()
            self._log("train", self._latest)
            if progress.stage_steps >= stage.steps:
                progress.next_stage()
                self._running, self._saved = None, {}
                self._evaluate()
                return
            if progress.steps // every > progress.metrics[-1]["steps"] // every:
                self._evaluate()
            self._on_progress(progress)
        self._save()

    def _begin(self, stage: Stage) -> FixedStage | SelfPlayStage:
        if stage.kind == "self_play":
            return SelfPlayStage(stage, self._learners, self.progress, self._seed(), self._saved)
        return FixedStage(stage, self._learners[str(stage.learner)], self.progress, self._seed())

    def _seed(self) -> int:
        """A resumed run goes on with new games instead of repeating the first ones."""
        return derive_seed(derive_seed(self._config.seed, TRAINING), self.progress.steps)

    def _evaluate(self) -> None:
        progress = self.progress
        scores = {side: self._score(learner) for side, learner in self._learners.items()}
        figures = dict(scores[self._config.side])
        for side, own in scores.items():
            if side != self._config.side:
                figures |= {f"{side}_{name}": value for name, value in own.items()}
        self._log("evaluation", figures)
        row: Row = {"steps": progress.steps, "seconds": round(self._tick(), 2)}
        progress.metrics.append(row | figures | self._latest)
        self._keep_the_best()
        self._save()
        self._on_progress(progress)

    def _score(self, learner: Learner) -> Row:
        """The other side, if it learns too, is measured against the default agent."""
        config, side = self._config, learner.side
        opponent = config.evaluation.opponent if side == config.side else None
        game = against(self._game, opponent)
        players = facing(game, side, learner.bot(self.progress.steps), opponent)
        seed = derive_seed(config.seed, SELECTION)
        result = match(game, games=config.evaluation.games, seed=seed, **players).side(side)
        low, high = result.interval
        rates = {"win_rate": result.win_rate, "win_rate_low": low, "win_rate_high": high}
        return rates | {"mean_return": result.mean_return}

    def _keep_the_best(self) -> None:
        progress, row = self.progress, self.progress.metrics[-1]
        for side, learner in self._learners.items():
            own = side == self._config.side
            column = "mean_return" if own else f"{side}_mean_return"
            if row[column] >= max(earlier[column] for earlier in progress.metrics):
                progress.best = row if own else progress.best
                learner.bot(progress.steps).save(self._folder.bot("best", None if own else side))

    def _log(self, group: str, figures: Row) -> None:
        for name, value in figures.items():
            self._tensorboard.add_scalar(f"{group}/{name}", value, self.progress.steps)

    def _tick(self) -> float:
        before, self._clock = self._clock, time.perf_counter()
        self.progress.seconds += self._clock - before
        return self.progress.seconds

    def _save(self) -> None:
        """The checkpoint goes last, so that a resumed run rewrites anything newer."""
        folder, progress, config = self._folder, self.progress, self._config
        self._tick()
        arrays = self._running.arrays() if self._running else {}
        for side, learner in self._learners.items():
            learner.bot(progress.steps).save(
                folder.bot("last", None if side == config.side else side)
            )
            arrays |= learner.arrays()
        if progress.metrics:
            folder.save_metrics(progress.metrics)
            folder.save_curve(progress.metrics, f"{config.game}, {config.scenario}: {config.side}")
        self._tensorboard.flush()
        folder.save_checkpoint(progress, arrays)
