"""The training loop: stages, evaluations and checkpoints."""

import time
from collections.abc import Callable

from threadpoolctl import threadpool_limits

from xenogym.agents.control import against
from xenogym.envs.adapters.workers import DeadWorker
from xenogym.envs.core import derive_seed
from xenogym.evaluate.matches import arrange
from xenogym.evaluate.participants import facing
from xenogym.train.config import Config, Stage
from xenogym.train.hooks import load_hook
from xenogym.train.interrupts import deferred_interrupt
from xenogym.train.learner import Arrays, Learner
from xenogym.train.lineups import learning_sides, load_game
from xenogym.train.rollouts.crew import Crew, seed_libraries
from xenogym.train.run_folder import Progress, ProgressCallback, Row, RunFolder
from xenogym.train.stages import FixedStage, SelfPlayStage
from xenogym.train.tensorboard_log import TensorBoardLog
from xenogym.train.threads import torch_threads

# Labels of the seed streams. No game that picks the best bot is ever trained on.
TRAINING = 201
SELECTION = 202


class Trainer:
    def __init__(
        self, config: Config, folder: RunFolder, crew: Crew, on_progress: ProgressCallback | None
    ) -> None:
        self._config = config
        self._game = game = load_game(config)
        self._folder = folder
        self._crew = crew
        self._callbacks = [load_hook("callback", name) for name in config.callbacks or []]
        self._callbacks += [on_progress] if on_progress else []
        self.progress = Progress()
        self._saved: Arrays = {}
        self._running: FixedStage | SelfPlayStage | None = None
        self._clock = time.perf_counter()
        seed_libraries(self._seed())
        sides = [config.side]
        for stage in config.stages:
            sides += learning_sides(game, stage.kind, str(stage.learner))
        self._learners = {side: Learner(config, game, side) for side in dict.fromkeys(sides)}

    def restore(self, progress: Progress, arrays: Arrays) -> None:
        self.progress, self._saved = progress, arrays
        for learner in self._learners.values():
            learner.restore(arrays)
        # A side that learns no more must still say which potential its critic leaves out.
        for stage in self._config.stages[: progress.stage + bool(progress.stage_steps)]:
            for side in learning_sides(self._game, stage.kind, str(stage.learner)):
                self._learners[side].shaping = stage.game_shaping

    def train(self) -> None:
        """Go on to the end. Ctrl-C and SIGTERM save the run first, then raise as Ctrl-C does."""
        with self._folder.writing():
            self._tensorboard = TensorBoardLog(self._folder.tensorboard, self.progress.steps + 1)
        # In play the batches are too small to gain from threads.
        with torch_threads(1), threadpool_limits(1, "blas"), deferred_interrupt() as interrupted:
            try:
                self._run_stages(interrupted)
            except DeadWorker:  # A scheduler's SIGTERM reaches the workers too.
                self._save()
                if not interrupted():
                    raise

    def _run_stages(self, interrupted: Callable[[], bool]) -> None:
        progress, stages = self.progress, self._config.stages
        if not progress.stage_steps and not progress.is_evaluated():
            self._save()
            self._evaluate()
        while progress.stage < len(stages) and not interrupted():
            self._run_stage(stages[progress.stage], interrupted)

    def _run_stage(self, stage: Stage, interrupted: Callable[[], bool]) -> None:
        progress, every = self.progress, self._config.evaluation.every
        self._running = running = self._begin(stage)
        while not interrupted():
            progress.latest = running.update()
            self._log("train", progress.latest)
            if progress.stage_steps >= stage.steps:
                progress.next_stage()
                self._running, self._saved = None, {}
                self._evaluate()
                return
            if progress.steps // every > progress.metrics[-1]["steps"] // every:
                self._evaluate()
            else:
                self._tick()
                self._report()
        self._save()

    def _report(self) -> None:
        for callback in self._callbacks:
            callback(self.progress)

    def _begin(self, stage: Stage) -> FixedStage | SelfPlayStage:
        shared = self._crew, self.progress, self._seed()
        if stage.kind == "self_play":
            return SelfPlayStage(stage, self._learners, *shared, self._saved)
        return FixedStage(stage, self._learners[str(stage.learner)], *shared)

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
        progress.metrics.append(row | figures | progress.latest)
        self._keep_the_best()
        self._save()
        self._report()

    def _score(self, learner: Learner) -> Row:
        """The other side, if it learns too, is measured against the default agent."""
        config, side = self._config, learner.side
        opponent = config.evaluation.opponent if side == config.side else None
        game = against(self._game, opponent)
        players = facing(game, side, learner.bot(self.progress.steps), opponent)
        seed = derive_seed(config.seed, SELECTION)
        result = self._crew.match(arrange(game, seed, **players), config.evaluation.games).side(
            side
        )
        low, high = result.interval
        rates = {"win_rate": result.win_rate, "win_rate_low": low, "win_rate_high": high}
        return rates | {"mean_return": result.mean_return}

    def _keep_the_best(self) -> None:
        folder, progress, row = self._folder, self.progress, self.progress.metrics[-1]
        for side, learner in self._learners.items():
            own, bot = side == self._config.side, learner.bot(progress.steps)
            column = "mean_return" if own else f"{side}_mean_return"
            if row[column] >= max(earlier[column] for earlier in progress.metrics):
                progress.best = row if own else progress.best
                folder.save_bot(bot, folder.bot("best", None if own else side))
            if self._config.evaluation.keep:
                folder.save_bot(bot, folder.snapshot(side, progress.steps))

    def _log(self, group: str, figures: Row) -> None:
        with self._folder.writing():
            self._tensorboard.add(group, figures, self.progress.steps)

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
            path = folder.bot("last", None if side == config.side else side)
            folder.save_bot(learner.bot(progress.steps), path)
            arrays |= learner.arrays()
        if progress.metrics:
            folder.save_metrics(progress.metrics)
            folder.save_curve(progress.metrics, f"{config.game}, {config.scenario}: {config.side}")
        folder.save_checkpoint(progress, arrays)
