"""The layout of an observation: named pieces laid end to end, stored as bytes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, Final, cast, final

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr
from numpy.typing import NDArray

FULL: Final = 255

# These are looked up once, since the conversions run at every decision.
_from_buffer: Final = np.frombuffer
_array_over: Final = np.ndarray
INT8: Final = np.dtype(np.int8)
UINT8: Final = np.dtype(np.uint8)
FLOAT32: Final = np.dtype(np.float32)


@final
@mypyc_attr(serializable=True)
class Piece:
    """A named run of values, each stored as a whole number from 0 to `high`.

    `Layout.add` makes pieces. A column or a plane of a piece is itself a piece to write to.

    Example:
        from xenogym import Layout

        squad = Layout().add("squad", "Each marine.", 6, shape=(4,), columns=("ammo", "wounds"))
        assert squad.shape == (4, 2) and squad.column("wounds").size == 4
    """

    def __init__(self, name: str, about: str, shape: tuple[int, ...], top: int, offset: int):
        self.name = name
        self.about = about
        self.shape = shape
        self.high: i64 = top
        self.offset: i64 = offset
        self.size: i64 = math.prod(shape)
        self.stride: i64 = 1  # from one value to the next, which is a whole row for a column
        self.version: i64 = 0  # the first version of the observation that holds it
        self.columns: tuple[str, ...] = ()
        self.planes: tuple[str, ...] = ()
        # Whether `raw` leaves it out, or else the columns and planes of it that `raw` leaves out
        self.derived: bool | tuple[str, ...] = False

    @property
    def top(self) -> int:
        """Another name for `high`."""
        return self.high

    def column(self, name: str) -> Piece:
        """One named entry of the last axis. The index that is written to it is the row."""
        offset = self.offset + self._index(name, self.columns)
        column = Piece(f"{self.name}.{name}", self.about, self.shape[:-1], self.high, offset)
        column.stride, column.version = len(self.columns), self.version
        return column

    def plane(self, name: str) -> Piece:
        """One named entry of the first axis, such as one layer of a map."""
        offset = self.offset + self._index(name, self.planes) * (self.size // len(self.planes))
        plane = Piece(f"{self.name}.{name}", self.about, self.shape[1:], self.high, offset)
        plane.version = self.version
        return plane

    def _index(self, name: str, names: tuple[str, ...]) -> i64:
        if name not in names:
            raise KeyError(f"piece {self.name!r} has no {name!r} among {list(names)}")
        return names.index(name)


@final
@mypyc_attr(serializable=True)
class Layout:
    """Pieces laid end to end.

    Example:
        CONTEXT = Layout()
        ROUND = CONTEXT.add("round", "The number of this round.", high=40)
        CARDS = CONTEXT.add("cards", "How many cards lie there.", 60, columns=("deck", "hand"))
        IN_HAND = CARDS.column("hand")
    """

    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.size: i64 = 0
        self.highs: NDArray[np.float32] = np.zeros(0, np.float32)
        self.version: i64 = 0
        self._next: Layout | None = None

    @property
    def tops(self) -> NDArray[np.float32]:
        """Another name for `highs`."""
        return self.highs

    def add(
        self,
        name: str,
        about: str,
        high: int = 1,
        shape: tuple[int, ...] = (1,),
        *,
        columns: Sequence[str] = (),
        planes: Sequence[str] = (),
        rows: int | None = None,
        derived: bool | Sequence[str] = False,
        top: int | None = None,
    ) -> Piece:
        """Add flags or counts.

        Args:
            name: What `read` and trained bots find the piece by.
            about: What the values mean, for the docs.
            high: The count that reads as 1, as does any above it. Flags have 1.
            shape: The axes that have no names. Beside named axes, `(1,)` stands for none.
            columns: Names for an axis that comes after `shape`.
            planes: Names for an axis that comes before `shape`.
            rows: In place of `shape`, the length of one axis, which is kept even if it is 1.
            derived: True for a belief, a path or odds, which the `raw` observation leaves out.
                It can also name the columns or planes that are.
            top: Another name for `high`.

        Returns:
            The piece, to pass to an `ObservationWriter`.
        """
        high = high if top is None else top
        if not 1 <= high <= FULL:
            raise ValueError(f"piece {name!r}: high must be from 1 to {FULL}, not {high}")
        for names in (columns, planes):
            if len(set(names)) < len(names):
                raise ValueError(f"piece {name!r}: a name is given twice in {list(names)}")
        unnamed = () if shape == (1,) and (columns or planes) else shape
        unnamed = unnamed if rows is None else (rows,)
        piece = Piece(name, about, (*_axis(planes), *unnamed, *_axis(columns)), high, self.size)
        piece.columns, piece.planes, piece.version = tuple(columns), tuple(planes), self.version
        piece.derived = derived if isinstance(derived, bool) else tuple(derived)
        if stray := set(_derived_parts(piece)) - {*columns, *planes}:
            raise ValueError(f"piece {name!r} has no column or plane {stray.pop()!r} to derive")
        return self._append(piece)

    def add_fraction(
        self,
        name: str,
        about: str,
        shape: tuple[int, ...] = (1,),
        *,
        columns: Sequence[str] = (),
        planes: Sequence[str] = (),
        derived: bool | Sequence[str] = False,
    ) -> Piece:
        """Add numbers from 0 to 1, such as chances. The arguments are those of `add`."""
        return self.add(name, about, FULL, shape, columns=columns, planes=planes, derived=derived)

    def add_share(self, name: str, about: str, shape: tuple[int, ...] = (1,)) -> Piece:
        """Another name for `add_fraction`."""
        return self.add_fraction(name, about, shape)

    def next_version(self) -> Layout:
        """Close this layout, and return a copy to which the next version's pieces are added.

        A game then writes every piece, and a writer for an earlier version skips the new ones.

        Example:
            CONTEXT_V1 = CONTEXT.next_version()
            SMOKE = CONTEXT_V1.add("smoke", "The room is full of smoke.")
        """
        if self._next is not None:
            raise ValueError("this layout already has a next version")
        self._next = _joined(self.pieces, self.version + 1)
        return self._next

    def at_version(self, version: i64) -> Layout:
        """This layout with all that has been added to it up to a version."""
        if version <= self.version or self._next is None:
            return self
        return self._next.at_version(version)

    def _append(self, piece: Piece) -> Piece:
        if self._next is not None:
            raise ValueError(f"piece {piece.name!r}: add it to the layout's next version")
        if any(other.name == piece.name for other in self.pieces):
            raise ValueError(f"there is already a piece named {piece.name!r}")
        self.pieces.append(piece)
        self.size += piece.size
        self.highs = np.concatenate([self.highs, np.full(piece.size, piece.high, np.float32)])
        return piece

    def followed_by(self, other: Layout) -> Layout:
        """A new layout with the pieces of both, and with their later versions."""
        both = _joined(self.pieces + other.pieces, max(self.version, other.version))
        if self._next is not None or other._next is not None:
            later = both.version + 1
            both._next = self.at_version(later).followed_by(other.at_version(later))
        return both

    def without_derived(self) -> tuple[Layout, NDArray[np.intp]]:
        """A layout of the plain facts alone, and where in this one each of its values is."""
        facts = [_facts_of(piece) for piece in self.pieces if piece.derived is not True]
        kept = np.concatenate([places.ravel() for _, places in facts] or [np.arange(0)])
        return _joined([piece for piece, _ in facts], self.version), kept

    def piece(self, name: str) -> Piece:
        """The piece that has this name."""
        for piece in self.pieces:
            if piece.name == name:
                return piece
        raise KeyError(f"no piece is named {name!r}")

    def named(self, names: str) -> list[Piece]:
        """The pieces whose names are in this text, with spaces between them."""
        return [self.piece(name) for name in names.split()]

    def read(self, values: NDArray[np.float32], name: str) -> NDArray[np.float32]:
        """Cut one piece out of an observation, or out of each row of a batch.

        Args:
            values: An array whose last axis is laid out as this layout.
            name: A piece, or one of its columns or planes, as in "cards.hand".

        Returns:
            A view of those values, with the piece's shape in place of the last axis.
        """
        piece = self._piece_or_part(name)
        cut = values[..., piece.offset :: piece.stride][..., : piece.size]
        return cut.reshape(values.shape[:-1] + piece.shape)

    def _piece_or_part(self, name: str) -> Piece:
        whole, _, part = name.rpartition(".")
        if not whole or any(piece.name == name for piece in self.pieces):
            return self.piece(name)
        piece = self.piece(whole)
        return piece.plane(part) if part in piece.planes else piece.column(part)

    def scale(self, data: bytearray) -> NDArray[np.float32]:
        """Turn the bytes of one record into a fresh array of values from 0 to 1."""
        values = _from_buffer(data, UINT8).astype(FLOAT32)
        values /= self.highs
        return values

    def scale_rows(self, data: bytearray, rows: int) -> NDArray[np.float32]:
        """The same for the first `rows` records."""
        values: NDArray[np.float32] = _array_over((rows, self.size), UINT8, data).astype(FLOAT32)
        values /= self.highs
        return values


def _joined(pieces: list[Piece], version: i64) -> Layout:
    layout = Layout()
    layout.version = version
    for piece in pieces:
        moved = Piece(piece.name, piece.about, piece.shape, piece.high, layout.size)
        moved.columns, moved.planes, moved.version = piece.columns, piece.planes, piece.version
        moved.derived = piece.derived
        layout._append(moved)
    return layout


def _derived_parts(piece: Piece) -> tuple[str, ...]:
    return () if isinstance(piece.derived, bool) else piece.derived


def _facts_of(piece: Piece) -> tuple[Piece, NDArray[np.intp]]:
    """The piece without its derived columns and planes, and where the rest of its values are."""
    derived = _derived_parts(piece)
    planes = tuple(name for name in piece.planes if name not in derived)
    columns = tuple(name for name in piece.columns if name not in derived)
    places = (piece.offset + np.arange(piece.size)).reshape(piece.shape)
    if piece.planes:
        places = places[[piece.planes.index(name) for name in planes]]
    if piece.columns:
        places = places[..., [piece.columns.index(name) for name in columns]]
    facts = Piece(piece.name, piece.about, places.shape, piece.high, 0)
    facts.columns, facts.planes, facts.version = columns, planes, piece.version
    return facts, places


def _axis(names: Sequence[str]) -> list[int]:
    return [len(names)] if names else []


def as_array(numbers: vec[i32]) -> NDArray[np.int32]:
    """A read-only view of them."""
    array: NDArray[np.int32] = _from_buffer(cast(Any, numbers), np.int32)
    return array


def as_mask(data: bytearray) -> NDArray[np.int8]:
    mask: NDArray[np.int8] = _from_buffer(data, INT8)
    return mask
