"""What the adapters share: their keywords, their spaces, and rendering."""

import operator
import warnings
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from xenogym.envs.adapters.stepping import encoding
from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.core import WIN, Game, IllegalAction, InputError, View
from xenogym.envs.errors import pick_name, quoted

if TYPE_CHECKING:
    from xenogym.envs.drawing.pixels import Window

RENDER_MODES = ["ansi", "rgb_array", "human"]
RENDER_FPS = 4
OBSERVATIONS = ["flat", "dict", "actions"]
MAX_ENVS = 65_536

Frame = str | NDArray[np.uint8] | None


def flat_space(game: Game, version: int) -> spaces.Box:
    return spaces.Box(0, 1, (game.layout.at_version(version).size,), np.float32)


def masked_space(game: Game, version: int) -> spaces.Dict:
    mask = spaces.Box(0, 1, (game.num_actions,), np.int8)
    return spaces.Dict({"observation": flat_space(game, version), "action_mask": mask})


def rows_space(game: Game, version: int) -> spaces.Dict:
    slots = game.max_choices
    context, features = game.context.at_version(version), game.features.at_version(version)
    highs = np.tile(features.highs.astype(np.uint8), (slots, 1))
    return spaces.Dict(
        {
            "actions": spaces.Box(encoding.NO_ACTION, game.num_actions - 1, (slots,), np.int32),
            "context": spaces.Box(0, context.highs.astype(np.uint8), dtype=np.uint8),
            "features": spaces.Box(0, highs, dtype=np.uint8),
        }
    )


class Observer:
    """Observes the learner's seat at each table, in the form that `observation=` asks for."""

    def __init__(self, game: Game, form: str, version: int) -> None:
        self._game = game
        self.version = game.checked_version(version)
        self._form = pick_name("observation", form, OBSERVATIONS)
        make_space = {"flat": flat_space, "dict": masked_space, "actions": rows_space}[self._form]
        self.space: spaces.Space[Any] = make_space(game, self.version)

    def observe(self, runners: list[GameRunner]) -> Any:
        if self._form == "actions":
            return encoding.action_rows(self._game, runners, self.version)
        flat = encoding.flat(self._game, runners, self.version)
        if self._form == "flat":
            return flat
        return {"action_mask": encoding.masks(self._game, runners), "observation": flat}

    def observe_one(self, runner: GameRunner) -> Any:
        batch = self.observe([runner])
        return batch[0] if self._form == "flat" else {key: batch[key][0] for key in batch}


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


def checked_count(num_envs: Any) -> int:
    if not isinstance(num_envs, int | np.integer) or not 1 <= num_envs <= MAX_ENVS:
        raise InputError(f"num_envs should be from 1 to {MAX_ENVS:,}, not {quoted(num_envs)}")
    return int(num_envs)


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
