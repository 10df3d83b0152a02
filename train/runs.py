"""Starting and resuming training runs."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from xenogym.envs.core import InputError
from xenogym.envs.files.text import exists, locate
from xenogym.train.config import Config
from xenogym.train.config_files import ConfigLike, load_config
from xenogym.train.run_folder import Progress, ProgressCallback, Row, RunFolder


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
    """Train a bot. Ctrl-C saves the run before it raises KeyboardInterrupt.

    Args:
        config: The name of a shipped config, a path, a mapping or a `Config`.
        out: The run folder, which must be new or empty.
        overrides: Changes to it, each as "dotted.key=value".
        progress: Called after every update, with an object that has `steps` and `metrics`.

    Returns:
        A `RunResult`, whose `best_bot` is the path of the bot.

    Raises:
        InputError: If the config or the folder cannot be used.

    Example:
        result = xenogym.train.run("quickstart", "runs/short", ["steps=1e4"])
    """
    checked = load_config(config, overrides)
    folder = RunFolder(locate(out))
    folder.check_unused()
    from xenogym.train.learner import pick_device  # torch takes seconds to import

    pick_device(checked.device)
    folder.create(checked)
    return replace(resume(out, progress), config=checked)


def resume(out: str | os.PathLike[str], progress: ProgressCallback | None = None) -> RunResult:
    """Carry on a stopped run from its last save. A finished run is left as it is.

    Args:
        out: The run folder.
        progress: Called after every update, with an object that has `steps` and `metrics`.

    Returns:
        A `RunResult` for the whole run, from its first step.

    Raises:
        InputError: If the folder holds no run, or its files do not fit each other.

    Example:
        result = xenogym.train.resume("runs/short")
    """
    folder = RunFolder(locate(out))
    config = config_of_run(folder.path)
    saved = folder.read_checkpoint() if exists(folder.checkpoint) else None
    if saved and saved[0].stage >= len(config.stages):
        return _result(folder, config, saved[0])
    from xenogym.train.trainer import Trainer

    trainer = Trainer(config, folder, progress or _ignore)
    try:
        if saved:
            trainer.restore(*saved)
    except (RuntimeError, ValueError):
        raise InputError(f"{folder.checkpoint}: it does not fit the run's config.yaml") from None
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


def _ignore(_: Progress) -> None:
    pass
