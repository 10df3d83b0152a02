"""Options that name a data file: one that ships with the game, or a user's own."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import BaseModel, GetCoreSchemaHandler
from pydantic_core import core_schema

from xenogym.envs.errors import InputError, plain_name, quoted, unknown
from xenogym.envs.files.paths import with_value
from xenogym.envs.files.settings import SettingError, at_key, validate, validation_error
from xenogym.envs.files.text import exists, locate, read_bytes, read_text
from xenogym.envs.files.yaml_files import load_settings, parse_value

Content = TypeVar("Content")

_shipped_contents: dict[Path, Any] = {}


@dataclass(frozen=True)
class DataFile(Generic[Content]):
    """A data file once read. It carries its content, so a pickled game needs no files.

    Attributes:
        source: The name of a shipped file, or the path of a user's own.
        content: What the file's reader made of it.

    Example:
        import xenogym

        levels = xenogym.load("xcom").options.levels
        assert isinstance(levels, xenogym.DataFile) and levels.source == "base"
    """

    source: str
    content: Content
    digest: str | None = None
    """The SHA-256 of a user's own file."""
    text: str | None = None
    """Its text, for replays to carry."""
    edits: tuple[tuple[str, Any], ...] = ()
    """The values that were then changed by their paths. Only `content` has those changes."""


class FileKind:
    """Marks an option that takes the name of a shipped file, or the path of a user's own.

    Args:
        folder: Where the shipped files lie. Each is named by its stem.
        pattern: Which files in `folder` they are.
        read: Turns a file into its content, and raises InputError for a bad one.
        optional: Whether the option also takes None.
        edit: For a file that is not YAML: takes its content and some values by their paths, and
            gives the changed content.

    Example:
        class MyOptions(Options):
            cards: Annotated[DataFile[Cards], FileKind.yaml(DATA, Cards)] = shipped("base")
    """

    def __init__(
        self,
        folder: Path,
        pattern: str,
        read: Callable[[Path], Any],
        optional: bool = False,
        edit: Callable[[Any, dict[str, Any]], Any] | None = None,
    ) -> None:
        self.shipped = {path.stem: path for path in sorted(folder.glob(pattern))}
        self.read = read
        self.schema: type[BaseModel] | None = None
        self._optional = optional
        self._edit = edit

    @classmethod
    def yaml(cls, folder: Path, schema: type[BaseModel], optional: bool = False) -> Self:
        """YAML files whose content is checked by `schema`."""
        kind = cls(folder, "*.yaml", partial(load_settings, schema), optional)
        kind.schema = schema
        return kind

    def values(self, file: DataFile[Any], rules_version: int | None = None) -> Any:
        """A YAML file as it is written, with its edits, before it is checked."""
        text = file.text or read_text(as_it_was(self.shipped[file.source], rules_version))
        values = _parsed(text)
        for path, value in file.edits:
            with at_key(path):
                values = with_value(values, path.split(".")[1:], value)
        return values

    def edited(
        self, file: DataFile[Any], edits: dict[str, Any], rules_version: int | None
    ) -> DataFile[Any]:
        """Each path begins with the option. The result is checked as the file was."""
        file = replace(file, edits=tuple((dict(file.edits) | edits).items()))
        if self.schema is None:
            with at_key(*list(edits)[-1:]):
                if self._edit is None:
                    raise InputError("the values in this file have no paths, so edit a copy of it")
                changes = {path.partition(".")[2]: value for path, value in edits.items()}
                return replace(file, content=self._edit(file.content, changes))
        values = self.values(file, rules_version)
        try:
            return replace(file, content=validate(self.schema, values))
        except SettingError as error:
            raise _blamed_on_an_edit(error, list(edits)) from None

    def __get_pydantic_core_schema__(
        self, annotation: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        as_source = core_schema.plain_serializer_function_ser_schema(_source)
        return core_schema.with_info_plain_validator_function(
            self._load, json_schema_input_schema=core_schema.any_schema(), serialization=as_source
        )

    def _load(self, value: Any, info: core_schema.ValidationInfo) -> DataFile[Any] | None:
        if isinstance(value, DataFile) or (self._optional and value is None):
            return value
        if not isinstance(value, str | os.PathLike):
            raise validation_error(f"should be a name or a path (got {quoted(value)})")
        if isinstance(value, str) and (name := plain_name(value)) in self.shipped:
            path = as_it_was(self.shipped[name], (info.context or {}).get("rules"))
            return DataFile(name, read_shipped(self.read, path))
        path = locate(value, (info.context or {}).get("folder"))
        if not exists(path):
            no_name = unknown("name", os.fspath(value), self.shipped)
            raise validation_error(f"no such file, and an {no_name}")
        content, digest = self.read(path), hashlib.sha256(read_bytes(path)).hexdigest()
        return DataFile(str(path.resolve()), content, digest, read_text(path))


@lru_cache(16)
def _parsed(text: str) -> Any:
    """A study makes hundreds of edits to one file. No caller changes what this returns."""
    return parse_value(text)


def _blamed_on_an_edit(error: SettingError, paths: list[str]) -> SettingError:
    """A check may fail at another place than the one that was changed, and then both are named."""
    place = ".".join([paths[0].partition(".")[0], *map(str, error.place)])
    if there := [path for path in paths if f"{path}.".startswith(f"{place}.")]:
        return SettingError((there[-1],), error.cause)
    return SettingError((paths[-1],), str(error))


def _source(file: DataFile[Any] | None) -> str | None:
    return None if file is None else file.source


def as_it_was(path: Path, rules_version: int | None) -> Path:
    """A shipped file under old rules. If it has changed since, `until_rules_N/` keeps a copy."""
    if rules_version is None:
        return path
    copies = path.parent.glob(f"until_rules_*/{path.name}")
    by_version = {int(copy.parent.name.rpartition("_")[2]): copy for copy in copies}
    later = [version for version in by_version if version >= rules_version]
    return by_version[min(later)] if later else path


def read_shipped(read: Callable[[Path], Content], path: Path) -> Content:
    """Shipped files never change, so each is read once."""
    if path not in _shipped_contents:
        _shipped_contents[path] = read(path)
    content: Content = _shipped_contents[path]
    return content


def shipped(name: str) -> Any:
    """The default of an option that takes a file, which validation turns into the file itself.

    Args:
        name: The name of a shipped file, without its suffix.

    Returns:
        The same name, typed so that a type checker accepts it as a `DataFile`.

    Example:
        class MyOptions(Options):
            cards: Annotated[DataFile[Cards], FileKind.yaml(DATA, Cards)] = shipped("base")
    """
    return name


def data_file(
    folder: Path, pattern: str, read: Callable[[Path], Any], optional: bool = False
) -> Any:
    """A whole annotation for an option that takes a file, with the arguments of `FileKind`.

    Args:
        folder: Where the shipped files lie. Each is named by its stem.
        pattern: Which files in `folder` they are.
        read: Turns a file into its content, and raises InputError for a bad one.
        optional: Whether the option also takes None.

    Returns:
        The annotation. The option's value is then a `DataFile`.

    Example:
        class MyOptions(Options):
            cave: data_file(DATA, "*.txt", Path.read_text) = "small"
    """
    return Annotated[Any, FileKind(folder, pattern, read, optional)]
