"""What adapters, built-in agents and the conformance suite may do beyond the public methods.

These calls skip the copies and the checks that protect a user's program. They are functions, and
not methods, so that no name in a user's own `State` can hide one of them.
"""

from typing import Any

from mypy_extensions import i64

from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.view import View
from xenogym.envs.core.engine.writer import ObservationWriter


def choices(state: State) -> list[int]:
    """The legal actions, as a list that the caller must not change."""
    return state._choices()


def shortlist(state: State) -> list[int]:
    """The legal actions worth scoring in a game that is not over. The caller must not change it."""
    return state._shortlist()


def shortlist_for_bot(view: View, rules_version: int) -> list[int]:
    """The actions that a bot scores at the view's decision, given the rules that it trained on."""
    state = view._current()
    is_older = rules_version < state.game.rules_version
    return state._shortlist_under(rules_version) if is_older else state._shortlist()


def require_legal(state: State, action: Any) -> None:
    """Raise IllegalAction unless `state.apply` would take this action."""
    state._checked_action(action)


def play(state: State, action: int) -> None:
    """Apply one of `choices(state)`."""
    state._play(action)


def drop_analysis(state: State) -> None:
    """Thousands of waiting games would otherwise keep theirs, for the garbage collector to walk."""
    state._drop_analysis()


def write_context(state: State, seat: i64, writer: ObservationWriter) -> None:
    state._write_context(seat, writer)


def write_board(state: State, seat: i64, writer: ObservationWriter) -> None:
    state._write_board(seat, writer)


def board_cells(state: State, actions: list[int]) -> list[int]:
    return state._board_cells(actions)


def state_of(view: View) -> State:
    """For encoders, which read from it only what the view's seat knows."""
    return view._current()


def potential(view: View) -> float:
    return view._current().potential(view._seat)


def decisions_made(view: View) -> int:
    """By the view's own seat, which tells one of its decisions from the next."""
    return view._current()._decisions[view._seat]


def write_features(state: State, actions: list[int], writer: ObservationWriter) -> None:
    state._write_features(actions, writer)


def write_decision(
    view: View, actions: list[int], contexts: ObservationWriter, rows: ObservationWriter
) -> None:
    """Write all that a network reads for the view's seat, which must be the one to decide."""
    view._state._write_context(view._seat, contexts)
    view._state._write_features(actions, rows)
