"""Observations made of named pieces. Games write bytes; NumPy scales them to 0..1."""

import math
from typing import Any, Final, final

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8
from numpy.typing import NDArray

FULL: Final = 255

# Looked up once, since these conversions run at every decision
_from_buffer: Final = np.frombuffer
INT8: Final = np.dtype(np.int8)
UINT8: Final = np.dtype(np.uint8)
FLOAT32: Final = np.dtype(np.float32)


@final
@mypyc_attr(serializable=True)
class Piece:
    """A named run of values, each stored as a whole number from 0 to `top`."""

    def __init__(self, name: str, about: str, shape: tuple[int, ...], top: int, offset: int):
        self.name = name
        self.about = about
        self.shape = shape
        self.top: i64 = top
        self.offset: i64 = offset
        self.size: i64 = math.prod(shape)


@final
@mypyc_attr(serializable=True)
class Layout:
    """Pieces laid end to end."""

    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.size: i64 = 0
        self.tops: NDArray[np.float32] = np.zeros(0, np.float32)

    def add(self, name: str, about: str, top: int = 1, shape: tuple[int, ...] = (1,)) -> Piece:
        """Add flags (`top` 1) or counts. Counts above `top` read as `top`."""
        if not 1 <= top <= FULL:
            raise ValueError(f"piece {name!r}: top must be from 1 to {FULL}, not {top}")
        if any(piece.name == name for piece in self.pieces):
            raise ValueError(f"there is already a piece named {name!r}")
        piece = Piece(name, about, shape, top, self.size)
        self.pieces.append(piece)
        self.size += piece.size
        self.tops = np.concatenate([self.tops, np.full(piece.size, top, np.float32)])
        return piece

    def add_share(self, name: str, about: str, shape: tuple[int, ...] = (1,)) -> Piece:
        """Add numbers from 0 to 1, such as chances."""
        return self.add(name, about, FULL, shape)

    def followed_by(self, other: "Layout") -> "Layout":
        both = Layout()
        for piece in self.pieces + other.pieces:
            both.add(piece.name, piece.about, piece.top, piece.shape)
        return both

    def piece(self, name: str) -> Piece:
        for piece in self.pieces:
            if piece.name == name:
                return piece
        raise KeyError(f"no piece is named {name!r}")

    def read(self, values: NDArray[np.float32], name: str) -> NDArray[np.float32]:
        """Cut one piece out of an observation, or out of each row of a batch."""
        piece = self.piece(name)
        cut = values[..., piece.offset : piece.offset + piece.size]
        return cut.reshape(values.shape[:-1] + piece.shape)

    def scale(self, data: bytearray) -> NDArray[np.float32]:
        """Turn the bytes of one record into a fresh array."""
        values = _from_buffer(data, UINT8).astype(FLOAT32)
        values /= self.tops
        return values

    def scale_rows(self, data: bytearray, rows: int) -> NDArray[np.float32]:
        values = _from_buffer(data, UINT8).reshape(rows, self.size).astype(FLOAT32)
        values /= self.tops
        return values


@final
@mypyc_attr(acyclic=True)
class Sheet:
    """Blank bytes that a game fills in. Pieces are placed from `start` on."""

    def __init__(self, size: i64) -> None:
        self.data = bytearray(size)
        self.start: i64 = 0

    def flag(self, piece: Piece, value: bool = True, index: i64 = 0) -> None:
        if value:
            self.count(piece, piece.top, index)

    def count(self, piece: Piece, value: i64, index: i64 = 0) -> None:
        if not 0 <= index < piece.size:
            raise IndexError(f"piece {piece.name!r} has no index {index}")
        if value > 0:
            self.data[self.start + piece.offset + index] = value if value < piece.top else piece.top

    def add_one(self, piece: Piece, index: i64 = 0) -> None:
        self.count(piece, self.data[self.start + piece.offset + index] + 1, index)

    def share(self, piece: Piece, value: float, index: i64 = 0) -> None:
        self.count(piece, int(value * float(piece.top) + 0.5), index)

    def paste(self, piece: Piece, values: bytes | bytearray, index: i64 = 0) -> None:
        """Write values that were prepared earlier. Python copies a bytearray the quickest."""
        size: i64 = len(values)
        if not 0 <= index <= piece.size - size:
            raise IndexError(f"piece {piece.name!r} has no room for {size} values there")
        place = self.start + piece.offset + index
        self.data[place : place + size] = values

    def next_row(self, layout: Layout) -> None:
        self.start += layout.size


def place_of(member: object, members: list[Any]) -> i64:
    """`members.index` for enums, which compiles to a few pointer comparisons."""
    for place in range(len(members)):
        if members[place] is member:
            return place
    raise ValueError(f"{member} is not among {members}")


def roots_at(chances: vec[float], places: vec[i64]) -> bytearray:
    """Bytes to `paste` for chances that are zero everywhere but at `places`.

    Each is a square root, which keeps small chances apart.
    """
    data = vec[u8]([0] * len(chances))
    for place in places:
        data[place] = _root(chances[place])
    return bytearray(data)


def _root(chance: float) -> u8:
    return FULL if chance >= 1.0 else int(math.sqrt(chance) * FULL + 0.5)


def as_mask(data: bytearray) -> NDArray[np.int8]:
    mask: NDArray[np.int8] = _from_buffer(data, INT8)
    return mask
