"""Reading a config, and changing it from the command line."""

import copy
import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from xenogym import configs
from xenogym.envs.core import InputError
from xenogym.envs.errors import plain_keys, plain_name, unknown
from xenogym.envs.files.settings import Place, SettingError, Source, validate
from xenogym.envs.files.text import absolute_if_file, exists, locate
from xenogym.envs.files.yaml_files import parse_assignment, read_yaml
from xenogym.envs.registry import game_type
from xenogym.train.agent_objects import AgentObjects
from xenogym.train.config import Config, Stage
from xenogym.train.resolving import resolve

ConfigLike = Config | Mapping[str, Any] | str | os.PathLike[str]


def shipped_configs() -> dict[str, Path]:
    """List the training configs that come with xenogym.

    Returns:
        The path of each, by the name that `run` and `load_config` take.

    Example:
        print(xenogym.train.shipped_configs()["quickstart"].read_text())
    """
    return {path.stem: path for path in sorted(Path(configs.__file__).parent.glob("*.yaml"))}


def load_config(config: ConfigLike, overrides: Iterable[str] = ()) -> Config:
    """Check a training config, and fill in every default. Nothing is trained.

    Args:
        config: The name of a shipped config, a path, a mapping or a `Config`.
        overrides: Changes to it, each as "dotted.key=value".
            A stage's own keys, such as `steps`, need no prefix and go to the last stage.

    Returns:
        A `Config` in which each file has its absolute path.

    Raises:
        InputError: If a value cannot be used. It names the key, and in a file the line.

    Example:
        config = xenogym.train.load_config("quickstart", ["options.players=6"])
    """
    values, source = read_config(config)
    given = map(parse_assignment, overrides)
    changed = [_override(values, key, absolute_if_file(value)) for key, value in given]
    return check_config(values, source, changed)


def check_config(
    values: dict[str, Any], source: Source | None, changed: Sequence[Place] = ()
) -> Config:
    """`changed` are the keys whose values did not come from `source`."""
    folder = source.path.parent if source else None
    objects = AgentObjects()
    try:
        return resolve(validate(Config, objects.named(values)), folder, objects)
    except SettingError as error:
        if any(place[: len(error.place)] == error.place[: len(place)] for place in changed):
            raise InputError(f"override {error}") from None
        raise (source.with_location(error) if source else error) from None


def read_config(config: ConfigLike) -> tuple[dict[str, Any], Source | None]:
    if isinstance(config, Config):
        return config.model_dump(), None
    if isinstance(config, Mapping):
        return dict(config), None
    shipped = shipped_configs()
    path = shipped.get(plain_name(config)) if isinstance(config, str) else None
    path = path or locate(config)
    if not exists(path):
        raise InputError(f"{path}: no such file, and an {unknown('config', str(path), shipped)}")
    values, source = read_yaml(path)
    if not isinstance(values, dict):
        raise InputError(f"{path}: a config holds keys with values, at least `game` and `side`")
    return values, source


def _override(values: dict[str, Any], key: str, value: Any) -> Place:
    """Set one value. A stage's own keys, such as `steps`, go to the last stage."""
    path = [plain_name(part) for part in key.split(".")]
    if path[0] in Stage.model_fields:
        path = ["stages", "-1", *path]
    if path[0] == "options" and len(path) > 2 and _names_a_file(values, path[1]):
        path = ["options", ".".join(path[1:])]
    holder: Any = values
    place: list[str | int] = []
    for depth, part in enumerate(path, start=1):
        slot: Any = _slot(holder, part, key)
        place.append(slot if isinstance(slot, int) else part)
        inner = holder[slot] if isinstance(holder, list) else holder.get(slot)
        if depth == len(path):
            inner = value
        elif inner is None:
            inner = [{}] if place == ["stages"] else {}
        holder[slot] = holder = copy.copy(inner)  # a YAML alias may share it with another key
    return tuple(place)


def _names_a_file(values: dict[str, Any], option: str) -> bool:
    """A path inside a data file is one key of `options`, dots and all."""
    with suppress(InputError):  # Checking the whole config will name the cause.
        return option in game_type(plain_keys(values).get("game", "")).options_type.file_kinds()
    return False


def _slot(holder: Any, part: str, key: str) -> str | int:
    if isinstance(holder, dict):
        slot: str = next((name for name in holder if plain_name(str(name)) == part), part)
        return slot
    if not isinstance(holder, list):
        raise InputError(f"override {key}: {part!r} is inside a value that has no keys")
    if not holder or part not in ["-1", *map(str, range(len(holder)))]:
        raise InputError(f"override {key}: expected a position from 0 to {len(holder) - 1}")
    return int(part) % len(holder)
