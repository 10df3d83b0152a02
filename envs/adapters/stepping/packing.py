"""Many games' observations and legal actions, as bytes with no padding."""

from typing import Final, NamedTuple, final

import numpy as np
from librt.vecs import append, vec
from mypy_extensions import i32, i64
from numpy.typing import NDArray

from xenogym.envs.core.engine import internals
from xenogym.envs.core.engine.layout import as_array
from xenogym.envs.core.engine.observer import ObservationKind
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.view import View
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game

# A game can end before the learner's first choice. It is then offered this one action, and
# the step that takes it pays the real reward: dealing again would bias win rates.
ONLY_ACTION: Final = 0
USUAL_ROWS: Final = 8  # for each game; the buffer grows if they need more


class Packed(NamedTuple):
    values: NDArray[np.uint8]
    """A row for each game: all that its observation is made from, or else its context."""
    rows: NDArray[np.uint8]
    """The features of every shortlisted action. The games may come in any order."""
    slots: NDArray[np.int32]
    """For each row, its game times `max_choices`, plus its place on that game's shortlist."""
    actions: NDArray[np.int32]
    """For each row, its action."""
    legal: NDArray[np.int32]
    """For each legal action, its game times `num_actions`, plus its id."""
    seats: NDArray[np.int32]
    """For each game, the seat that was observed."""


class Sink:
    """Is given each game of a batch that waits for the learner."""

    def add(self, index: i64, state: State, seat: i64) -> None:
        raise NotImplementedError


@final
class Packer(Sink):
    """Takes each game once. With no `kind`, it packs contexts and the shortlists' features."""

    def __init__(self, game: Game, kind: ObservationKind | None, version: i64, count: i64) -> None:
        self._kind = kind
        self._count = count
        self._max_choices: i64 = game.max_choices
        self._num_actions: i64 = game.num_actions
        self._row_size = game.features.at_version(version).size
        if kind is None:
            self._size = game.context.at_version(version).size
            self._values = ObservationWriter(count * self._size, version)
        else:
            self._size = kind.written.size
            self._values = kind.new_writer(count * self._size)
        room = count * USUAL_ROWS * self._row_size if kind is None else 0
        self._rows = ObservationWriter(room, version)
        self._slots = vec[i32]()
        self._actions = vec[i32]()
        self._legal = vec[i32]()
        self._seats = vec[i32]([0] * count)

    def add(self, index: i64, state: State, seat: i64) -> None:
        if self._kind is None:
            self._values.start = index * self._size
            internals.write_context(state, seat, self._values)
            self._add_rows(index, state)
        else:
            self._kind.write(state, seat, self._values, index * self._size)
        legal = self._legal
        for action in internals.choices(state) or [ONLY_ACTION]:
            legal = append(legal, i32(index * self._num_actions + action))
        self._legal = legal
        self._seats[index] = i32(seat)
        internals.drop_analysis(state)

    def _add_rows(self, index: i64, state: State) -> None:
        shortlist = [ONLY_ACTION] if state.over else internals.shortlist(state)
        count: i64 = len(shortlist)
        if count > self._max_choices:
            raise RuntimeError(f"{state.game.name} shortlists {count} actions, over max_choices")
        self._rows.start = len(self._slots) * self._row_size
        self._rows.make_room(count * self._row_size)
        if not state.over:
            internals.write_features(state, shortlist, self._rows)
        slots, actions = self._slots, self._actions
        for place in range(count):
            slots = append(slots, i32(index * self._max_choices + place))
            actions = append(actions, i32(shortlist[place]))
        self._slots, self._actions = slots, actions

    def packed(self) -> Packed:
        return Packed(
            _as_rows(self._values.data, self._count, self._size),
            _as_rows(self._rows.data, len(self._slots), self._row_size),
            as_array(self._slots),
            as_array(self._actions),
            as_array(self._legal),
            as_array(self._seats),
        )


def _as_rows(data: bytearray, count: i64, size: i64) -> NDArray[np.uint8]:
    rows: NDArray[np.uint8] = np.ndarray((count, size), np.uint8, data)
    return rows


def decisions(
    game: Game, views: list[View], version: i64, rules_version: int
) -> tuple[list[list[int]], NDArray[np.float32], NDArray[np.float32]]:
    """The deciding seats' shortlists, and the contexts and rows of those that offer a choice."""
    context, features = game.context.at_version(version), game.features.at_version(version)
    contexts = ObservationWriter(len(views) * context.size, version)
    rows = ObservationWriter(len(views) * USUAL_ROWS * features.size, version)
    shortlists = []
    choices: i64 = 0
    count: i64 = 0
    for view in views:
        shortlist = internals.shortlist_for_bot(view, rules_version)
        shortlists.append(shortlist)
        if len(shortlist) > 1:
            contexts.start, rows.start = choices * context.size, count * features.size
            rows.make_room(len(shortlist) * features.size)
            internals.write_decision(view, shortlist, contexts, rows)
            choices, count = choices + 1, count + len(shortlist)
    return (
        shortlists,
        context.scale_rows(contexts.data, choices),
        features.scale_rows(rows.data, count),
    )
