"""A game's options, including those that name a data file."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo

from xenogym.envs.errors import plain_name, quoted, unknown
from xenogym.envs.files.settings import Settings, mistake
from xenogym.envs.files.text import exists, locate, read_bytes, read_text

Content = TypeVar("Content")

_shipped_contents: dict[Path, Any] = {}


class Options(Settings):
    """The base of each game's options. The docstring under a field is its help."""

    @classmethod
    def key_word(cls) -> str:
        return "option"

    def file_digests(self) -> dict[str, str]:
        files = {name: value for name, value in self if isinstance(value, DataFile)}
        return {name: file.digest for name, file in files.items() if file.digest}


@dataclass(frozen=True)
class DataFile(Generic[Content]):
    """A data file once read. It carries its content, so a pickled game needs no files."""

    source: str
    content: Content
    digest: str | None = None
    """The SHA-256 of a user's own file."""
    text: str | None = None
    """Its text, for replays to carry."""


@dataclass(frozen=True, eq=False)
class FileKind:
    """The files that one option takes."""

    shipped: dict[str, Path]
    read: Callable[[Path], Any]


def read_shipped(read: Callable[[Path], Content], path: Path) -> Content:
    """Shipped files never change, so each is read once."""
    if path not in _shipped_contents:
        _shipped_contents[path] = read(path)
    content: Content = _shipped_contents[path]
    return content


def shipped(name: str) -> Any:
    """The default of a `data_file` option, which validation turns into the file itself."""
    return name


def data_file(
    folder: Path, pattern: str, read: Callable[[Path], Any], optional: bool = False
) -> Any:
    """Annotate an option that takes the name of a file in `folder`, or a user's own file."""
    files = {path.stem: path for path in sorted(folder.glob(pattern))}

    def load(value: Any, info: ValidationInfo) -> DataFile[Any] | None:
        if isinstance(value, DataFile) or (optional and value is None):
            return value
        if not isinstance(value, str | os.PathLike):
            raise mistake(f"should be a name or a path (got {quoted(value)})")
        if isinstance(value, str) and plain_name(value) in files:
            return DataFile(plain_name(value), read_shipped(read, files[plain_name(value)]))
        path = locate(value, (info.context or {}).get("folder"))
        if not exists(path):
            raise mistake(f"no such file, and an {unknown('name', os.fspath(value), files)}")
        content, digest = read(path), hashlib.sha256(read_bytes(path)).hexdigest()
        return DataFile(str(path.resolve()), content, digest, read_text(path))

    return Annotated[
        Any,
        PlainValidator(load),
        PlainSerializer(lambda file: file and file.source),
        Field(examples=list(files)),
        FileKind(files, read),
    ]
