"""What the adapters share: their keywords, their checks, and rendering."""

import operator
import warnings
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.adapters.stepping.packing import ONLY_ACTION
from xenogym.envs.core import WIN, Game, IllegalAction, InputError, State, View
from xenogym.envs.core.engine import internals
from xenogym.envs.core.engine.rng import MAX_SEED
from xenogym.envs.core.game import checked_seed
from xenogym.envs.errors import pick_name, plain_name, quoted

if TYPE_CHECKING:
    from xenogym.envs.drawing.pixels import Window

RENDER_MODES = ["ansi", "rgb_array", "human"]
RENDER_FPS = 4
MAX_ENVS = 65_536
MAX_WORKERS = 256
NO_LIMIT = -1  # as `gymnasium.make` and `pettingzoo.make` write it
# What users hope that `reset(options=...)` will change, besides the game's own options
NOT_AT_RESET = ("state", "seed", "scenario", "side", "opponent", "teammate", "seats", "bots")
# What Minari's collector and PettingZoo's tests pass on to every environment
OTHERS_OPTIONS = ("minari_autoseed", "options")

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


def checked_limit(keyword: str, limit: Any) -> int | None:
    """A number of steps after which a game is truncated, or None for no limit."""
    if limit is None or limit == NO_LIMIT:
        return None
    if isinstance(limit, bool) or not isinstance(limit, int | np.integer) or limit < 1:
        raise InputError(f"{keyword} should be a whole number from 1 up, not {quoted(limit)}")
    return int(limit)


def game_seed(seed: Any) -> int:
    """Gymnasium draws seeds of 128 bits and Minari of 64, so a large one is folded into range."""
    is_large = isinstance(seed, int | np.integer) and int(seed) > MAX_SEED
    return checked_seed(int(seed) % (MAX_SEED + 1) if is_large else seed)


def check_reset_options(game: Game, options: Mapping[str, Any] | None) -> None:
    """No option is used. One that is not plainly meant for us may be a wrapper's, so it warns."""
    for key in options or {}:
        if plain_name(str(key)) in (*NOT_AT_RESET, *game.options_type.model_fields):
            raise InputError(
                f"reset does not take the option {quoted(key)}. A game is set up by "
                "reset(seed=...) and the keywords that made its environment. To come back to a "
                "position, keep a copy.deepcopy of the environment."
            )
        if key not in OTHERS_OPTIONS:
            warnings.warn(f"reset ignores the option {quoted(key)}", stacklevel=3)


def final_info(runner: GameRunner) -> dict[str, Any]:
    outcomes = runner.state.outcomes()
    return {
        "cause": runner.state.result().cause,
        "is_success": all(outcomes[seat] == WIN for seat in runner.learners),
    }


class Renderer:
    """Draws a seat's view in one of Gymnasium's render modes.

    A scene changes size with its map and its panel, but the frames of a video must not. So every
    array has the size of one opening scene, which is the same in each environment of that game.
    """

    def __init__(self, mode: str | None) -> None:
        self.mode = None if mode is None else pick_name("render_mode", mode, RENDER_MODES)
        self._window: Window | None = None
        self._size: tuple[int, int] | None = None

    def render(self, view: View) -> Frame:
        if self.mode is None:
            warnings.warn("nothing is drawn unless the env is given a render_mode", stacklevel=3)
            return None
        if self.mode == "ansi":
            return view.text()
        from xenogym.envs.drawing import pixels  # pygame is slow to import

        if self.mode == "rgb_array":
            self._size = self._size or _opening_size(view.game)
            return pixels.to_array(view.scene(), self._size)
        self._window = self._window or pixels.Window(view.game.title or view.game.name, RENDER_FPS)
        self._window.show(view.scene())
        return None

    def close(self) -> None:
        if self._window is not None:
            self._window.close()
            self._window = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Renderer, (self.mode,)


def _opening_size(game: Game) -> tuple[int, int]:
    state = game.new_state(0)
    scenes = [state.scene(seat) for seat in range(len(game.seats))]
    return max(scene.width for scene in scenes), max(scene.height for scene in scenes)
