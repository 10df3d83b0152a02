"""Filling in an observation. Games write bytes, which the layout later scales to 0..1."""

from typing import Any, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.layout import Layout, Piece


@final
@mypyc_attr(acyclic=True)
class ObservationWriter:
    """Blank bytes that a game fills in, for one record or for several rows.

    In each method, `index` counts through the piece's values with its last axis running fastest.

    Example:
        writer.count(ROUND, position.round)
        writer.flag(WOUNDED, marine.is_wounded, index=marine.number)
    """

    def __init__(self, size: i64, version: i64 = 0, derives: bool = True) -> None:
        self.data = bytearray(size)
        self.start: i64 = 0  # where the present row begins
        self.version = version  # The pieces of later versions are skipped.
        self.derives = derives  # If not, the derived pieces are thrown away, so need no work.

    def flag(self, piece: Piece, value: bool = True, index: i64 = 0) -> None:
        """Set a value to its highest if `value` is true."""
        if value:
            self.count(piece, piece.high, index)

    def count(self, piece: Piece, value: i64, index: i64 = 0) -> None:
        """Write a whole number, which is clipped to the piece's range."""
        if not 0 <= index < piece.size:
            _refuse(piece, index)
        if value > 0 and piece.version <= self.version:
            at = self.start + piece.offset + index * piece.stride
            self.data[at] = value if value < piece.high else piece.high

    def add_one(self, piece: Piece, index: i64 = 0) -> None:
        """Raise a count by one."""
        if piece.version <= self.version:
            at = self.start + piece.offset + index * piece.stride
            self.count(piece, self.data[at] + 1, index)

    def fraction(self, piece: Piece, value: float, index: i64 = 0) -> None:
        """Write a number from 0 to 1."""
        self.count(piece, int(value * float(piece.high) + 0.5), index)

    def share(self, piece: Piece, value: float, index: i64 = 0) -> None:
        """Another name for `fraction`."""
        self.fraction(piece, value, index)

    def paste(self, piece: Piece, values: bytes | bytearray, index: i64 = 0) -> None:
        """Write values that were prepared earlier. Python copies a bytearray the quickest."""
        size: i64 = len(values)
        if piece.stride != 1 or not 0 <= index <= piece.size - size:
            raise IndexError(f"piece {piece.name!r} has no room for {size} values in a row there")
        if piece.version <= self.version:
            first = self.start + piece.offset + index
            self.data[first : first + size] = values

    def make_room(self, size: i64) -> None:
        """Grow, if need be, so that this many bytes lie beyond `start`."""
        if self.start + size > len(self.data):
            self.data += bytes(self.start + size)

    def next_row(self, layout: Layout) -> None:
        """Move on past a record that is laid out as `layout`."""
        self.start += layout.at_version(self.version).size


def _refuse(piece: Piece, index: i64) -> None:
    """This is kept out of `count`, which is then small enough for the C compiler to inline."""
    raise IndexError(f"piece {piece.name!r} has no index {index}")


def index_of(member: object, members: list[Any]) -> i64:
    """`members.index` for enums, which compiles to a few pointer comparisons."""
    for index in range(len(members)):
        if members[index] is member:
            return index
    raise ValueError(f"{member} is not among {members}")
