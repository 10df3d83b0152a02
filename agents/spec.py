"""How agents are written: a name or a path, then any parameters in brackets."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from xenogym.envs.errors import InputError, plain_name, quoted
from xenogym.envs.files.lists import split_list, without_quotes
from xenogym.envs.files.text import exists, locate
from xenogym.envs.files.yaml_files import parse_assignment, write_value

CLASS_PATH = re.compile(r"[A-Za-z_][\w.]*:[A-Za-z_][\w.]*")


class Spec(NamedTuple):
    name: str
    parameters: dict[str, Any]
    brackets: str = ""
    """The parameters as they were written."""


def parse_spec(text: str, folder: Path | None = None) -> Spec:
    """Split `search(budget=200)`. A path that exists may have brackets in its name."""
    if text != text.strip() and exists(locate(text, folder)):
        return Spec(text, {})  # Trimmed, a run folder's name could become that of a model's pickle.
    text = text.strip()
    if not text:
        raise InputError("an agent needs a name")
    if not re.search(r"[()]", text) or exists(locate(text, folder)):
        return Spec(text, {})
    start = _last_group(text)
    parameters: dict[str, Any] = {}
    for part in split_list(text[start + 1 : -1]):
        key, value = parse_assignment(part)
        if plain_name(key) in map(plain_name, parameters):
            raise InputError(f"agent {quoted(text)}: {key} is given twice")
        parameters[key] = value
    return Spec(text[:start].strip(), parameters, text[start:])


def write_spec(name: str, parameters: dict[str, Any]) -> str:
    parts = (f"{key}={write_value(value)}" for key, value in parameters.items())
    return f"{name}({','.join(parts)})"


def _last_group(text: str) -> int:
    """Where the brackets that end `text` open."""
    depth, bare = 0, without_quotes(text)
    if text.endswith(")"):
        for index in reversed(range(1, len(text))):
            depth += {")": 1, "(": -1}.get(bare[index], 0)
            if depth == 0:
                return index
    raise InputError(
        f"agent {quoted(text)} is no file, and is not written as NAME(KEY=VALUE, ...) either"
    )
