"""One seat's window on a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, final

import numpy as np
from mypy_extensions import i64, mypyc_attr
from numpy.typing import NDArray

from xenogym.envs.errors import IllegalAction, StaleView

if TYPE_CHECKING:
    from xenogym.envs.core.engine.state import State
    from xenogym.envs.core.game import Game
    from xenogym.envs.drawing.scene import Scene


@final
@mypyc_attr(serializable=True)
class View:
    """What one seat knows at one moment. A seat that is waiting has no legal actions.

    Each method is that of `State`, for this seat. All raise `StaleView` once the game has moved on.
    """

    def __init__(self, state: State, seat: i64) -> None:
        self._state = state
        self._seat = seat
        self._moment = state._applied

    def _current(self) -> State:
        if self._state._applied != self._moment:
            raise StaleView("the game has moved on since this view was made; ask for a new one")
        return self._state

    def _deciding(self) -> bool:
        return self._current().to_move == self._seat

    @property
    def game(self) -> Game:
        return self._state.game

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def side(self) -> str:
        return self._current().side(self._seat)

    @property
    def starting_side(self) -> str:
        """The side that this seat began on, which its agent and its statistics follow."""
        return self._current().starting_side(self._seat)

    @property
    def over(self) -> bool:
        return self._current().over

    def observe(self, version: i64 = 0) -> NDArray[np.float32]:
        return self._current().observe(self._seat, version)

    def legal_actions(self) -> list[int]:
        return self._state.legal_actions() if self._deciding() else []

    def shortlist(self) -> list[int]:
        """The legal actions worth weighing, which are the ones that a trained bot scores."""
        return self._state.shortlist() if self._deciding() else []

    def action_mask(self) -> NDArray[np.int8]:
        if self._deciding():
            return self._state.action_mask()
        return np.zeros(self.game.num_actions, np.int8)

    def action_features(self, version: i64 = 0) -> NDArray[np.float32]:
        if self._deciding():
            return self._state.action_features(version)
        return np.zeros((0, self.game.features.at_version(version).size), np.float32)

    def describe(self, action: Any) -> str:
        if not self._deciding():
            raise IllegalAction(f"{self.game.seats[self._seat]} has no decision to make now")
        return self._state.describe(action)

    def prompt(self) -> str:
        """What this seat is being asked, if anything."""
        return self._state.prompt() if self._deciding() else ""

    def events(self) -> list[str]:
        return self._current().events(self._seat)

    def board_text(self) -> str:
        return self._current().board_text(self._seat)

    def text(self) -> str:
        return self._current().text(self._seat)

    def scene(self) -> Scene:
        return self._current().scene(self._seat)

    def sample(self, seed: i64) -> State:
        """One world that fits all this seat knows, to search or simulate in.

        This is `State.resample` for the view's seat. Each seed gives another world.
        """
        return self._current().resample(self._seat, seed)
