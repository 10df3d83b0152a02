"""Validated settings (options, configs, data files) whose errors name the place and the cause."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

import numpy as np
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

from xenogym.envs.errors import InputError, plain_name, quoted, unknown
from xenogym.envs.files.counts import check_count
from xenogym.envs.files.paths import leaves

Place = tuple[str | int, ...]  # the keys and indices that lead to a value


class Settings(BaseModel):
    """Named values. Letter case does not matter in keys or choices; an unknown key is an error.

    Example:
        from xenogym import Settings

        class Weapon(Settings):
            dice: int = 1

        assert Weapon.model_validate({"Dice": 2}).dice == 2
    """

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        validate_default=True,
        use_attribute_docstrings=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @classmethod
    def key_word(cls) -> str:
        """What messages call the keys."""
        return "key"

    @model_validator(mode="before")
    @classmethod
    def _read_as_typed(cls, given: Any) -> Any:
        if given is None:
            return {}
        if not isinstance(given, Mapping):
            return given
        values: dict[str, Any] = {}
        for key, value in given.items():
            name = plain_name(str(key))
            if name not in cls.model_fields:
                raise validation_error(unknown(cls.key_word(), key, cls.model_fields), at=(name,))
            if name in values:
                raise validation_error("it is given twice", at=(name,))
            if name in _counts_of(cls):
                _check_counts(name, value)
            values[name] = _tidy(name, value, cls.model_fields[name].annotation)
        return values


@cache
def _counts_of(model: type[BaseModel]) -> frozenset[str]:
    """The fields whose numbers are all whole, at any depth."""
    kinds = {name: set(_kinds_in(one.annotation)) for name, one in model.model_fields.items()}
    return frozenset(
        name for name in kinds if int in kinds[name] and not kinds[name] & {float, Any}
    )


def _kinds_in(annotation: Any) -> Iterator[Any]:
    """The types of the values inside an annotation. A mapping's keys are not among them."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        yield from map(type, inner)
    elif origin is None:
        yield annotation
    else:
        for part in inner[:1] if origin is Annotated else inner[1:] if origin is dict else inner:
            yield from _kinds_in(part)


def _check_counts(name: str, value: Any) -> None:
    for path, leaf in leaves(value):
        try:
            check_count(leaf)
        except InputError as error:
            raise validation_error(str(error), at=(name, *path)) from None


def _tidy(name: str, value: Any, annotation: Any) -> Any:
    kinds = (annotation, *get_args(annotation))
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, bool) and (int in kinds or float in kinds):
        raise validation_error(f"should be a number, not {value}", at=(name,))
    choices = [word for kind in kinds if get_origin(kind) is Literal for word in get_args(kind)]
    if isinstance(value, str) and value.strip() in [
        str(choice) for choice in choices if type(choice) is int
    ]:
        return int(value)
    if isinstance(value, str) and choices and all(isinstance(word, str) for word in choices):
        if plain_name(value) not in choices:
            raise validation_error(unknown("value", value, choices), at=(name,))
        return plain_name(value)
    return value


def validation_error(message: str, at: Place = ()) -> PydanticCustomError:
    """An error for validators to raise, about the value `at` this place within their own."""
    return PydanticCustomError("validation_error", "{message}", {"message": message, "at": at})


class SettingError(InputError):
    """A bad value at a known place, so that a caller that knows the file can add the line."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return f"{'.'.join(map(str, self.place))}: {self.cause}" if self.place else self.cause


@contextmanager
def at_key(*place: str | int) -> Iterator[None]:
    """Pin any bad input on this key."""
    try:
        yield
    except SettingError as error:
        raise SettingError((*place, *error.place), error.cause) from None
    except InputError as error:
        raise SettingError(place, str(error)) from None


@dataclass
class Source:
    """Where settings came from: a file and the line of each key."""

    path: Path
    lines: dict[Place, int] = field(default_factory=dict)

    def with_location(self, error: SettingError) -> InputError:
        """Add the file and the line of the nearest enclosing key to an error."""
        places = (error.place[:size] for size in range(len(error.place), 0, -1))
        line = next((self.lines[place] for place in places if place in self.lines), None)
        return InputError(f"{self.path}{f', line {line}' if line else ''}: {error}")


Model = TypeVar("Model", bound=BaseModel)


def validate(
    model: type[Model], values: Any, folder: Path | None = None, rules_version: int | None = None
) -> Model:
    """Build `model` or raise SettingError.

    Files that it names are sought in `folder` first. Shipped files are read as they were under
    `rules_version`, if that is given.
    """
    try:
        return model.model_validate(values, context={"folder": folder, "rules": rules_version})
    except ValidationError as failure:
        raise _explain(failure.errors()[0]) from None


def _explain(error: ErrorDetails) -> SettingError:
    context = error.get("ctx", {})
    place = (*error["loc"], *context.get("at", ()))
    if error["type"] == "validation_error":
        return SettingError(place, context["message"])
    if error["type"] == "value_error":
        return SettingError(place, str(context["error"]))
    if error["type"] == "missing":
        return SettingError(place, "this key is required")
    cause = error["msg"].removeprefix("Input ")
    if error["type"] in {"model_type", "dict_type"}:
        cause = "should be keys with values"
    return SettingError(place, f"{cause[0].lower()}{cause[1:]} (got {quoted(error['input'])})")
