"""What a sweep found, as data and as a report."""

import json
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from xenogym.envs.build import VERSION
from xenogym.evaluate.findings import Values
from xenogym.evaluate.out_folder import result_files, write_file
from xenogym.evaluate.reports import charts, files, page
from xenogym.evaluate.reports.page import Entry, Page, Picture, Rows, Section, Table
from xenogym.train.sweeps.runner import Score
from xenogym.train.sweeps.statistics import Estimate, interquartile_mean

KIND = "sweep"
MOST_CURVES = 6
FEW_SEEDS = 5


class Run(NamedTuple):
    task: Values
    seed: int
    folder: Path
    score: Score


@dataclass(frozen=True)
class Setting:
    """One combination of values, with a run for each task and seed."""

    values: Values
    runs: list[Run]

    @property
    def label(self) -> str:
        return page.settings(self.values) or "the config"

    def by_task(self) -> dict[str, list[Run]]:
        tasks: dict[str, list[Run]] = {}
        for run in self.runs:
            tasks.setdefault(page.settings(run.task), []).append(run)
        return tasks

    @cached_property
    def win_rate(self) -> Estimate:
        """The interquartile mean of the runs' win rates on fresh games, with its 95% interval."""
        return interquartile_mean([_win_rates(runs) for runs in self.by_task().values()])

    @cached_property
    def curve(self) -> tuple[list[int], Estimate]:
        """The same for the runs' own evaluations, at these steps."""
        steps = self.runs[0].score.steps
        strata = [
            np.transpose([np.interp(steps, run.score.steps, run.score.curve) for run in runs])
            for runs in self.by_task().values()
        ]
        return steps, interquartile_mean(list(strata))

    def to_dict(self) -> dict[str, Any]:
        steps, curve = self.curve
        return {
            "values": self.values,
            "win_rate": self.win_rate._asdict(),
            "curve": {"steps": steps, **curve._asdict()},
            "runs": [
                {"task": run.task, "seed": run.seed, "folder": str(run.folder)}
                | run.score.model_dump()
                for run in self.runs
            ],
        }


def _win_rates(runs: list[Run]) -> list[float]:
    return [run.score.win_rate for run in runs]


@dataclass(frozen=True)
class SweepResult:
    """What `sweep` returns.

    Example:
        result = xenogym.train.sweep("quickstart", "sweep", grid={"ppo.ent_coef": [0, 0.01]})
        print(result.settings[0].values, result.settings[0].win_rate)
    """

    out: Path
    job: str
    settings: list[Setting]
    """The best first."""
    failures: list[dict[str, Any]]
    """The `values`, the `seed` and the `error` of each run that did not finish."""
    seeds: int
    games: int

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data, which is what `--json` prints."""
        about = {"kind": KIND, "job": self.job, "seeds": self.seeds, "games": self.games}
        found = [setting.to_dict() for setting in self.settings]
        return about | {"settings": found, "failures": self.failures, "xenogym": VERSION}

    def page(self) -> Page:
        """The report, before it is printed or written as HTML."""
        sections = [Section("Win rates", self._ranking()), Section("Learning", [self._curves()])]
        sections.append(Section("Runs", [self._runs()]))
        if self.failures:
            rows = [
                [page.settings(one["values"]), str(one["seed"]), one["error"]]
                for one in self.failures
            ]
            table = Table("These runs did not finish", ["Setting", "Seed", "Error"], rows, 3)
            sections.append(Section("Failures", [table]))
        record = {"Runs": f"{self.seeds} seeds, each judged on {self.games:,} fresh games"}
        return Page(
            "Sweep", self._headline(), sections, record | {"Versions": f"xenogym {VERSION}"}
        )

    def _headline(self) -> str:
        best, *others = self.settings
        wins = f"With {best.label}, the bot wins {_percent(best.win_rate)}"
        if not others:
            return f"{wins}."
        low, highs = best.win_rate.low, [other.win_rate.high for other in others]
        if low is None or None in highs:
            return f"{wins}, which is the most. With one seed, that may be luck."
        close = sum(high >= low for high in highs)
        if close:
            return f"{wins}. That is the most, but its interval meets {close} of the others'."
        return f"{wins}, and its interval is above all the others."

    def _ranking(self) -> list[str | Table | Picture]:
        rows: Rows = [
            [
                one.label,
                Entry(_percent(one.win_rate), bar=(one.win_rate.value,)),
                str(len(one.runs)),
            ]
            for one in self.settings
        ]
        note = (
            "Each figure is the interquartile mean of the runs' best bots. Its 95% interval comes "
            "from resampling the seeds within each task."
        )
        if self.seeds < FEW_SEEDS:
            note += f" With under {FEW_SEEDS} seeds, such an interval is too narrow."
        if len(self.settings) > 1:
            note += " The first was picked for its figure, which flatters it."
        parts: list[str | Table | Picture] = [Table("Settings", ["Setting", "Wins", "Runs"], rows)]
        return [*parts, note, *self._tasks()]

    def _tasks(self) -> list[Table]:
        rows = [
            [setting.label, task, _percent(interquartile_mean([_win_rates(runs)]))]
            for setting in self.settings
            for task, runs in setting.by_task().items()
            if task
        ]
        return [Table("Each task", ["Setting", "Task", "Wins"], rows, 2)] if rows else []

    def _curves(self) -> Picture:
        shown = self.settings[:MOST_CURVES]
        curves = {one.label: (one.curve[0], *one.curve[1]) for one in shown}
        which = f"The {MOST_CURVES} best settings" if len(self.settings) > MOST_CURVES else "Wins"
        return Picture(
            f"{which} over training, with 95% intervals.", partial(charts.curves, curves)
        )

    def _runs(self) -> Table:
        rows = [
            [
                page.settings(setting.values | run.task) or "the config",
                f"runs/{run.folder.name}",
                str(run.seed),
                page.percent(run.score.win_rate),
                f"{run.score.seconds:.0f}",
            ]
            for setting in self.settings
            for run in setting.runs
        ]
        return Table("Each run", ["Setting", "Folder", "Seed", "Wins", "Seconds"], rows, 2)

    def save(self) -> None:
        """Write the JSON, the CSV and the report into `out`."""
        rows = [
            {f"set_{key}": value for key, value in (setting.values | run.task).items()}
            | {"seed": run.seed, "folder": str(run.folder)}
            | run.score.model_dump(include={"win_rate", "games", "seconds"})
            for setting in self.settings
            for run in setting.runs
        ]
        document = json.dumps(self.to_dict(), indent=2, default=str) + "\n"
        contents = document.encode(), files.csv_bytes(rows), files.to_html(self.page())
        for path, content in zip(result_files(self.out, KIND), contents):
            write_file(path, content)


def _percent(estimate: Estimate) -> str:
    value, low, high = estimate
    return page.percent(value, None if low is None else (low, high))
