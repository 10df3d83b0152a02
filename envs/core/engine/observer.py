"""Observing into one array that is used again and again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

import numpy as np
from mypy_extensions import i64
from numpy.typing import NDArray

from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.core.engine.scaling import scale
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.view import View
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.errors import InputError

if TYPE_CHECKING:
    from xenogym.envs.core.game import Game

FLAT: Final = "flat"
RAW: Final = "raw"
KINDS: Final = [FLAT, RAW]


@final
class ObservationKind:
    """What a game writes for one kind and version of observation, and which of it is kept."""

    def __init__(self, game: Game, name: str, version: i64) -> None:
        self.name = name
        self.version = version
        self._is_raw = name == RAW
        self.written = self.layout = game.layout.at_version(version)
        self._evidence_start = self.written.size
        kept: NDArray[np.intp] = np.arange(self.written.size)
        if self._is_raw:
            self.written = self.written.followed_by(game.evidence)
            self.layout, kept = self.written.without_derived()
        breaks = np.flatnonzero(np.diff(kept) > 1) + 1
        self.runs = [slice(run[0], run[-1] + 1) for run in np.split(kept, breaks)]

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
        np.concatenate([written[:, run] for run in self.runs], axis=1, out=out)
        out /= self.layout.highs


@final
class Observer:
    """Writes observations in place. `game.observer` makes one.

    Example:
        observer = game.observer("raw")
        observation = observer.write(state, state.seat)
    """

    def __init__(self, game: Game, kind: ObservationKind) -> None:
        self.layout: Layout = kind.layout
        self._game = game
        self._kind = kind
        self._writer = kind.new_writer(kind.written.size)
        self._blank = bytearray(kind.written.size)
        self._runs = np.array([[run.start, run.stop] for run in kind.runs], np.int32).tobytes()
        self._highs = kind.layout.highs.astype(np.uint8).tobytes()
        self._last = bytearray(kind.layout.size)
        self._floats = bytearray(kind.layout.highs.nbytes)
        self._values = np.frombuffer(memoryview(self._floats).toreadonly(), np.float32)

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
        scale(self._writer.data, self._runs, self._highs, self._last, self._floats)
        return self._values

    def write_view(self, view: View) -> NDArray[np.float32]:
        """The same for an agent, which is given a view and not the state."""
        return self.write(view._current(), view._seat)

    def _adopt(self, game: Game) -> None:
        """A state that has been unpickled brings its own copy of the game, which will do."""
        if game.name != self._game.name or _shapes(game) != _shapes(self._game):
            raise InputError(f"this observer is for {self._game!r}, and not for {game!r}")
        self._game = game

    def __reduce__(self) -> tuple[Any, ...]:
        return self._game.observer, (self._kind.name, self._kind.version)


def _shapes(game: Game) -> list[tuple[int, ...]]:
    layout = game.layout.at_version(game.observation_version)
    return [piece.shape for piece in layout.pieces + game.evidence.pieces]
