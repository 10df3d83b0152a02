"""All that a network reads of many decisions, as bytes with no padding."""

from typing import Final, NamedTuple, final

import numpy as np
from librt.vecs import append, vec
from mypy_extensions import i32, i64
from numpy.typing import NDArray

from xenogym.envs.adapters.stepping.board_reader import BoardReader
from xenogym.envs.adapters.stepping.packing import Sink
from xenogym.envs.core.engine import internals
from xenogym.envs.core.engine.layout import Layout, as_array
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.view import View
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.errors import InputError

KEPT_READERS: Final = 256  # twice the variants that a mix may hold


class PackedDecisions(NamedTuple):
    """Each decision has a row in `context` and `board`, and the next `count` rows of the rest."""

    context: NDArray[np.uint8]
    board: NDArray[np.uint8]
    counts: NDArray[np.int32]
    features: NDArray[np.uint8]
    patch: NDArray[np.uint8]
    actions: NDArray[np.int32]


@final
class Inputs:
    """What one network reads, in any variant of its game. `reads` is as for `BoardReader`."""

    def __init__(self, game: Game, reads: str | None, version: i64) -> None:
        self.reads = reads
        self.version = version
        self._game = game
        self._readers: dict[Game, BoardReader] = {}
        self.context = game.context.at_version(version)
        self.features = game.features.at_version(version)
        reader = self.reader(game)
        self.board = Layout() if reader is None else reader.board
        self.patch = Layout() if reader is None else reader.patch

    def layouts(self) -> dict[str, Layout]:
        """By their names in `PackedDecisions`. Those that hold nothing are left out."""
        layouts = {"context": self.context, "features": self.features}
        more = {"board": self.board, "patch": self.patch}
        return layouts | {name: layout for name, layout in more.items() if layout.size}

    def reader(self, game: Game) -> BoardReader | None:
        if self.reads is None:
            return None
        if game not in self._readers:
            if len(self._readers) == KEPT_READERS:
                self._readers.clear()
            self._readers[game] = BoardReader(game, self.reads, self.version)
        return self._readers[game]

    def __reduce__(self) -> tuple[object, ...]:
        return Inputs, (self._game, self.reads, self.version)


@final
class DecisionPacker:
    """Takes decisions in any number, and keeps them in that order."""

    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self._context = ObservationWriter(0, inputs.version)
        self._board = ObservationWriter(0, inputs.version)
        self._features = ObservationWriter(0, inputs.version)
        self._patch = ObservationWriter(0, inputs.version)
        self._counts = vec[i32]()
        self._actions = vec[i32]()

    def add(self, state: State, actions: list[int]) -> None:
        inputs, count = self._inputs, i64(len(actions))
        decisions, rows = len(self._counts), len(self._actions)
        _place(self._context, inputs.context, decisions, 1)
        internals.write_context(state, state.to_move, self._context)
        _place(self._features, inputs.features, rows, count)
        internals.write_features(state, actions, self._features)
        if (reader := inputs.reader(state.game)) is not None:
            if reader.board.size != inputs.board.size or reader.patch.size != inputs.patch.size:
                raise InputError(f"this network reads a board of another size than {state.game!r}")
            _place(self._board, inputs.board, decisions, 1)
            _place(self._patch, inputs.patch, rows, count)
            reader.write(state, actions, self._board, self._patch)
        self._counts = append(self._counts, i32(count))
        ids = self._actions
        for action in actions:
            ids = append(ids, i32(action))
        self._actions = ids

    def add_view(self, view: View, actions: list[int]) -> None:
        """The view's seat must be the one to decide."""
        self.add(internals.state_of(view), actions)

    def packed(self) -> PackedDecisions:
        inputs, decisions, rows = self._inputs, len(self._counts), len(self._actions)
        return PackedDecisions(
            _as_rows(self._context, inputs.context, decisions),
            _as_rows(self._board, inputs.board, decisions),
            as_array(self._counts),
            _as_rows(self._features, inputs.features, rows),
            _as_rows(self._patch, inputs.patch, rows),
            as_array(self._actions),
        )


def _place(writer: ObservationWriter, layout: Layout, first: i64, count: i64) -> None:
    writer.start = first * layout.size
    writer.make_room(count * layout.size)


def _as_rows(writer: ObservationWriter, layout: Layout, count: i64) -> NDArray[np.uint8]:
    rows: NDArray[np.uint8] = np.ndarray((count, layout.size), np.uint8, writer.data)
    return rows


@final
class SideDecisions:
    """One side's decisions in one step of a batch of games."""

    def __init__(self, inputs: Inputs) -> None:
        self.packer = DecisionPacker(inputs)
        self.games: list[int] = []
        self.seats: list[int] = []
        self.potentials: list[float] = []


@final
class DecisionsBySide(Sink):
    """Sorts a batch's decisions by the side whose network is to make them."""

    def __init__(self, inputs: dict[str, Inputs], potentials: bool, keep_analysis: bool) -> None:
        self.sides = {side: SideDecisions(read) for side, read in inputs.items()}
        self._potentials = potentials
        self._keep_analysis = keep_analysis

    def add(self, index: i64, state: State, seat: i64) -> None:
        if state.over:  # It ended before the learner's first choice.
            return
        side = self.sides[state.starting_side(seat)]
        side.packer.add(state, internals.shortlist(state))
        side.games.append(index)
        side.seats.append(seat)
        side.potentials.append(state.potential(seat) if self._potentials else 0.0)
        if not self._keep_analysis:
            internals.drop_analysis(state)
