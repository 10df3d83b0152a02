"""The settings that a sweep tries: a grid, or ranges and choices to search."""

import itertools
import math
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import Field
from pydantic_core import PydanticCustomError

from xenogym.envs.core import InputError
from xenogym.envs.errors import plain_name, quoted
from xenogym.envs.files.settings import Settings
from xenogym.envs.files.yaml_files import write_value
from xenogym.evaluate.executors import MAX_WORKERS
from xenogym.evaluate.findings import Values
from xenogym.evaluate.matches import MAX_GAMES
from xenogym.evaluate.studies.jobs import read_values
from xenogym.evaluate.studies.parameters import Parameter, read_choices, read_range
from xenogym.train.config import Config
from xenogym.train.config_files import ConfigLike, load_config

MAX_COMBINATIONS = 256
# These keys change what is played, so their values are not rivals but the strata of one score.
TASK_KEYS = ("game", "side", "scenario", "options", "evaluation.opponent")


class Budget(Settings):
    seeds: int = Field(3, ge=1, le=100)
    trials: int = Field(20, ge=1, le=MAX_COMBINATIONS)
    games: int = Field(1000, ge=1, le=MAX_GAMES)
    workers: int = Field(1, ge=1, le=MAX_WORKERS)


class Space:
    """Everything that can be checked is checked here, before anything is trained."""

    def __init__(
        self,
        config: ConfigLike,
        overrides: Iterable[str],
        grid: Mapping[str, Any],
        search: Mapping[str, Any],
    ) -> None:
        self._config = config
        self._overrides = list(overrides)
        _check_keys([*grid, *search])
        lists = {_plain(key): _values(key, given) for key, given in grid.items()}
        if math.prod(map(len, lists.values())) > MAX_COMBINATIONS:
            raise InputError(f"grid: over the limit of {MAX_COMBINATIONS} combinations")
        self.tasks = _combinations({key: lists[key] for key in lists if _is_task(key)})
        self.settings = _combinations({key: lists[key] for key in lists if not _is_task(key)})
        if search and len(self.settings) > 1:
            raise InputError(f"beside a search, a grid may vary only {', '.join(TASK_KEYS)}")
        for task, setting in itertools.product(self.tasks, self.settings):
            self.config(task | setting)
        self.parameters = [self._parameter(_plain(key), given) for key, given in search.items()]

    def config(self, values: Values) -> Config:
        changes = [f"{key}={write_value(value)}" for key, value in values.items()]
        return load_config(self._config, [*self._overrides, *changes])

    def _parameter(self, key: str, given: Any) -> Parameter:
        try:
            ends = read_range(given)
            choices = () if ends else read_choices(key, given)
        except InputError as error:
            raise InputError(f"search {key}: {error}") from None
        for value in ends or choices:
            self.config(self.tasks[0] | {key: value})
        if ends is None:
            return Parameter(key, choices=choices)
        return Parameter(
            key, *ends, whole=self._refuses(key, ends[0] + min(ends[1] - ends[0], 1) / 2)
        )

    def _refuses(self, key: str, value: float) -> bool:
        try:
            self.config(self.tasks[0] | {key: value})
        except InputError:
            return True
        return False


def _plain(key: str) -> str:
    return ".".join(map(plain_name, key.split(".")))


def _check_keys(keys: list[str]) -> None:
    plain = [_plain(key) for key in keys]
    if "seed" in plain:
        raise InputError("seed: a sweep counts up from the config's seed, so give `seeds` instead")
    if twice := next((key for key in plain if plain.count(key) > 1), None):
        raise InputError(f"{twice} is given twice")


def _values(key: str, given: Any) -> list[Any]:
    try:
        values = read_values(key, given)
    except PydanticCustomError:
        raise InputError(f"grid {key}: give at least one value") from None
    if any(value in values[:index] for index, value in enumerate(values)):
        raise InputError(f"grid {key}: a value is given twice in {quoted(given)}")
    return values


def _is_task(key: str) -> bool:
    return key in TASK_KEYS or key.startswith("options.")


def _combinations(lists: dict[str, list[Any]]) -> list[Values]:
    return [dict(zip(lists, values)) for values in itertools.product(*lists.values())]
