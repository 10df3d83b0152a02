"""How agents are written: a name or a path, then any parameters in brackets."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from xenogym.envs.core.errors import InputError, plain_name, quoted
from xenogym.envs.core.files import exists, locate
from xenogym.envs.core.yaml_files import parse_assignment

CLASS_PATH = re.compile(r"[A-Za-z_][\w.]*:[A-Za-z_][\w.]*")
QUOTED_VALUE = re.compile(r"""=\s*(?:"(?:[^"\\]|\\.)*"|'[^']*')""")


class Spec(NamedTuple):
    name: str
    parameters: dict[str, Any]
    brackets: str = ""
    """The parameters as they were written."""


def parse_spec(text: str, folder: Path | None = None) -> Spec:
    """Split `search(budget=200)`. A path that exists may have brackets in its name."""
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
    parts = (f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in parameters.items())
    return f"{name}({','.join(parts)})"


def _last_group(text: str) -> int:
    """Where the brackets that end `text` open."""
    depth, bare = 0, _without_quotes(text)
    for place in reversed(range(1, len(text)) if text.endswith(")") else []):
        depth += {")": 1, "(": -1}.get(bare[place], 0)
        if depth == 0:
            return place
    raise InputError(
        f"agent {quoted(text)} is no file, and is not written as NAME(KEY=VALUE, ...) either"
    )


def split_list(text: str) -> list[str]:
    """Split at the commas that are outside brackets and quoted values."""
    parts, depth = [""], 0
    for letter, bare in zip(text, _without_quotes(text)):
        depth += (bare in "([") - (bare in ")]")
        if bare == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]


def _without_quotes(text: str) -> str:
    """Blank out each quoted value, since a path may hold commas and brackets."""
    return QUOTED_VALUE.sub(lambda found: "_" * len(found[0]), text)
