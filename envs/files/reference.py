"""Describing settings from their own definitions, for `xenogym list` and the docs."""

import json
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from xenogym.envs.files.data_files import FileKind


class FieldHelp(NamedTuple):
    name: str
    default: str
    values: str
    about: str


def describe_fields(model: type[BaseModel]) -> list[FieldHelp]:
    model.model_rebuild()
    return [
        FieldHelp(
            name, _default(field), _values(field), " ".join((field.description or "").split())
        )
        for name, field in model.model_fields.items()
    ]


def file_kind(field: FieldInfo) -> FileKind | None:
    return next((item for item in field.metadata if isinstance(item, FileKind)), None)


def choices(field: FieldInfo) -> list[Any]:
    """The values of a field that has only a few, or the examples that it gives."""
    kinds = (field.annotation, *get_args(field.annotation))
    listed = [value for kind in kinds if get_origin(kind) is Literal for value in get_args(kind)]
    if files := file_kind(field):
        return list(files.shipped)
    return listed or ([False, True] if bool in kinds else list(field.examples or []))


def is_closed_choice(field: FieldInfo) -> bool:
    """Whether `choices` lists all its values."""
    kinds = (field.annotation, *get_args(field.annotation))
    return (
        any(kind is bool or get_origin(kind) is Literal for kind in kinds)
        and get_origin(field.annotation) is not list
    )


def bounds(field: FieldInfo) -> tuple[Any, Any]:
    """The lowest and the highest number allowed, or None."""
    low, high = (
        next((getattr(item, name) for item in field.metadata if hasattr(item, name)), None)
        for name in ("ge", "le")
    )
    return low, high


def _default(field: FieldInfo) -> str:
    default = field.default
    if field.is_required():
        return "required"
    if isinstance(default, BaseModel) or (isinstance(default, list) and not _is_plain(default)):
        return ""
    return "unset" if default is None else _spell(default)


def _is_plain(values: list[Any]) -> bool:
    return not any(isinstance(value, BaseModel) for value in values)


def _values(field: FieldInfo) -> str:
    low, high = bounds(field)
    if low is not None:
        return f"{low} or more" if high is None or high > 10**6 else f"{low} to {high}"
    return ", ".join([*map(_spell, choices(field)), *(["a file"] if file_kind(field) else [])])


def _spell(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)
