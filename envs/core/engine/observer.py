"""Observing into one array that is used again and again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

import numpy as np
from librt.strings import read_i64_le
from librt.vecs import vec
from mypy_extensions import i32, i64
from numpy.typing import NDArray

from xenogym.envs.core.engine.layout import FULL, Layout, as_array, as_vec
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.view import View
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.errors import InputError

if TYPE_CHECKING:
    from xenogym.envs.core.game import Game

FLAT: Final = "flat"
RAW: Final = "raw"
KINDS: Final = [FLAT, RAW]

WORD: Final = 8  # This many bytes are compared at once.


def _scaled_bits() -> vec[i32]:
    """For each `high` and each byte, the bits of their quotient as a float32."""
    counts = np.arange(FULL + 1, dtype=np.float32)
    return as_vec((counts / np.maximum(counts, 1)[:, None]).view(np.int32).ravel())


@final
class ObservationKind:
    """What a game writes for one kind and version of observation, and which of it is kept."""

    def __init__(self, game: Game, name: str, version: i64) -> None:
        self.name = name
        self.version = version
        self._is_raw = name == RAW
        self.written = self.layout = game.layout.at_version(version)
        self._evidence_start = self.written.size
        self.kept: NDArray[np.intp] = np.arange(self.written.size)
        if self._is_raw:
            self.written = self.written.followed_by(game.evidence)
            self.layout, self.kept = self.written.without_derived()
        breaks = np.flatnonzero(np.diff(self.kept) > 1) + 1
        self._runs = [slice(run[0], run[-1] + 1) for run in np.split(self.kept, breaks)]

    def new_writer(self, size: i64) -> ObservationWriter:
        return ObservationWriter(size, self.version, not self._is_raw)

    def write(self, state: State, seat: i64, writer: ObservationWriter, start: i64) -> None:
        writer.start = start
        state._write_observation(seat, writer)
        if self._is_raw:
            writer.start = start + self._evidence_start
            state._write_evidence(seat, writer)

    def scale_rows(self, written: NDArray[np.uint8], out: NDArray[np.float32]) -> None:
        """Turn a row of bytes for each game into a row of `out`."""
        np.concatenate([written[:, run] for run in self._runs], axis=1, out=out)
        out /= self.layout.highs


@final
class Observer:
    """Writes observations in place. `game.observer` makes one.

    Most of an observation is terrain, or is as it was at the last call, so only the values whose
    bytes have changed are scaled again.

    Example:
        observer = game.observer("raw")
        observation = observer.write(state, state.seat)
    """

    def __init__(self, game: Game, kind: ObservationKind) -> None:
        self.layout: Layout = kind.layout
        self._game = game
        self._kind = kind
        size = -(-kind.written.size // WORD) * WORD
        self._writer = kind.new_writer(size)
        self._blank = bytearray(size)
        self._last = bytes(size)
        # The bytes that are not kept all go to one spare place at the end.
        places, highs = np.full(size, kind.layout.size, np.int32), np.ones(size, np.int32)
        places[kind.kept], highs[kind.kept] = np.arange(kind.layout.size), kind.layout.highs
        self._places = as_vec(places)
        self._table_rows = as_vec(highs * (FULL + 1))
        self._words = as_vec(np.unique(kind.kept // WORD * WORD))
        self._scaled = _scaled_bits()
        # Compiled code has no float32, so it writes their bits, which NumPy then reads in place.
        self._bits = as_vec(np.zeros(kind.layout.size + 1, np.int32))
        self._values: NDArray[np.float32] = as_array(self._bits).view(np.float32)[:-1]

    def write(self, state: State, seat: i64) -> NDArray[np.float32]:
        """What a seat knows, as values from 0 to 1 that are laid out as `layout`.

        Args:
            state: A state of the game that made this observer.
            seat: Whose knowledge it is.

        Returns:
            The same read-only array at every call. Copy it to keep it, or to change it.
        """
        if state.game is not self._game:
            self._adopt(state.game)
        self._writer.data[:] = self._blank
        self._kind.write(state, state._checked_seat(seat), self._writer, 0)
        self._scale_changes(bytes(self._writer.data))
        return self._values

    def write_view(self, view: View) -> NDArray[np.float32]:
        """The same for an agent, which is given a view and not the state."""
        return self.write(view._current(), view._seat)

    def _adopt(self, game: Game) -> None:
        """A state that has been unpickled brings its own copy of the game, which will do."""
        if game.name != self._game.name or _shapes(game) != _shapes(self._game):
            raise InputError(f"this observer is for {self._game!r}, and not for {game!r}")
        self._game = game

    def _scale_changes(self, now: bytes) -> None:
        last, bits, scaled = self._last, self._bits, self._scaled
        places, table_rows = self._places, self._table_rows
        for word in self._words:
            first = i64(word)
            if read_i64_le(now, first) != read_i64_le(last, first):
                for at in range(first, first + WORD):
                    bits[i64(places[at])] = scaled[i64(table_rows[at]) + now[at]]
        self._last = now

    def __reduce__(self) -> tuple[Any, ...]:
        return self._game.observer, (self._kind.name, self._kind.version)


def _shapes(game: Game) -> list[tuple[int, ...]]:
    layout = game.layout.at_version(game.observation_version)
    return [piece.shape for piece in layout.pieces + game.evidence.pieces]
