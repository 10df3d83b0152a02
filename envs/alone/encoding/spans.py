"""Runs of pieces that are written once, kept, and pasted into many observations."""

from xenogym.envs.core.engine.layout import FULL, Piece
from xenogym.envs.core.engine.writer import ObservationWriter


def span(first: Piece, last: Piece) -> Piece:
    """These two pieces and all between them, to paste at once."""
    size = last.offset + last.size - first.offset
    return Piece(f"{first.name} to {last.name}", "", (size,), FULL, first.offset)


def writer_for(run: Piece) -> ObservationWriter:
    """A writer with room for just the pieces of a span, whose `data` can then be pasted there."""
    writer = ObservationWriter(run.size)
    writer.start = -run.offset
    return writer
