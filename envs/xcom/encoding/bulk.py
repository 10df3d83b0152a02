"""Writing a whole tally, group or set of bits into an observation at once.

The bytes are those that `ObservationWriter.count` would write one by one, but the piece is looked
up only once. An `i32` indexes a bytearray without the test for overflow that an `i64` needs.
"""

from mypy_extensions import i32, i64

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.xcom.model import bits, groups, tallies
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.groups import Group
from xenogym.envs.xcom.model.tallies import Tally


def tally(piece: Piece, counts: Tally, writer: ObservationWriter) -> None:
    """Fill a piece with the first counts of a tally."""
    if counts:
        _unpack(piece, 0, piece.size, counts, tallies.WIDTH, writer)


def group(piece: Piece, counts: Group, writer: ObservationWriter) -> None:
    """Fill a piece with the first counts of a group."""
    if counts:
        _unpack(piece, 0, piece.size, counts, groups.WIDTH, writer)


def part(piece: Piece, first: i64, size: i64, counts: Group, writer: ObservationWriter) -> None:
    """The same for `size` of the piece's values, from the index `first` on."""
    _unpack(piece, first, size, counts, groups.WIDTH, writer)


def _unpack(
    piece: Piece, first: i64, size: i64, counts: i64, width: i64, writer: ObservationWriter
) -> None:
    assert 0 <= first <= piece.size - size
    if piece.version <= writer.version:
        data, high, stride, mask = writer.data, piece.high, piece.stride, bits.below(width)
        at = writer.start + piece.offset + first * stride
        end = at + size * stride
        while at < end:
            data[i32(at)] = i32(min(counts & mask, high))
            at, counts = at + stride, counts >> width


def each(piece: Piece, indices: Bits, value: i64, writer: ObservationWriter) -> None:
    """Write the same count, which is not below zero, at each of the indices."""
    if indices and piece.version <= writer.version:
        data, size, stride = writer.data, piece.size, piece.stride
        start, byte = writer.start + piece.offset, i32(min(value, piece.high))
        while indices:
            index = bits.first(indices)
            assert index < size
            data[i32(start + index * stride)] = byte
            indices &= indices - 1


def add(piece: Piece, index: i64, number: i64, writer: ObservationWriter) -> None:
    """The same as `number` calls of `ObservationWriter.add_one`."""
    assert 0 <= index < piece.size
    if piece.version <= writer.version:
        data, at = writer.data, i32(writer.start + piece.offset + index * piece.stride)
        data[at] = i32(min(number + data[at], piece.high))
