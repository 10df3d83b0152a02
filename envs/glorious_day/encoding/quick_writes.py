"""Writes for the few loops that fill most of a decision's values.

The writer's own methods check the index and the version, and a game cannot inline them. These are
only for pieces of version 0, at an index that is known to be in range.
"""

from mypy_extensions import i64

from xenogym.envs.core.engine.layout import FULL, Piece
from xenogym.envs.core.engine.writer import ObservationWriter


def put_count(writer: ObservationWriter, piece: Piece, value: i64, index: i64) -> None:
    if value > 0:
        writer.data[writer.start + piece.offset + index * piece.stride] = min(value, piece.high)


def as_count(fraction: float) -> i64:
    """What `ObservationWriter.fraction` would write, for a piece that `add_fraction` made."""
    return i64(fraction * float(FULL) + 0.5)
