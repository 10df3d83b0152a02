"""The base that joins the layers of a game behind the common `State` interface."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sides import MARINES, MIRRORED, REWARDS
from xenogym.envs.core.engine.state import State

if TYPE_CHECKING:
    from xenogym.envs.core.game import Game

Position = TypeVar("Position")
Knowledge = TypeVar("Knowledge")
Analysis = TypeVar("Analysis")


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class PositionState(State, Generic[Position, Knowledge, Analysis]):
    """A state that keeps the truth in a position, and shows each seat only its knowledge.

    The position holds every secret, and only the rules and the resampler are handed it. A seat's
    knowledge holds what that seat may know, and its analysis what can be worked out from that.
    Both hold good until the next action, and the deciding seat's are made only once.

    A subclass's constructor takes `(game, position)`, which is all that pickling keeps. Call
    `settle` on a new game, to play on to its first decision.

    `examples/stowaway.py` is a whole game that is built on this class.

    Args:
        game: The game that is being played.
        position: The true state of play, in a class of the game's own.
        rng: The position's dice.

    Example:
        class MyState(PositionState[Position, Knowledge, Analysis]):
            def __init__(self, game, position):
                super().__init__(game, position, position.rng)

            def _new_knowledge(self, seat):
                return Knowledge(self.position.public, self.position.hands[seat])
    """

    def __init__(self, game: Game, position: Position, rng: Rng) -> None:
        super().__init__(game, rng)
        self.position = position
        self._knowledge: Knowledge | None = None
        self._analysis: Analysis | None = None

    def knowledge(self, seat: i64) -> Knowledge:
        """What `seat` may know of the position."""
        if seat != self.to_move:
            return self._new_knowledge(seat)
        if self._knowledge is None:
            self._knowledge = self._new_knowledge(seat)
        return self._knowledge

    def analysis(self, seat: i64) -> Analysis:
        """What can be worked out from the knowledge of `seat`."""
        if seat != self.to_move:
            return self._new_analysis(self.knowledge(seat))
        if self._analysis is None:
            self._analysis = self._new_analysis(self.knowledge(seat))
        return self._analysis

    def forget_decision(self) -> None:
        """Drop all that was worked out from the position, because it has changed."""
        self._legal = None
        self._knowledge = None
        self._analysis = None

    def _drop_analysis(self) -> None:
        self._analysis = None

    def settle(self) -> None:
        """Play on, forced decisions included, until a seat must be asked or the game is over."""
        while True:
            self.forget_decision()
            self.to_move = self._run()
            legal = self._choices()
            if len(legal) != 1 or self._asks_when_forced():
                return
            self._apply_action(legal[0], True)

    def _apply(self, action: int) -> None:
        self._apply_action(action, False)
        self.settle()

    def _redraw_secrets(self, seat: int) -> None:
        self._resample(seat)
        self.forget_decision()

    def _outcomes(self) -> list[str]:
        outcome = self._marines_outcome()
        return [outcome if side == MARINES else MIRRORED[outcome] for side in self._sides()]

    def _returns(self) -> list[float]:
        reward = self._marines_reward()
        # Subtracting keeps the aliens' reward for a draw from being -0.0.
        return [reward if side == MARINES else 0.0 - reward for side in self._sides()]

    def _sides(self) -> list[str]:
        return [self._starting_side(seat) for seat in range(len(self._decisions))]

    def __reduce__(self) -> tuple[Any, ...]:
        counts = {"to_move": self.to_move, "_decisions": self._decisions, "_applied": self._applied}
        return type(self), (self.game, self.position), counts

    # What a game must provide, besides what `State` asks for

    @abstractmethod
    def _new_knowledge(self, seat: i64) -> Knowledge:
        raise NotImplementedError

    @abstractmethod
    def _new_analysis(self, known: Knowledge) -> Analysis:
        raise NotImplementedError

    @abstractmethod
    def _run(self) -> i64:
        """Play every automatic step, and return the seat that decides next, or `NOBODY`."""
        raise NotImplementedError

    @abstractmethod
    def _apply_action(self, action: int, forced: bool) -> None:
        """Carry out the deciding seat's action. If it is `forced`, the seat was never asked."""
        raise NotImplementedError

    @abstractmethod
    def _resample(self, seat: int) -> None:
        """Replace all in the position that `seat` does not know, without reading it."""
        raise NotImplementedError

    # What a game may provide

    def _asks_when_forced(self) -> bool:
        """Whether to ask a seat that has one legal action, as skipping it could betray a secret."""
        return False

    def _marines_outcome(self) -> str:
        """The aliens get the opposite. A game with no two fixed teams overrides `_outcomes`."""
        raise NotImplementedError

    def _marines_reward(self) -> float:
        """The aliens get the opposite. A game with no two fixed teams overrides `_returns`."""
        return REWARDS[self._marines_outcome()]
