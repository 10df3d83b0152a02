"""Quicker ways to fill in an observation than a call into the core for each value.

`data` is a writer's bytes, and `at` is its `start` plus an index into the piece. Neither that
index nor the piece's version is checked.
"""

from mypy_extensions import i64

from xenogym.envs.core.engine.layout import FULL, Piece


def put(data: bytearray, at: i64, piece: Piece, value: i64) -> None:
    """Write a whole number, which is clipped to the piece's range."""
    data[at + piece.offset] = max(0, min(value, piece.high))


def add(data: bytearray, at: i64, piece: Piece, more: i64 = 1) -> None:
    """Raise a count, up to the piece's highest."""
    at += piece.offset
    data[at] = min(i64(data[at]) + more, piece.high)


def span(first: Piece, last: Piece) -> Piece:
    """These two pieces and all between them, to write once and paste into many observations."""
    size = last.offset + last.size - first.offset
    return Piece(f"{first.name} to {last.name}", "", (size,), FULL, first.offset)
