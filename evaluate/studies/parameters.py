"""The values that may be tuned: a range of numbers, or a list of choices."""

import math
from dataclasses import dataclass
from typing import Any, get_args

from pydantic_core import PydanticCustomError

from xenogym.envs.core import Game, InputError
from xenogym.envs.core.options import is_path
from xenogym.envs.errors import pick_name, plain_name, quoted
from xenogym.envs.files.counts import as_typed, check_count
from xenogym.evaluate.studies.jobs import read_values

BLUNDER = "blunder"
OPPONENT_LEVEL = "opponent_level"
HANDICAPS = (BLUNDER, OPPONENT_LEVEL)  # These are tuned like options, but belong to the opponent.
MAX_CHOICES = 64
DIGITS = 4


@dataclass(frozen=True)
class Parameter:
    name: str
    low: float = 0
    high: float = 0
    whole: bool = False
    choices: tuple[Any, ...] = ()
    """If there are any, they are the only values, and have no order."""

    def __post_init__(self) -> None:
        if self.whole:
            check_count(self.low)
            check_count(self.high)

    def at(self, share: float) -> float:
        return self.nearest(self.low + share * (self.high - self.low))

    def nearest(self, value: float) -> float:
        value = min(max(value, self.low), self.high)
        digits = DIGITS - math.floor(math.log10(self.high - self.low))
        return round(value) if self.whole else round(float(value), digits)

    def key(self) -> str:
        """Its part of a job's digest. Output folders store that, so this text must never change."""
        bounds = f"low={self.low!r}, high={self.high!r}, whole={self.whole!r}"
        return f"Knob(name={self.name!r}, {bounds}, choices={self.choices!r})"

    def extremes(self) -> tuple[Any, ...]:
        return self.choices or (self.at(0), self.at(1))


def read_parameter(game: type[Game], key: str, given: Any) -> Parameter:
    fields = game.options_type.model_fields
    name = plain_name(key) if is_path(key) else pick_name("option", key, [*fields, *HANDICAPS])
    if (ends := read_range(given)) is None:
        return Parameter(name, choices=read_choices(key, given))
    low, high = ends
    kinds = (fields[name].annotation, *get_args(fields[name].annotation)) if name in fields else ()
    whole = name != BLUNDER and not is_path(name) and float not in kinds
    if whole and not (low.is_integer() and high.is_integer()):
        raise InputError(f"this option takes whole numbers (got {quoted(given)})")
    return Parameter(name, low, high, whole)


def read_range(given: Any) -> tuple[float, float] | None:
    """None if it is not written as a range."""
    if not isinstance(given, str) or given.count(":") != 1 or "," in given:
        return None
    try:
        low, high = (as_typed(float(end), end) for end in given.split(":"))
    except ValueError:
        raise InputError(f"a range is two numbers, as LOW:HIGH (got {quoted(given)})") from None
    if not -1e15 < low < high < 1e15:
        raise InputError(f"a range runs from a lower number to a higher (got {quoted(given)})")
    return low, high


def read_choices(key: str, given: Any) -> tuple[Any, ...]:
    try:
        choices = tuple(read_values(key, given))
    except PydanticCustomError:
        choices = ()
    if not 2 <= len(choices) <= MAX_CHOICES:
        raise InputError(f"give LOW:HIGH, or from 2 to {MAX_CHOICES} values (got {quoted(given)})")
    return choices
