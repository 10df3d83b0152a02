"""The features of the square where an action leaves a character.

Nearly every row has them. They go straight into the writer's bytes, since a call into the core for
each would take three times as long.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.glorious_day.analysis.marine_analysis import MarineAnalysis, Spot
from xenogym.envs.glorious_day.encoding import layouts
from xenogym.envs.glorious_day.model.components import MOST_SPEED


@final
@mypyc_attr(acyclic=True)
class Column:
    """A piece of one value, in every version."""

    def __init__(self, piece: Piece) -> None:
        self._offset: int = piece.offset
        self._high: int = piece.high

    def count(self, data: bytearray, row: int, value: int) -> None:
        if value > 0:
            data[row + self._offset] = min(value, self._high)


GAIN: Final = Column(layouts.GAIN)
TO_GOAL: Final = Column(layouts.TO_GOAL)
PACE: Final = Column(layouts.PACE)
NO_HURRY: Final = Column(layouts.NO_HURRY)
MAY_LEAVE: Final = Column(layouts.MAY_LEAVE)
LEAVES: Final = Column(layouts.LEAVES)
LEAD: Final = Column(layouts.LEAD)
APART: Final = Column(layouts.APART)
TO_WARD: Final = Column(layouts.TO_WARD)
PRESSURE: Final = Column(layouts.PRESSURE)
FRONT: Final = Column(layouts.FRONT)
SUPPORT: Final = Column(layouts.SUPPORT)
SENTRIES: Final = Column(layouts.SENTRIES)


def _in_bytes(fraction: float) -> int:
    """What `ObservationWriter.fraction` would write."""
    return int(fraction * 255.0 + 0.5)


def write_spot(marine: MarineAnalysis, spot: Spot, writer: ObservationWriter) -> None:
    data, row = writer.data, int(writer.start)
    GAIN.count(data, row, MOST_SPEED + spot.gain)
    TO_GOAL.count(data, row, spot.to_goal)
    PACE.count(data, row, _in_bytes(marine.pace / 2.0))
    APART.count(data, row, _in_bytes(spot.apart / 12.0))
    if marine.objective.holds:
        NO_HURRY.count(data, row, 1)
    if marine.objective.may_leave:
        MAY_LEAVE.count(data, row, 1)
    if spot.leaves:
        LEAVES.count(data, row, 1)
    if spot.lead:
        LEAD.count(data, row, spot.lead)
    if spot.to_ward:
        TO_WARD.count(data, row, spot.to_ward)
    if spot.pressure > 0.0:
        PRESSURE.count(data, row, _in_bytes(spot.pressure / 12.0))
        FRONT.count(data, row, _in_bytes(spot.front / 8.0))
    if spot.support > 0.0:
        SUPPORT.count(data, row, _in_bytes(spot.support / 6.0))
    if spot.sentries:
        SENTRIES.count(data, row, spot.sentries)
