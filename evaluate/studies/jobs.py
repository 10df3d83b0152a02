"""What each kind of study may ask for, in a file or as keywords."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, TypeVar

from pydantic import Field, ValidationInfo, field_validator, model_validator

from xenogym.agents.catalogue import anchor
from xenogym.envs.core import Game, InputError
from xenogym.envs.core.engine.rng import MAX_SEED
from xenogym.envs.errors import plain_keys, plain_name, quoted
from xenogym.envs.files.counts import check_list
from xenogym.envs.files.lists import split_list
from xenogym.envs.files.settings import SettingError, Settings, Source, validate, validation_error
from xenogym.envs.files.text import absolute_if_file, exists, locate
from xenogym.envs.files.yaml_files import parse_value, read_yaml
from xenogym.envs.registry import game_type, games
from xenogym.evaluate.executors import MAX_WORKERS
from xenogym.evaluate.matches import MAX_GAMES
from xenogym.evaluate.move_limit import MAX_MOVE_SECONDS

MAX_AGENTS = 32
JOB_SUFFIXES = (".yaml", ".yml", ".json")


class Job(Settings):
    version: Literal[1] = 1
    """The version of this format."""
    game: str
    """The game's name."""
    scenario: str | None = None
    """The scenario to play. Unset, the game's first."""
    options: dict[str, Any] | None = None
    """The game's options."""
    marines: Any = None
    """The agent that plays the marines, or a list of them."""
    aliens: Any = None
    """The agent that plays the aliens, or a list of them."""
    rivals: Any = None
    """In a free-for-all, who plays the seats that are not scored."""
    games: int | None = Field(None, ge=1, le=MAX_GAMES)
    """Games in each match. Unset, from 500 to 3,000, by the kind of study."""
    seed: int = Field(0, ge=0, le=MAX_SEED)
    """Fixes the games."""
    move_seconds: float | None = Field(None, ge=0, le=MAX_MOVE_SECONDS)
    """The time limit for one move, or 0 for none. Unset, 60 for any agent but a search."""
    workers: int = Field(1, ge=1, le=MAX_WORKERS)
    """Processes to play in."""
    ray: str | None = None
    """A Ray cluster to play on instead: `HOST:PORT`, or `auto`."""
    out: Path | None = None
    """A folder for the results."""

    @field_validator("marines", "aliens", "rivals")
    @classmethod
    def _read_agents(cls, given: Any, info: ValidationInfo) -> list[Any] | None:
        if given is None:
            return None
        if isinstance(given, str):
            agents = split_agents(given, (info.context or {}).get("folder"))
        else:
            agents = list(given) if isinstance(given, list | tuple) else [given]
        if not 1 <= len(agents) <= MAX_AGENTS:
            raise validation_error(f"name from 1 to {MAX_AGENTS} agents")
        return [os.fspath(spec) if isinstance(spec, os.PathLike) else spec for spec in agents]

    @field_validator("out")
    @classmethod
    def _expand_home(cls, given: Path | None) -> Path | None:
        return given and locate(given)


class BenchmarkJob(Job):
    pass


class DifficultyJob(Job):
    side: str | None = None
    """The side whose difficulty is measured. Unset, the marines."""
    sweep: dict[str, Any] | None = None
    """Values for each of some options, paths or `scenario`. All their combinations are played."""
    baseline: dict[str, Any] | None = None
    """Changes to the options that make one more variant, with which the others are compared."""
    worth: bool = False
    """Find the worth of each kind of action, card and item, by a match in which it is forbidden."""
    search: bool = False
    """Add `search` to the ladder. It is slow."""
    precision: float | None = Field(None, ge=0.0005, le=0.5)
    """Play enough games for intervals of at most this much either way, in place of `games`."""
    train: Any = None
    """Fine-tune a bot for each variant, by this training config or for this many steps."""

    @field_validator("sweep")
    @classmethod
    def _read_sweep(cls, given: dict[str, Any] | None) -> dict[str, list[Any]]:
        sweep = {plain_name(key): read_values(key, values) for key, values in (given or {}).items()}
        if len(sweep) < len(given or {}):
            raise validation_error("an option is given twice")
        return sweep

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        if self.games is not None and self.precision is not None:
            raise validation_error("give games or precision, not both", at=("precision",))
        return self


class BalanceJob(Job):
    side: str | None = None
    """The side whose win rate is to meet the target. Unset, the marines."""
    tune: dict[str, Any] = Field(min_length=1, max_length=8)
    """For each option, path, `opponent_level` or `blunder`, `LOW:HIGH` or a list of values."""
    target: float = Field(0.5, ge=0, le=1)
    """The win rate to aim for."""
    tolerance: float = Field(0.03, gt=0, le=1)
    """How near to the target the win rate must come."""
    trials: int = Field(40, ge=4, le=1000)
    """The combinations that Optuna may try, when there are several options."""


