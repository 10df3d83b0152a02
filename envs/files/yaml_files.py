"""YAML 1.2 files, in which `1e-4` is a number, read within fixed limits."""

import io
import json
import warnings
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, nodes
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from xenogym.envs.errors import InputError, plain_name, quoted
from xenogym.envs.files.counts import ThreeDecimals, as_typed
from xenogym.envs.files.settings import Model, Place, SettingError, Source, validate
from xenogym.envs.files.text import read_text
from xenogym.envs.files.yaml_slips import Slip, check_collection

MAX_BYTES = 250_000
MAX_DEPTH = 20
MAX_VALUES = 50_000  # with every alias written out
TOO_DEEP = f"values are nested beyond the limit of {MAX_DEPTH} levels"

# The reader lets these out when a tag, an escape or a date is malformed.
FAILURES = (YAMLError, ValueError, TypeError, LookupError, OverflowError, AssertionError)


class _Constructor(SafeConstructor):
    def construct_number(self, node: nodes.ScalarNode) -> float:
        return as_typed(self.construct_yaml_float(node), node.value)


_Constructor.add_constructor("tag:yaml.org,2002:float", _Constructor.construct_number)


def load_settings(model: type[Model], path: Path) -> Model:
    values, source = read_yaml(path)
    try:
        return validate(model, values, path.parent)
    except SettingError as error:
        raise source.with_location(error) from None


def read_yaml(path: Path) -> tuple[Any, Source]:
    text = read_text(path, MAX_BYTES)
    try:
        values, lines = _parse(text)
    except MaxDepthExceededError as error:
        raise InputError(f"{path}, line {error.problem_mark.line + 1}: {TOO_DEEP}") from None
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = ", ".join(part for part in (error.context, error.problem) if part)
        if "'\\t'" in cause:
            cause = "YAML is indented with spaces, but this line has a tab"
        raise InputError(f"{path}, line {mark.line + 1}: {cause}") from None
    except FAILURES as error:
        raise InputError(f"{path}{_first_bad_line(text)}: not valid YAML: {error}") from None
    return values, Source(path, lines)


def parse_value(text: str) -> Any:
    """Read a value typed on the command line. What is not YAML stays text."""
    try:
        value, _ = _parse(text)
    except Slip as slip:
        raise InputError(f"{quoted(text)}: {slip.problem}") from None
    except FAILURES:
        return text
    plain_text = isinstance(value, str) and not text.lstrip().startswith(("'", '"'))
    return text.strip() if plain_text else value


def write_value(value: Any) -> str:
    """The text that `parse_value` reads as this value. An ambiguous count stays ambiguous."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(write_value, value))}]"
    if isinstance(value, dict):
        pairs = (f"{write_value(str(key))}: {write_value(one)}" for key, one in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, ThreeDecimals):
        return value.text
    return json.dumps(value, default=str, ensure_ascii=False)


def parse_assignment(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise InputError(f"expected KEY=VALUE, not {quoted(text)}")
    return key.strip(), parse_value(value)


def to_yaml(values: Any) -> str:
    writer = YAML(typ="safe", pure=True)
    writer.default_flow_style = False
    writer.representer.sort_base_mapping_type_on_output = False
    stream = io.StringIO()
    writer.dump(values, stream)
    return stream.getvalue()


def _parse(text: str) -> tuple[Any, dict[Place, int]]:
    """The values, and the line of each key and of each item in a list."""
    reader = YAML(typ="safe", pure=True)
    reader.Constructor = _Constructor
    reader.max_depth = MAX_DEPTH + 1  # It counts the innermost value as a level.
    with warnings.catch_warnings(action="ignore"):
        root = reader.compose(text)
        if root is None:
            return None, {}
        # Aliases can multiply a document's size, so it is measured before it is built.
        lines = _checked_lines(root, text)
        return reader.constructor.construct_document(root), lines


def _checked_lines(root: nodes.Node, text: str) -> dict[Place, int]:
    lines = {}
    for count, (location, node) in enumerate(_walk(root, (), ()), 1):
        if count > MAX_VALUES:
            raise _refusal(node, f"over the limit of {MAX_VALUES:,} values, counting aliases")
        if isinstance(node, nodes.CollectionNode):
            check_collection(node, text)
        lines[location] = node.start_mark.line + 1
    return lines


def _first_bad_line(text: str) -> str:
    """Find the line for an error that came without one, by halving."""

    def fails(count: int) -> bool:
        try:
            _parse("\n".join(lines[:count]))
        except FAILURES as error:
            return not isinstance(error, MarkedYAMLError)
        return False

    lines = text.split("\n")
    return f", line {bisect_left(range(len(lines)), True, key=fails)}"


def _walk(
    node: nodes.Node, location: Place, parents: tuple[nodes.Node, ...]
) -> Iterator[tuple[Place, nodes.Node]]:
    """Every node, aliases written out. A key follows its value, so that its line is kept."""
    if node in parents:
        raise _refusal(parents[-1], "an alias may not be used inside its own anchor")
    if len(parents) > MAX_DEPTH:
        raise _refusal(node, TOO_DEEP)
    yield location, node
    if isinstance(node, nodes.MappingNode):
        for key, value in node.value:
            name = plain_name(key.value) if isinstance(key, nodes.ScalarNode) else "?"
            yield from _walk(value, (*location, name), (*parents, node))
            yield from _walk(key, (*location, name), (*parents, node))
    elif isinstance(node, nodes.SequenceNode):
        for index, value in enumerate(node.value):
            yield from _walk(value, (*location, index), (*parents, node))


def _refusal(node: nodes.Node, cause: str) -> MarkedYAMLError:
    return MarkedYAMLError(problem=cause, problem_mark=node.start_mark)
