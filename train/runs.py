"""Starting and resuming training runs."""

import logging
import os
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from xenogym.agents.libraries import TRAINER, require
from xenogym.envs.core import InputError
from xenogym.envs.files.text import exists, locate
from xenogym.train.config import Config
from xenogym.train.config_files import ConfigLike, load_config
from xenogym.train.rollouts.crew import Crew, count_workers
from xenogym.train.run_folder import Progress, ProgressCallback, Row, RunFolder

logger = logging.getLogger("xenogym")


@dataclass(frozen=True)
class RunResult:
    """A finished training run, as `run` and `resume` return it.

    Example:
        result = xenogym.train.run("quickstart", "runs/mine")
        xenogym.evaluate.match("escape", aliens=result.best_bot, games=100)
    """

    folder: Path
    config: Config
    steps: int
    seconds: float
    best: Row
    """The evaluation that chose `best.bot`. Being the best of many, it flatters the bot."""
    metrics: list[Row]
    """A row for each evaluation, as in `metrics.csv`."""

    @property
    def best_bot(self) -> Path:
        """The path of `best.bot`, which can be given wherever an agent goes."""
        return RunFolder(self.folder).bot("best")

    def to_dict(self) -> dict[str, Any]:
        """The fields and `best_bot`, as plain data for JSON."""
        paths = {"folder": str(self.folder), "best_bot": str(self.best_bot)}
        return vars(self) | paths | {"config": self.config.model_dump(mode="json")}


def run(
    config: ConfigLike,
    out: str | os.PathLike[str],
    overrides: Iterable[str] = (),
    progress: ProgressCallback | None = None,
) -> RunResult:
    """Train a bot. Ctrl-C and SIGTERM save the run, and then raise KeyboardInterrupt.

    Args:
        config: The name of a shipped config, a path, a mapping or a `Config`. A mapping may give
            its agents as objects, such as models, and the run folder then keeps a pickle of each.
        out: The run folder, which must be new or empty.
        overrides: Changes to it, each as "dotted.key=value".
        progress: Called with the run's `Progress` after every update and evaluation.

    Returns:
        A `RunResult`, whose `best_bot` is the path of the bot.

    Raises:
        InputError: If the config or the folder cannot be used.

    Example:
        result = xenogym.train.run("quickstart", "runs/short", ["steps=1e4"])
    """
    require("training", TRAINER)
    checked = load_config(config, overrides)
    folder = RunFolder(locate(out))
    folder.check_unused()
    if checked.device == "cuda":
        from xenogym.train.learner import pick_device  # torch takes seconds to import

        pick_device(checked.device)
    with folder.claimed():
        folder.create(checked)
        return replace(_train(folder, config_of_run(folder.path), progress), config=checked)


def resume(out: str | os.PathLike[str], progress: ProgressCallback | None = None) -> RunResult:
    """Carry on a stopped run from its last save. A finished run is left as it is.

    Args:
        out: The run folder.
        progress: Called with the run's `Progress` after every update and evaluation.

    Returns:
        A `RunResult` for the whole run, from its first step.

    Raises:
        InputError: If the folder holds no run, its files do not fit each other, or it is in use.

    Example:
        result = xenogym.train.resume("runs/short")
    """
    folder = RunFolder(locate(out))
    config = config_of_run(folder.path)
    if exists(folder.checkpoint):
        reached, _ = folder.read_checkpoint()
        if reached.stage >= len(config.stages) and reached.is_evaluated():
            return _result(folder, config, reached)
    require("training", TRAINER)
    with folder.claimed():
        if folder.outside_has_changed(config):
            logger.warning(
                "Your own code, or a file that it names, has changed since this run began."
            )
        return _train(folder, config, progress)


def _train(folder: RunFolder, config: Config, on_progress: ProgressCallback | None) -> RunResult:
    saved = folder.read_checkpoint() if exists(folder.checkpoint) else None
    with closing(Crew(count_workers(config))) as crew:
        from xenogym.train.trainer import Trainer  # The workers import torch at the same time.

        trainer = Trainer(config, folder, crew, on_progress)
        try:
            if saved:
                trainer.restore(*saved)
        except (RuntimeError, ValueError, LookupError):
            cause = "it does not fit the run's config.yaml"
            raise InputError(f"{folder.checkpoint}: {cause}") from None
        trainer.train()
    return _result(folder, config, trainer.progress)


def config_of_run(path: Path) -> Config:
    """It names the folder's own copies of files, which nothing else can change."""
    folder = RunFolder(path)
    if not exists(folder.checkpoint) and not folder.is_just_created():
        raise InputError(f"{path}: there is no run here to resume ({folder.checkpoint.name})")
    return load_config(folder.config)


def _result(folder: RunFolder, config: Config, reached: Progress) -> RunResult:
    best = reached.best or {}
    return RunResult(folder.path, config, reached.steps, reached.seconds, best, reached.metrics)
