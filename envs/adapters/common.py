"""What the adapters share: their keywords, their checks, and rendering."""

import operator
import warnings
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.adapters.stepping.packing import ONLY_ACTION
from xenogym.envs.core import WIN, IllegalAction, InputError, State, View
from xenogym.envs.core.engine import internals
from xenogym.envs.errors import pick_name, quoted

if TYPE_CHECKING:
    from xenogym.envs.drawing.pixels import Window

RENDER_MODES = ["ansi", "rgb_array", "human"]
RENDER_FPS = 4
MAX_ENVS = 65_536
MAX_WORKERS = 256

Frame = str | NDArray[np.uint8] | None


class IllegalActions:
    """The `on_illegal=` keyword: raise, or play a legal action instead and warn once."""

    def __init__(self, on_illegal: str) -> None:
        self.strict = pick_name("on_illegal", on_illegal, ["replace", "raise"]) == "raise"
        self._warned = False

    def warn(self, action: int) -> None:
        if not self._warned:
            self._warned = True
            warnings.warn(
                f"action {action} was not legal, so a legal one was played instead. Use the "
                'action mask, or pass on_illegal="raise". This env will not warn again.',
                stacklevel=3,
            )


def require_legal(state: State, action: int) -> None:
    if not state.over:
        internals.require_legal(state, action)
    elif action != ONLY_ACTION:
        raise IllegalAction(f"action {action} is not legal: the only one is {ONLY_ACTION}")


def whole_number(action: Any) -> int:
    try:
        return operator.index(action.item() if isinstance(action, np.ndarray) else action)
    except (TypeError, ValueError):
        raise IllegalAction(f"an action is a whole number, not {quoted(action)}") from None


def whole_numbers(actions: Any, count: int) -> list[int]:
    array = np.asarray(actions)
    if array.size != count or array.dtype.kind not in "iu":
        raise IllegalAction(f"expected {count} whole numbers, not {quoted(actions)}")
    numbers: list[int] = array.ravel().tolist()
    return numbers


def checked_count(keyword: str, count: Any, most: int) -> int:
    if not isinstance(count, int | np.integer) or not 1 <= count <= most:
        raise InputError(f"{keyword} should be from 1 to {most:,}, not {quoted(count)}")
    return int(count)


def final_info(runner: GameRunner) -> dict[str, Any]:
    outcomes = runner.state.outcomes()
    return {
        "cause": runner.state.result().cause,
        "is_success": all(outcomes[seat] == WIN for seat in runner.learners),
    }


class Renderer:
    """Draws a seat's view in one of Gymnasium's render modes."""

    def __init__(self, mode: str | None) -> None:
        self.mode = None if mode is None else pick_name("render_mode", mode, RENDER_MODES)
        self._window: Window | None = None

    def render(self, view: View) -> Frame:
        if self.mode is None:
            warnings.warn("nothing is drawn unless the env is given a render_mode", stacklevel=3)
            return None
        if self.mode == "ansi":
            return view.text()
        from xenogym.envs.drawing import pixels  # pygame is slow to import

        if self.mode == "rgb_array":
            return pixels.to_array(view.scene())
        self._window = self._window or pixels.Window(view.game.title or view.game.name, RENDER_FPS)
        self._window.show(view.scene())
        return None

    def close(self) -> None:
        if self._window is not None:
            self._window.close()
            self._window = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Renderer, (self.mode,)
