"""`sweep`: a config over several seeds, and over a grid or a search of its keys."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from xenogym.agents.libraries import TRAINER, require
from xenogym.envs.core import InputError
from xenogym.envs.core.engine.rng import MAX_SEED
from xenogym.envs.files.settings import validate
from xenogym.envs.files.text import locate
from xenogym.evaluate.executors import executor
from xenogym.evaluate.findings import Values
from xenogym.evaluate.out_folder import check_free, claimed
from xenogym.evaluate.studies.match_runner import fingerprint
from xenogym.evaluate.studies.tuning import BATCH, import_optuna, suggest
from xenogym.train.config import Config
from xenogym.train.config_files import ConfigLike
from xenogym.train.packed_runs import pack
from xenogym.train.sweeps.results import KIND, Run, Setting, SweepResult
from xenogym.train.sweeps.runner import Runner, SweepProgress
from xenogym.train.sweeps.space import Budget, Space

WIDE = 10  # A range whose ends differ by this factor is searched on a log scale.


def sweep(
    config: ConfigLike,
    out: str | os.PathLike[str],
    overrides: Iterable[str] = (),
    *,
    seeds: int = 3,
    grid: Mapping[str, Any] | None = None,
    search: Mapping[str, Any] | None = None,
    trials: int = 20,
    games: int = 1000,
    workers: int = 1,
    ray: str | None = None,
    progress: SweepProgress | None = None,
) -> SweepResult:
    """Train a config with several seeds and settings, and compare them in one report.

    Args:
        config: The name of a shipped config, a path, a mapping or a `Config`.
        out: The folder for the runs and the report. A stopped sweep goes on from it.
        overrides: Changes to the config for every run, each as "dotted.key=value".
        seeds: How many runs each setting gets, counting up from the config's seed.
        grid: A list of values for each of some keys. All their combinations are trained.
        search: For each of some keys, "LOW:HIGH" or a list of values, for Optuna to search.
        trials: How many settings a search tries.
        games: How many fresh games each run's best bot is judged on.
        workers: How many runs train at once.
        ray: A Ray cluster to train on instead, as "HOST:PORT" or "auto".
        progress: Called with a label, the runs that are done, and their total.

    Returns:
        A `SweepResult`, whose `settings` are in order from the best.

    Raises:
        InputError: If a key, a value or the folder cannot be used, or no run could finish.

    Example:
        result = xenogym.train.sweep("quickstart", "sweep", grid={"ppo.ent_coef": [0, 0.01]})
    """
    require("training", TRAINER)
    budget = validate(
        Budget, {"seeds": seeds, "trials": trials, "games": games, "workers": workers}
    )
    space, folder = Space(config, overrides, grid or {}, search or {}), locate(out)
    job = _job_key(space, budget)
    check_free(folder, KIND, job)
    with executor(budget.workers, ray) as running, claimed(folder):
        runner = Runner(folder, running, ray is not None, budget.games, progress or _ignore)
        sweeper = Sweeper(space, budget, runner)
        found = sweeper.search() if space.parameters else sweeper.measure(space.settings)
    runner.report_reuse()
    ranked = sorted((one for one in found if one.runs), key=lambda one: -one.win_rate.value)
    if not ranked:
        raise InputError(f"no run finished. The first: {sweeper.failures[0]['error']}")
    result = SweepResult(folder, job, ranked, sweeper.failures, budget.seeds, budget.games)
    result.save()
    return result


def _ignore(label: str, done: int, total: int) -> None:
    pass


def _job_key(space: Space, budget: Budget) -> str:
    configs = [space.config(task | one) for task in space.tasks for one in space.settings]
    searched = [parameter.key() for parameter in space.parameters]
    size = budget.seeds, budget.games, budget.trials if searched else 0
    return fingerprint([[pack(config).identity() for config in configs], searched, size])


class Sweeper:
    def __init__(self, space: Space, budget: Budget, runner: Runner) -> None:
        self._space = space
        self._budget = budget
        self._runner = runner
        count = budget.trials if space.parameters else len(space.settings)
        self._total = count * len(space.tasks) * budget.seeds
        self.failures: list[dict[str, Any]] = []

    def measure(self, settings: list[Values]) -> list[Setting]:
        """A setting with a run that failed has no runs, since the rest would flatter it."""
        planned = [
            (number, task, config)
            for number, values in enumerate(settings)
            for task in self._space.tasks
            for config in self._configs(task | values)
        ]
        trained = self._runner.train([config for *_, config in planned], self._total)
        runs: list[list[Run]] = [[] for _ in settings]
        for (number, task, config), (folder, score) in zip(planned, trained):
            if isinstance(score, str):
                self._fail(task | settings[number], config.seed, score)
            else:
                runs[number].append(Run(task, config.seed, folder, score))
        whole = len(self._space.tasks) * self._budget.seeds
        return [Setting(one, own if len(own) == whole else []) for one, own in zip(settings, runs)]

    def _configs(self, values: Values) -> list[Config]:
        try:
            config = self._space.config(values)
        except InputError as error:  # A search can combine values that do not go together.
            self._fail(values, None, str(error))
            return []
        seeds = [(config.seed + number) % (MAX_SEED + 1) for number in range(self._budget.seeds)]
        return [config.model_copy(update={"seed": seed}) for seed in seeds]

    def _fail(self, values: Values, seed: int | None, error: str) -> None:
        self.failures.append({"values": values, "seed": seed, "error": error})

    def search(self) -> list[Setting]:
        """Given the same scores, Optuna asks the same again, which is how a search resumes."""
        optuna, trials = import_optuna(), self._budget.trials
        sampler = optuna.samplers.TPESampler(seed=0, n_startup_trials=max(trials // 3, BATCH))
        study = optuna.create_study(sampler=sampler, direction="maximize")
        found: dict[str, Setting] = {}
        for start in range(0, trials, BATCH):
            asked = [study.ask() for _ in range(min(BATCH, trials - start))]
            for trial, setting in zip(asked, self.measure([self._values(one) for one in asked])):
                study.tell(trial, setting.win_rate.value if setting.runs else -1.0)
                found[setting.label] = setting
        return list(found.values())

    def _values(self, trial: Any) -> Values:
        return self._space.settings[0] | {
            one.name: suggest(trial, one, log=0 < WIDE * one.low <= one.high)
            for one in self._space.parameters
        }
