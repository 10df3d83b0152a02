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

    Example:
        import xenogym

        state = xenogym.load("escape").new_state(seed=1)
        view = state.view(state.seat)
        for action in view.legal_actions():
            print(action, view.describe(action))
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
        """The game that is being played, which holds no secrets."""
        return self._state.game

    @property
    def seat(self) -> int:
        """The index of this seat in `game.seats`."""
        return self._seat

    @property
    def side(self) -> str:
        """The side that this seat is on now."""
        return self._current().side(self._seat)

    @property
    def starting_side(self) -> str:
        """The side that this seat began on, which its agent and its statistics follow."""
        return self._current().starting_side(self._seat)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._current().over

    def observe(self, version: i64 = 0) -> NDArray[np.float32]:
        """A fresh flat array from 0 to 1, laid out as `game.layout.at_version(version)`."""
        return self._current().observe(self._seat, version)

    def legal_actions(self) -> list[int]:
        """The ids that this seat may play, ascending. There are none while it waits."""
        return self._state.legal_actions() if self._deciding() else []

    def shortlist(self) -> list[int]:
        """The legal actions worth weighing, which are the ones that a trained bot scores."""
        return self._state.shortlist() if self._deciding() else []

    def action_mask(self) -> NDArray[np.int8]:
        """1 for each legal action and 0 for the rest."""
        if self._deciding():
            return self._state.action_mask()
        return np.zeros(self.game.num_actions, np.int8)

    def action_features(self, version: i64 = 0) -> NDArray[np.float32]:
        """One row, laid out as `game.features.at_version(version)`, for each legal action."""
        if self._deciding():
            return self._state.action_features(version)
        return np.zeros((0, self.game.features.at_version(version).size), np.float32)

    def describe(self, action: Any) -> str:
        """Name a legal action in words."""
        if not self._deciding():
            raise IllegalAction(f"{self.game.seats[self._seat]} has no decision to make now")
        return self._state.describe(action)

    def prompt(self) -> str:
        """What this seat is being asked, if anything."""
        return self._state.prompt() if self._deciding() else ""

    def events(self) -> list[str]:
        """All that has happened as this seat saw it, a sentence each, oldest first."""
        return self._current().events(self._seat)

    def board_text(self) -> str:
        """The board as this seat sees it, as text."""
        return self._current().board_text(self._seat)

    def text(self) -> str:
        """The board and the log as this seat sees them."""
        return self._current().text(self._seat)

    def scene(self) -> Scene:
        """The picture that this seat sees."""
        return self._current().scene(self._seat)

    def sample(self, seed: i64) -> State:
        """One world that fits all this seat knows, to search or simulate in.

        This is `State.resample` for the view's seat. Each seed gives another world.
        """
        return self._current().resample(self._seat, seed)
