"""A game in progress: the all-seeing referee, always waiting for one seat's decision."""

from __future__ import annotations

import copy
import math
import operator
from abc import abstractmethod
from bisect import bisect
from typing import TYPE_CHECKING, Any, Final

import numpy as np
from mypy_extensions import i64, mypyc_attr
from numpy.typing import NDArray

from xenogym.envs.core.engine.layout import as_mask
from xenogym.envs.core.engine.pickling import reduce_fields, restore_fields
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.engine.sides import REWARDS
from xenogym.envs.core.engine.view import View
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.result import Death, Result
from xenogym.envs.drawing.scene import Scene, text_scene
from xenogym.envs.errors import IllegalAction, InputError, quoted

if TYPE_CHECKING:
    from xenogym.envs.core.game import Game

MANY_CHOICES: Final = 48  # Beyond this many, halving the list is quicker than walking it.


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class State:
    """The base of every game's state.

    A game overrides the abstract methods, and keeps `to_move` on the seat that decides next,
    or on `NOBODY` once the game is over. Methods that take a seat take its index in `game.seats`.

    Example:
        state = xenogym.load("escape").new_state(seed=1)
        while not state.over:
            state.apply(state.legal_actions()[0])
        print(state.outcomes())
    """

    def __init__(self, game: Game, rng: Rng) -> None:
        self.game = game
        self.rng = rng
        self.to_move: i64 = 0
        self._legal: list[int] | None = None
        self._applied: i64 = 0
        # Agents seed each move from their own seat's count, which gives nothing away.
        self._decisions = [0] * len(game.seats)

    # Playing

    @property
    def seat(self) -> int | None:
        """The seat that decides next, or None once the game is over."""
        return None if self.to_move == NOBODY else self.to_move

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.to_move == NOBODY

    def legal_actions(self) -> list[int]:
        """The ids of the actions allowed now, in ascending order."""
        return self._choices().copy()

    def _choices(self) -> list[int]:
        """The legal actions without a copy, for callers that leave the list alone."""
        if self._legal is None:
            self._legal = [] if self.to_move == NOBODY else self._legal_actions()
        return self._legal

    def shortlist(self) -> list[int]:
        """The legal actions worth weighing: at most `game.max_choices` of them, ascending."""
        return [] if self.to_move == NOBODY else self._shortlist().copy()

    def action_mask(self) -> NDArray[np.int8]:
        """1 for each legal action and 0 for the rest."""
        mask = bytearray(self.game.num_actions)
        for action in self._choices():
            mask[action] = 1
        return as_mask(mask)

    def apply(self, action: Any) -> None:
        """Play a legal action, and every die roll and automatic step up to the next decision.

        Args:
            action: One of `legal_actions()`, as a Python or NumPy integer.

        Raises:
            IllegalAction: If it is not, in which case nothing has changed.
        """
        self._play(self._checked_action(action))

    def _play(self, chosen: int) -> None:
        self._decisions[self.to_move] += 1
        self._applied += 1
        self._legal = None
        self._apply(chosen)

    def play_at_random(self, seed: i64) -> int:
        """Play random legal moves to the end, and return how many of them were real choices."""
        rng = Rng(seed)
        decisions: i64 = 0
        while self.to_move != NOBODY:
            choices = self._choices()
            if len(choices) > 1:
                decisions += 1
            self._play(choices[rng.below(len(choices))])
        return decisions

    def describe(self, action: Any) -> str:
        """Name a legal action in words."""
        return self._describe(self._checked_action(action))

    def action_kinds(self, action: Any) -> list[str]:
        """The kind of a legal action, and of each card or item that it uses, for counting them."""
        return self._action_kinds(self._checked_action(action))

    def prompt(self) -> str:
        """What the deciding seat is being asked."""
        return "The game is over" if self.over else self._prompt()

    def _checked_action(self, action: Any) -> int:
        try:
            number: int = action if isinstance(action, int) else operator.index(action)
        except TypeError:
            raise IllegalAction(f"an action is a whole number, not {quoted(action)}") from None
        choices = self._choices()
        # A miss still walks the whole list, in case a user's game has not sorted it.
        if len(choices) > MANY_CHOICES:
            nearest = choices[bisect(choices, number) - 1]
            if nearest == number:
                return nearest
        for legal in choices:
            if legal == number:
                return legal
        if self.to_move == NOBODY:
            raise IllegalAction(f"action {number} is not legal: the game is over")
        raise IllegalAction(
            f"action {number} is not legal for {self.game.seats[self.to_move]} now; "
            f"the legal ones are {quoted(self._choices())}"
        )

    def _checked_seat(self, seat: i64) -> i64:
        if not 0 <= seat < len(self._decisions):
            raise IndexError(f"there is no seat {seat} among {len(self._decisions)} seats")
        return int(seat)

    def _checked_version(self, version: i64) -> i64:
        return 0 if version == 0 else self.game.checked_version(version)

    # Real time, for a person who plays against a clock

    def seconds_left(self) -> float | None:
        """The time left for the pending decision, pauses included, or None if it is untimed."""
        return None if self.to_move == NOBODY else self._seconds_left()

    def let_time_pass(self, seconds: float) -> None:
        """Charge real time to the pending decision. If it runs out, the rules move the game on.

        Time beyond `seconds_left()` is not charged to the next decision. The same seconds always
        have the same result, so a replay can record them.
        """
        if not 0.0 <= seconds < math.inf:
            raise InputError(f"the seconds that pass are a number from 0 up, not {seconds}")
        if self.seconds_left() is not None:
            self._applied += 1
            self._legal = None
            self._let_time_pass(seconds)

    # What a seat knows

    def view(self, seat: i64) -> View:
        """All that `seat` knows and nothing else, safe to hand to any agent."""
        return View(self, self._checked_seat(seat))

    def observe(self, seat: i64, version: i64 = 0) -> NDArray[np.float32]:
        """What a seat knows, as numbers.

        Args:
            seat: Whose knowledge it is.
            version: From 0 to `game.observation_version`. Each adds pieces to the one before.

        Returns:
            A fresh flat array of values from 0 to 1, laid out as `game.layout.at_version(version)`.
        """
        layout = self.game.layout.at_version(self._checked_version(version))
        writer = ObservationWriter(layout.size, version)
        self._write_observation(self._checked_seat(seat), writer)
        return layout.scale(writer.data)

    def _write_observation(self, seat: i64, writer: ObservationWriter) -> None:
        self._write_context(seat, writer)
        writer.next_row(self.game.context)
        self._write_board(seat, writer)

    def action_features(self, version: i64 = 0) -> NDArray[np.float32]:
        """One row, laid out as `game.features.at_version(version)`, for each legal action."""
        actions = self._choices()
        layout = self.game.features.at_version(self._checked_version(version))
        writer = ObservationWriter(len(actions) * layout.size, version)
        if actions:
            self._write_features(actions, writer)
        return layout.scale_rows(writer.data, len(actions))

    def events(self, seat: i64) -> list[str]:
        """All that has happened as `seat` saw it, a sentence each, oldest first."""
        return self._events(self._checked_seat(seat))

    def board_text(self, seat: i64) -> str:
        """The board as `seat` sees it, as text."""
        return self._board_text(self._checked_seat(seat))

    def text(self, seat: i64) -> str:
        """The board and the log as `seat` sees them."""
        return "\n".join([self.board_text(seat), "", *self.events(seat)])

    def scene(self, seat: i64) -> Scene:
        """The picture that `seat` sees."""
        return self._scene(self._checked_seat(seat))

    def open_scene(self) -> Scene:
        """The picture with every player's secrets shown, for a spectator."""
        return self._scene(max(self.to_move, 0))

    def side(self, seat: i64) -> str:
        """The side that `seat` is on now."""
        return self._side(self._checked_seat(seat))

    def starting_side(self, seat: i64) -> str:
        """The side that `seat` began on, which its agent and its statistics follow."""
        return self._starting_side(self._checked_seat(seat))

    def potential(self, seat: i64) -> float:
        """A rough guess from -1 to 1 at how `seat` stands, from what it knows. 0 at the end."""
        seat = self._checked_seat(seat)
        return 0.0 if self.over else self._potential(seat)

    # Other worlds

    def clone(self) -> State:
        """An independent copy that plays on just as this state would, dice included."""
        twin = self._duplicate()
        twin.to_move = self.to_move
        twin._decisions = self._decisions.copy()
        return twin

    def resample(self, seat: i64, seed: i64) -> State:
        """A playable state that `seat` cannot tell from this one, with all secrets redrawn.

        The literature on search calls this a determinisation.

        Args:
            seat: The seat whose knowledge is kept.
            seed: Fixes the secrets that are drawn, and the dice from then on.

        Returns:
            A new state. This one is unchanged.
        """
        seat = self._checked_seat(seat)
        world = self.clone()
        world.rng.reseed(int(seed))
        world._decisions = [0] * len(self._decisions)
        world._decisions[seat] = self._decisions[seat]
        world._redraw_secrets(seat)
        world._legal = None
        world._applied = 0
        return world

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_fields(self)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        restore_fields(self, fields)

    # The end

    def outcomes(self) -> list[str]:
        """For each seat of a finished game: "win", "draw" or "loss"."""
        self._require_over("outcomes")
        return self._outcomes()

    def returns(self) -> list[float]:
        """Each seat's reward, which is zero until the game is over."""
        return self._returns() if self.over else [0.0] * len(self._decisions)

    def result(self) -> Result:
        """The cause, the length and the figures of a finished game."""
        self._require_over("result")
        return self._result()

    def deaths(self) -> list[Death]:
        """How, when and where each of the people died."""
        self._require_over("deaths")
        return self._deaths()

    def _require_over(self, wanted: str) -> None:
        if not self.over:
            raise RuntimeError(f"the game is not over, so it has no {wanted} yet")

    # What a game must provide

    @abstractmethod
    def _legal_actions(self) -> list[int]:
        """At least one id, ascending, worked out from what the deciding seat knows."""
        raise NotImplementedError

    @abstractmethod
    def _apply(self, action: int) -> None:
        raise NotImplementedError

    @abstractmethod
    def _describe(self, action: int) -> str:
        raise NotImplementedError

    @abstractmethod
    def _starting_side(self, seat: int) -> str:
        raise NotImplementedError

    @abstractmethod
    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        raise NotImplementedError

    @abstractmethod
    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        """Fill a row for each action, calling `sheet.next_row` after each."""
        raise NotImplementedError

    @abstractmethod
    def _events(self, seat: int) -> list[str]:
        """Tell the seat everything that it learns: its observation may hold nothing more."""
        raise NotImplementedError

    @abstractmethod
    def _board_text(self, seat: int) -> str:
        raise NotImplementedError

    @abstractmethod
    def _redraw_secrets(self, seat: int) -> None:
        """Replace all that `seat` does not know, using only what it knows and `self.rng`."""
        raise NotImplementedError

    @abstractmethod
    def _outcomes(self) -> list[str]:
        raise NotImplementedError

    @abstractmethod
    def _result(self) -> Result:
        raise NotImplementedError

    # What a game may provide

    def _prompt(self) -> str:
        return "Choose a move"

    def _side(self, seat: int) -> str:
        return self._starting_side(seat)

    def _returns(self) -> list[float]:
        return [REWARDS[outcome] for outcome in self._outcomes()]

    def _deaths(self) -> list[Death]:
        return []

    def _potential(self, seat: int) -> float:
        """A game that overrides this also sets `Game.has_potential`."""
        return 0.0

    def _seconds_left(self) -> float | None:
        return None

    def _let_time_pass(self, seconds: float) -> None:
        """Called only while the decision is timed. It runs on to the next one if time is up."""

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        """Fill the pieces of `game.board`."""

    def _board_cells(self, actions: list[int]) -> list[int]:
        """In a plane of `game.board_form`: the actor's cell and each action's, or `NOWHERE`."""
        return [NOWHERE] * (len(actions) + 1)

    def _write_evidence(self, seat: int, writer: ObservationWriter) -> None:
        """Fill the pieces of `game.evidence`."""

    def _drop_analysis(self) -> None:
        """Free what was worked out for observing this decision. It may be asked for again."""

    def _shortlist(self) -> list[int]:
        """The legal actions worth scoring: at most `game.max_choices`, ascending."""
        return self._choices()

    def _shortlist_under(self, rules_version: int) -> list[int]:
        """The part of the shortlist that a bot which was trained under older rules can judge.

        If those rules never asked this question, that is one sensible answer.
        """
        return self._shortlist()

    def _action_kinds(self, action: int) -> list[str]:
        """Names from `game.action_kinds()`, such as "fire" and "weapon: pistol"."""
        return []

    def _scene(self, seat: int) -> Scene:
        return text_scene(self.text(seat))

    def _duplicate(self) -> State:
        """Copy the game's own fields and `rng`. Overriding this only gains speed."""
        return copy.deepcopy(self)

    def check_invariants(self) -> None:
        """Raise AssertionError if the rules have left the state inconsistent."""
