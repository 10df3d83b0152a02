"""The files of one training run. Each is replaced in a single step."""

import csv
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import safetensors.numpy
from filelock import FileLock, Timeout
from numpy.typing import NDArray
from pydantic import BaseModel

from xenogym.agents.bot_file import HEADER_KEY, Bot, bot_name, read_tensors
from xenogym.envs.core import InputError
from xenogym.envs.files.settings import SettingError, validate
from xenogym.envs.files.text import (
    clear_drafts,
    drafts_in,
    exists,
    read_text,
    reason,
    write_atomically,
)
from xenogym.envs.files.yaml_files import to_yaml
from xenogym.evaluate.out_folder import LOCK
from xenogym.train.bundled_files import FILES, with_own_files
from xenogym.train.config import Config
from xenogym.train.outside_files import outside_digests

Row = dict[str, int | float]
MAX_CHECKPOINT_BYTES = 4_000_000_000  # two full pools of the largest network
CURVE = ("steps", "win_rate", "win_rate_low", "win_rate_high")


class Progress(BaseModel):
    """How far a run has come. A callback is given it after every update, and must not change it.

    Example:
        def show(progress):
            print(progress.steps, progress.latest, progress.metrics[-1]["win_rate"])
    """

    format: Literal[1, 2] = 2
    stage: int = 0
    """The index of the stage that is running. At the end it is the number of stages."""
    stage_steps: int = 0
    steps: int = 0
    seconds: float = 0.0
    latest: Row = {}
    """The losses and the mean return of the last update."""
    best: Row | None = None
    metrics: list[Row] = []
    """A row for each evaluation so far, as in `metrics.csv`."""
    pool_win_rates: dict[str, dict[str, float]] = {}
    """In self-play, each side's recent win rate against each member of its pool."""

    def is_evaluated(self) -> bool:
        """Whether the weights, as they now are, have had their evaluation."""
        return bool(self.metrics) and self.metrics[-1]["steps"] == self.steps

    def advance(self, steps: int) -> None:
        self.steps += steps
        self.stage_steps += steps

    def next_stage(self) -> None:
        self.stage, self.stage_steps, self.pool_win_rates = self.stage + 1, 0, {}


ProgressCallback = Callable[[Progress], None]


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.config = path / "config.yaml"
        self.checkpoint = path / "resume.safetensors"
        self.metrics = path / "metrics.csv"
        self.curve = path / "curve.png"
        self.outside = path / FILES / "outside.sha256"
        self.tensorboard = path / "tensorboard"

    def bot(self, which: str, other_side: str | None = None) -> Path:
        """The "best" or "last" bot of the config's side, or of the other one."""
        return self.path / bot_name(which, other_side)

    def snapshot(self, side: str, steps: int) -> Path:
        return self.path / "snapshots" / f"{side}_{steps}.bot"

    def is_just_created(self) -> bool:
        return exists(self.config) and self.tensorboard.is_dir() and not exists(self.metrics)

    def check_unused(self) -> None:
        if exists(self.checkpoint) or self.is_just_created():
            raise InputError(
                f"{self.path}: this folder holds a run, which is never overwritten. "
                "Choose another, or resume it if it is unfinished."
            )
        if exists(self.path) and (not self.path.is_dir() or self._holds_other_things()):
            raise InputError(f"{self.path}: a run needs a new or empty folder")

    def _holds_other_things(self) -> bool:
        """A run that was cut off before it had written its config leaves nothing of worth."""
        names = {path.name for path in {*self.path.iterdir()} - {*drafts_in(self.path)}} - {LOCK}
        was_cut_off = self.tensorboard.is_dir() and not any(self.tensorboard.iterdir())
        return bool(names - {self.tensorboard.name, FILES} if was_cut_off else names)

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keep other trainers out. The system frees the lock of one that is killed."""
        lock = FileLock(self.path / LOCK, blocking=False)
        with self.writing():
            self.path.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire()
            except Timeout:
                raise InputError(f"{self.path}: another trainer is at work in it") from None
        try:
            for folder in self.path.glob("**"):
                clear_drafts(folder)
            yield
        finally:
            lock.release()

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            is_begun = exists(self.checkpoint) or self.is_just_created()
            way_on = "resume the run from its last save" if is_begun else "start the run again"
            cause = f"cannot write there: {reason(error)}. Once that is mended, {way_on}."
            raise InputError(f"{self.path}: {cause}") from None

    def _write(self, path: Path, data: bytes | str) -> None:
        with self.writing():
            path.parent.mkdir(exist_ok=True)
            write_atomically(path, data)

    def create(self, config: Config) -> None:
        self.check_unused()
        with self.writing():
            self.tensorboard.mkdir(exist_ok=True)
            self.outside.unlink(missing_ok=True)  # A start that was cut off may have left one.
            if digests := outside_digests(config):
                self._write(self.outside, "\n".join(digests))
            write_atomically(self.config, to_yaml(with_own_files(config, self.path)))

    def outside_has_changed(self, config: Config) -> bool:
        """Whether the user's own code, or a file that it is given, has changed since the start."""
        return exists(self.outside) and read_text(self.outside).split() != outside_digests(config)

    def save_bot(self, bot: Bot, path: Path) -> None:
        self._write(path, bot.to_bytes())

    def save_checkpoint(self, progress: Progress, arrays: dict[str, NDArray[Any]]) -> None:
        header = {HEADER_KEY: progress.model_copy(update={"format": 2}).model_dump_json()}
        self._write(self.checkpoint, safetensors.numpy.save(arrays, header))

    def read_checkpoint(self) -> tuple[Progress, dict[str, NDArray[Any]]]:
        header, arrays = read_tensors(self.checkpoint, "checkpoint", MAX_CHECKPOINT_BYTES)
        try:
            return validate(Progress, header), arrays
        except SettingError as error:
            raise InputError(f"{self.checkpoint}, header: {error}") from None

    def save_metrics(self, rows: list[Row]) -> None:
        text = io.StringIO()
        columns = list(dict.fromkeys(name for row in rows for name in row))
        writer = csv.DictWriter(text, columns, lineterminator="\n")
        writer.writeheader()
        writer.writerows({name: round(value, 6) for name, value in row.items()} for row in rows)
        self._write(self.metrics, text.getvalue())

    def save_curve(self, rows: list[Row], title: str) -> None:
        from matplotlib.figure import Figure  # slow to import

        figure = Figure((7, 4), layout="constrained")
        axes = figure.subplots()
        steps, rate, low, high = ([row[name] for row in rows] for name in CURVE)
        axes.fill_between(steps, low, high, alpha=0.2, label="95% interval")
        axes.plot(steps, rate, marker="o", markersize=3, label="win rate")
        axes.set(xlabel="steps", ylabel="win rate", ylim=(0, 1))
        axes.set_title(title, parse_math=False)
        axes.grid(alpha=0.3)
        axes.legend(loc="lower right")
        picture = io.BytesIO()
        figure.savefig(picture, format="png", dpi=120)
        self._write(self.curve, picture.getvalue())
