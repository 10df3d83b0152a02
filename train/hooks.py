"""The user's own functions that a config names as `module:function`."""

import math
import numbers
from collections.abc import Callable
from typing import Any

from xenogym.agents.user_objects import blaming, import_object
from xenogym.envs.core import InputError
from xenogym.envs.errors import quoted


def load_hook(role: str, path: str) -> Callable[..., Any]:
    with blaming(role, path):
        found: Callable[..., Any] = import_object(path)
        if not callable(found):
            raise TypeError("it is not a function")
    return found


class RewardHook:
    """One number that is not finite would ruin every weight, so each is checked."""

    def __init__(self, role: str, path: str) -> None:
        self._name = f"{role} {quoted(path)}"
        self._function = load_hook(role, path)

    def __call__(self, *arguments: Any) -> float:
        value = self._function(*arguments)
        if not isinstance(value, numbers.Real) or not math.isfinite(value):
            raise InputError(f"{self._name}: it should return a finite number, not {quoted(value)}")
        return float(value)


def reward_hook(role: str, path: str | None) -> RewardHook | None:
    return None if path is None else RewardHook(role, path)
