"""Training a sweep's runs, here or elsewhere. One that has finished is never trained again."""

import json
import logging
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from xenogym.agents.control import against
from xenogym.envs.core import IllegalAction, InputError
from xenogym.envs.files.settings import SettingError, validate
from xenogym.envs.files.text import exists, read_bytes
from xenogym.evaluate import match
from xenogym.evaluate.executors import Executor, WorkerDied
from xenogym.evaluate.executors.payloads import Payload, Task
from xenogym.evaluate.out_folder import write_file
from xenogym.evaluate.participants import facing
from xenogym.evaluate.studies.match_runner import fingerprint
from xenogym.train.bundled_files import files_in
from xenogym.train.config import Config
from xenogym.train.lineups import load_game
from xenogym.train.packed_runs import PackedRun, pack, train_packed

SCORE = "score.json"
SweepProgress = Callable[[str, int, int], None]

logger = logging.getLogger("xenogym")


class Score(BaseModel):
    """How a run's best bot does on games that neither trained it nor chose it."""

    games: int
    win_rate: float
    seconds: float
    steps: list[int]
    curve: list[float]
    """The win rate at each of `steps`, from the run's own evaluations."""


class Job(NamedTuple):
    run: PackedRun
    games: int
    folder: Path | None
    """None where the sweep's folder may be out of reach, so that the files must be sent back."""


class Runner:
    def __init__(
        self, out: Path, executor: Executor, is_remote: bool, games: int, report: SweepProgress
    ) -> None:
        self._out = out
        self._executor = executor
        self._is_remote = is_remote
        self._games = games
        self._report = report
        self._done = 0
        self._trained: set[Path] = set()
        self._reused: set[Path] = set()

    def train(self, configs: list[Config], total: int) -> list[tuple[Path, Score | str]]:
        """Each run's folder, and its score or else why it failed."""
        runs = [pack(config) for config in configs]
        folders = [self._out / "runs" / fingerprint(run.identity())[:12] for run in runs]
        found: dict[Path, Score | str | None] = {one: self._stored(one) for one in folders}
        needed = {folder: run for folder, run in zip(folders, runs) if found[folder] is None}
        self._trained |= set(needed)
        self._reused |= set(folders) - self._trained
        self._advance(len(folders) - len(needed), total)
        jobs = (
            Job(run, self._games, None if self._is_remote else folder.resolve())
            for folder, run in needed.items()
        )
        answers = self._executor.map(
            Task(_train_and_score, Payload(job), needs=job.run.needs) for job in jobs
        )
        for folder, answer in zip(needed, answers, strict=True):
            found[folder] = self._keep(folder, answer)
            self._advance(1, total)
        return [(folder, found[folder] or "") for folder in folders]

    def report_reuse(self) -> None:
        if self._reused:
            counts = len(self._reused), len(self._reused | self._trained)
            logger.warning("Reused %d of %d runs from %s.", *counts, self._out / "runs")

    def _advance(self, count: int, total: int) -> None:
        self._done += count
        self._report("Training", self._done, total)

    def _stored(self, folder: Path) -> Score | None:
        if not exists(folder / SCORE):
            return None
        try:
            score = validate(Score, json.loads(read_bytes(folder / SCORE)))
        except (SettingError, ValueError):  # A damaged score is measured again.
            return None
        return score if score.games == self._games else None

    def _keep(
        self, folder: Path, answer: tuple[Score, dict[str, bytes]] | str | WorkerDied
    ) -> Score | str:
        if isinstance(answer, str | WorkerDied):
            return str(answer)
        score, files = answer
        for name, data in (files | {SCORE: score.model_dump_json().encode()}).items():
            write_file(folder / name, data)
        return score


def _train_and_score(job: Job, _: None) -> tuple[Score, dict[str, bytes]] | str:
    """A setting that cannot train must not stop the others."""
    with tempfile.TemporaryDirectory() as spare:
        try:
            result = train_packed(job.run, job.folder or Path(spare))
            config, opponent = result.config, result.config.evaluation.opponent
            game = against(load_game(config), opponent)
            players = facing(game, config.side, result.best_bot, opponent)
            wins = match(game, games=job.games, **players).side(config.side).win_rate
        except (InputError, IllegalAction) as error:
            return str(error)
        score = Score(
            games=job.games,
            win_rate=wins,
            seconds=result.seconds,
            steps=[int(row["steps"]) for row in result.metrics],
            curve=[row["win_rate"] for row in result.metrics],
        )
        return score, files_in(Path(spare))
