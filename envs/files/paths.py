"""Naming one value inside a data file by its path, such as `weapons.pistol.range`.

A path has keys, places in lists from 0, and last of all perhaps the place of a number in a text.
"""

import copy
import re
from collections.abc import Iterator, Sequence
from typing import Any

from xenogym.envs.errors import InputError, plain_name, quoted, unknown

NUMBER = re.compile(r"(?<![\w.])[+-]?\d+(?:\.\d+)?(?![\w.])")

Path = tuple[str, ...]


def with_value(values: Any, path: Sequence[str], value: Any) -> Any:
    """A copy with one value changed. What YAML's aliases share with it stays as it was."""
    if not path:
        return value
    if isinstance(values, str):
        return _with_number(values, path, value)
    slot = _slot(values, path[0], may_be_new=len(path) == 1)
    changed = copy.copy(values)
    changed[slot] = with_value(values[slot], path[1:], value) if path[1:] else value
    return changed


def _slot(holder: Any, part: str, may_be_new: bool) -> Any:
    if isinstance(holder, list):
        return _place(part, len(holder), "list")
    if not isinstance(holder, dict):
        raise InputError(f"{quoted(holder)} is one value, and has no {quoted(part)} inside it")
    keys = {plain_name(str(key)): key for key in holder}
    if plain_name(part) not in keys and not may_be_new:
        raise InputError(unknown("key", part, keys))
    return keys.get(plain_name(part), plain_name(part))


def _place(part: str, count: int, holder: str) -> int:
    if part.strip() not in map(str, range(count)):
        places = f"the places 0 to {count - 1}" if count else "no places"
        raise InputError(f"this {holder} has {places}, and not {quoted(part)}")
    return int(part)


def _with_number(text: str, path: Sequence[str], value: Any) -> str:
    numbers = list(NUMBER.finditer(text))
    found = numbers[_place(".".join(path), len(numbers), f"text, {quoted(text)},")]
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise InputError(f"should be a number (got {quoted(value)})")
    sign = "+" if found[0][0] in "+-" else ""
    return f"{text[: found.start()]}{value:{sign}}{text[found.end() :]}"


def leaves(values: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Every value that holds no keys and no list."""
    if isinstance(values, dict | list):
        for key, inner in values.items() if isinstance(values, dict) else enumerate(values):
            yield from leaves(inner, (*path, plain_name(str(key))))
    else:
        yield path, values


def numbers(values: Any) -> Iterator[tuple[Path, int | float]]:
    """Every number, those within a line of text too. A text of several lines is a map."""
    for path, value in leaves(values):
        if isinstance(value, int | float) and not isinstance(value, bool):
            yield path, value
        elif isinstance(value, str) and "\n" not in value:
            for place, number in enumerate(NUMBER.findall(value)):
                yield (*path, str(place)), float(number) if "." in number else int(number)