class SensitivityJob(Job):
    side: str | None = None
    """The side whose win rate is measured. Unset, the marines."""
    file: list[str] | None = None
    """The options whose files to go through, or paths inside them. Unset, your own files."""
    worth: bool = False
    """Find the worth of each kind of action, card and item, by a match in which it is forbidden."""

    @field_validator("file", mode="before")
    @classmethod
    def _read_files(cls, given: Any) -> Any:
        return split_list(given) if isinstance(given, str) else given


class GenerateJob(Job):
    side: str | None = None
    """The side whose win rate is to meet the target. Unset, the marines."""
    target: float = Field(0.5, ge=0, le=1)
    """The win rate to aim for."""
    tolerance: float = Field(0.03, gt=0, le=1)
    """How near to the target the win rate must come."""
    start: str | None = None
    """A map to make small changes to. Unset, maps are drawn from scratch."""
    trials: int = Field(200, ge=1, le=10_000)
    """The most maps to play."""

    @field_validator("start", mode="before")
    @classmethod
    def _read_start(cls, given: Any) -> Any:
        return os.fspath(given) if isinstance(given, os.PathLike) else given


def split_agents(text: str, folder: Path | None) -> list[str]:
    """Agents between commas. A file that exists may have commas in its name."""
    names = filter(None, (text.strip(), text.rpartition("(")[0].strip()))
    return [text] if any(exists(locate(name, folder)) for name in names) else split_list(text)


def read_values(key: str, given: Any) -> list[Any]:
    """A list, or values between commas as they are typed on the command line."""
    if isinstance(given, str):
        check_list(given)
        given = [parse_value(part) for part in split_list(given)]
    values = list(given) if isinstance(given, list | tuple | range) else [given]
    if not values:
        raise validation_error("give at least one value", at=(plain_name(key),))
    return values


Kind = TypeVar("Kind", bound=Job)


class Origin(NamedTuple):
    """Where a job came from, which is where its files are sought and its errors are pinned."""

    game: type[Game]
    source: Source | None = None
    overridden: frozenset[str] = frozenset()

    @property
    def folder(self) -> Path | None:
        return self.source.path.parent if self.source else None

    def folder_of(self, key: str) -> Path | None:
        """What a flag or a keyword names is sought from the working folder."""
        return None if key in self.overridden else self.folder

    def with_location(self, error: SettingError) -> InputError:
        in_file = error.place[:1] and error.place[0] not in self.overridden
        return self.source.with_location(error) if self.source and in_file else error

    def anchored(self, spec: Any, key: str) -> Any:
        folder = self.folder_of(key)
        return anchor(spec, self.game.name, folder) if folder and isinstance(spec, str) else spec


def read_job(kind: type[Kind], game: Any, given: Mapping[str, Any]) -> tuple[Kind, Origin]:
    """`game` is a name, a loaded game or a job file. Unknown keywords are options."""
    values, source = _base_values(game)
    values = _without_other_studies(values, kind)
    own = {key: value for key, value in given.items() if key in kind.model_fields}
    options = {key: value for key, value in given.items() if key not in own}
    own = {key: value for key, value in own.items() if value is not None}
    if source and values.get("out") is not None:
        values["out"] = source.path.parent / locate(str(values["out"]))
    if options := options | own.pop("options", {}):
        earlier = values.get("options") or {}
        options = (
            {key: absolute_if_file(value) for key, value in options.items()} if source else options
        )
        if isinstance(earlier, Mapping):
            own["options"] = plain_keys(earlier) | plain_keys(options)
    for first, second in (("games", "precision"), ("workers", "ray")):
        for chosen, replaced in ((first, second), (second, first)):
            if chosen in own:
                values.pop(replaced, None)
    origin = Origin(Game, source, frozenset(own))  # type: ignore[type-abstract]
    try:
        job = validate(kind, values | own, origin.folder)
        with_game = type(game) if isinstance(game, Game) else _game_type(job.game)
    except SettingError as error:
        raise origin.with_location(error) from None
    return job, origin._replace(game=with_game)


def _without_other_studies(values: dict[str, Any], kind: type[Job]) -> dict[str, Any]:
    """One file serves every study of a design, although only `difficulty` has a `baseline`."""
    return {key: one for key, one in values.items() if key != "baseline" or kind is DifficultyJob}


def _game_type(name: str) -> type[Game]:
    try:
        return game_type(name)
    except InputError as error:
        raise SettingError(("game",), str(error)) from None


def _base_values(game: Any) -> tuple[dict[str, Any], Source | None]:
    if isinstance(game, Game):
        return {"game": game.name, "scenario": game.scenario, "options": game.option_values()}, None
    if not isinstance(game, str | os.PathLike):
        raise InputError(f"give a game, its name or a YAML file, not {quoted(game)}")
    path = locate(game)
    is_name = isinstance(game, str) and plain_name(game) in games()
    if is_name or not (exists(path) or path.suffix.lower() in JOB_SUFFIXES):
        return {"game": game_type(os.fspath(game)).name}, None
    values, source = read_yaml(path)
    if not isinstance(values, dict):
        raise InputError(f"{path}: a job holds keys with values, at least `game`")
    return plain_keys(values), source
