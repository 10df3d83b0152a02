"""Copying the maps and bots that a config names into its run folder, so that it resumes alone."""

import tempfile
from pathlib import Path
from typing import Any

from xenogym.agents.catalogue import rename_files
from xenogym.envs.core import InputError
from xenogym.envs.files.settings import validate
from xenogym.envs.files.text import write_atomically
from xenogym.envs.files.yaml_files import parse_value, read_yaml, to_yaml
from xenogym.train.agent_objects import with_pickle_renamed
from xenogym.train.config import Config

CONFIG = "config.yaml"
FILES = "files"


def with_own_files(config: Config, folder: Path) -> dict[str, Any]:
    """The config's values, with each path replaced by that of a copy in `folder`."""
    copier = FileCopier(folder)
    values = config.model_dump(mode="json")
    values["options"] = copier.options(values["options"])
    holders = [(values, "teammate"), (values, "start_from"), (values["evaluation"], "opponent")]
    for stage in values["stages"]:
        holders += [(stage, "opponents"), (stage, "teacher")]
        for variant in [*(stage["mix"] or []), *(stage["rehearsal"] or {}).get("mix", [])]:
            variant |= {key: copier.options(variant[key]) for key in ("options", "vary")}
    for holder, key in holders:
        holder[key] = copier.agents(holder[key])
    return values


def packed(config: Config) -> dict[str, bytes]:
    """The files with which a run folder of this config would begin."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / CONFIG).write_bytes(to_yaml(with_own_files(config, folder)).encode())
        return files_in(folder)


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def holds_copy_of(folder: Path, config: Config) -> bool:
    """The configs are compared as values, since an older one lacks the keys added since."""
    files = packed(config)
    wanted = Config.model_validate(parse_value(files.pop(CONFIG).decode()))
    try:
        is_same = validate(Config, read_yaml(folder / CONFIG)[0]) == wanted
    except InputError:
        return False
    copies = {folder / name: data for name, data in files.items()}
    return is_same and all(path.is_file() and path.read_bytes() == copies[path] for path in copies)


class FileCopier:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._names: dict[Path, str] = {}

    def options(self, values: Any) -> Any:
        if isinstance(values, dict):
            return {key: self.options(value) for key, value in values.items()}
        if isinstance(values, list):
            return [self.options(value) for value in values]
        is_file = isinstance(values, str) and Path(values).is_absolute() and Path(values).is_file()
        return self._copy(Path(values)) if is_file else values

    def agents(self, named: str | dict[str, float] | None) -> Any:
        if isinstance(named, dict):
            return {self.agents(name): weight for name, weight in named.items()}
        rename = self._copy_if_path
        return named and rename_files(with_pickle_renamed(named, rename), rename)

    def _copy_if_path(self, name: str) -> str:
        return self._copy(Path(name)) if Path(name).is_absolute() else name

    def _copy(self, source: Path) -> str:
        """Of a run folder, only the best bots are needed."""
        if source not in self._names:
            suffix = "" if source.is_dir() else source.suffix
            name = self._names[source] = f"{FILES}/{len(self._names)}{suffix}"
            bots = {path: f"{name}/{path.name}" for path in source.glob("best*.bot")}
            for path, target in (bots if source.is_dir() else {source: name}).items():
                (self._folder / target).parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._folder / target, path.read_bytes())
        return self._names[source]
