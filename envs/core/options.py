"""The base of a game's options."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import numpy as np

from xenogym.envs.errors import pick_name, plain_name
from xenogym.envs.files.data_files import DataFile, FileKind
from xenogym.envs.files.reference import file_kind
from xenogym.envs.files.settings import SettingError, Settings, at_key, validate


class Options(Settings):
    """The base of each game's options. The docstring under a field is its help.

    Example:
        class SalvageOptions(Options):
            cores: int = Field(4, ge=1, le=6)
            "How many cores win the game."
    """

    @classmethod
    def key_word(cls) -> str:
        return "option"

    @classmethod
    def file_kinds(cls) -> dict[str, FileKind]:
        """The options that take a data file."""
        return {
            name: kind for name, field in cls.model_fields.items() if (kind := file_kind(field))
        }

    @classmethod
    def read(cls, given: Any, folder: Path | None, rules_version: int | None = None) -> Self:
        """Check a user's options. A key with dots in it changes one value inside a data file."""
        if not isinstance(given, Mapping) or not any(map(is_path, given)):
            return validate(cls, given, folder, rules_version)
        plain = {key: value for key, value in given.items() if not is_path(key)}
        values = dict(validate(cls, plain, folder, rules_version))
        for option, edits in cls._edits_by_option(given).items():
            kind = cls.file_kinds()[option]
            if values[option] is None:
                cause = f"set {option} too, to your own file or one of: {', '.join(kind.shipped)}"
                raise SettingError((next(iter(edits)),), cause)
            plain = {key: value for key, value in plain.items() if plain_name(str(key)) != option}
            plain[option] = kind.edited(values[option], edits, rules_version)
        return validate(cls, plain, folder, rules_version)

    @classmethod
    def _edits_by_option(cls, given: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
        found: dict[str, dict[str, Any]] = {}
        for key in filter(is_path, given):
            path, value = plain_name(key), given[key]
            with at_key(path):
                option = pick_name("data file", path.partition(".")[0], cls.file_kinds())
            if path in found.setdefault(option, {}):
                raise SettingError((path,), "it is given twice")
            found[option][path] = value.item() if isinstance(value, np.generic) else value
        return found

    def files(self) -> dict[str, DataFile[Any]]:
        return {name: value for name, value in self if isinstance(value, DataFile)}

    def file_digests(self) -> dict[str, str]:
        """The SHA-256 of each of the user's own files, by option."""
        return {name: file.digest for name, file in self.files().items() if file.digest}

    def edits(self) -> dict[str, Any]:
        """The values that were changed inside data files, by their paths."""
        return {path: value for file in self.files().values() for path, value in file.edits}


def is_path(key: object) -> bool:
    return isinstance(key, str) and "." in key
