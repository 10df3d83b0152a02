"""YAML 1.2 files, in which `1e-4` is a number, read within fixed limits."""

import io
import warnings
from bisect import bisect_left
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events, nodes
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from xenogym.envs.errors import InputError, plain_name, quoted
from xenogym.envs.files.settings import Model, Place, SettingError, Source, validate
from xenogym.envs.files.text import read_text

MAX_BYTES = 250_000
MAX_DEPTH = 20
MAX_VALUES = 50_000  # with every alias written out

# The reader lets these out when a tag, an escape or a date is malformed.
FAILURES = (YAMLError, ValueError, TypeError, LookupError, OverflowError, AssertionError)


def load_settings(model: type[Model], path: Path) -> Model:
    values, source = read_yaml(path)
    try:
        return validate(model, values, path.parent)
    except SettingError as error:
        raise source.with_location(error) from None


def read_yaml(path: Path) -> tuple[Any, Source]:
    text = read_text(path, MAX_BYTES)
    source = Source(path)
    try:
        values = _parse(text)
        _note_lines(YAML(typ="safe", pure=True).compose(text), (), source.lines)
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = ", ".join(part for part in (error.context, error.problem) if part)
        if "'\\t'" in cause:
            cause = "YAML is indented with spaces, but this line has a tab"
        raise InputError(f"{path}, line {mark.line + 1}: {cause}") from None
    except FAILURES as error:
        raise InputError(f"{path}{_first_bad_line(text)}: not valid YAML: {error}") from None
    return values, source


def parse_value(text: str) -> Any:
    """Read a value typed on the command line. What is not YAML stays text."""
    try:
        value = _parse(text)
    except FAILURES:
        return text
    plain_text = isinstance(value, str) and not text.lstrip().startswith(("'", '"'))
    return text.strip() if plain_text else value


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


def _parse(text: str) -> Any:
    with warnings.catch_warnings(action="ignore"):
        _check_limits(text)
        return YAML(typ="safe", pure=True).load(text)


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


def _check_limits(text: str) -> None:
    """Measure the document before building it, since aliases can multiply its size."""
    sizes: dict[str, int] = {}
    opened: list[tuple[str | None, int]] = []
    total = 0
    for event in YAML(typ="safe", pure=True).parse(text):
        if isinstance(event, events.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in opened):
                raise _refusal(event, "an alias may not be used inside its own anchor")
            total += sizes.get(event.anchor, 1)
        elif isinstance(event, events.ScalarEvent):
            total += 1
        elif isinstance(event, events.CollectionStartEvent):
            opened.append((event.anchor, total))
            total += 1
        elif isinstance(event, events.CollectionEndEvent):
            anchor, before = opened.pop()
            if anchor is not None:
                sizes[anchor] = total - before
        if len(opened) > MAX_DEPTH:
            raise _refusal(event, f"values are nested beyond the limit of {MAX_DEPTH} levels")
        if total > MAX_VALUES:
            raise _refusal(event, f"over the limit of {MAX_VALUES:,} values, counting aliases")


def _refusal(event: events.Event, cause: str) -> MarkedYAMLError:
    return MarkedYAMLError(problem=cause, problem_mark=event.start_mark)


def _note_lines(node: nodes.Node | None, place: Place, lines: dict[Place, int]) -> None:
    if len(place) > MAX_DEPTH:
        return
    if isinstance(node, nodes.MappingNode):
        for key, value in node.value:
            inner = (*place, plain_name(str(key.value)))
            lines[inner] = key.start_mark.line + 1
            _note_lines(value, inner, lines)
    elif isinstance(node, nodes.SequenceNode):
        for index, value in enumerate(node.value):
            lines[(*place, index)] = value.start_mark.line + 1
            _note_lines(value, (*place, index), lines)
