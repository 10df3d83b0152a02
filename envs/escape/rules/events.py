"""The public record. What only one player saw of an event is kept in that `Player`."""

from enum import Enum, auto
from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.model.components import Character, Item
from xenogym.envs.escape.model.zone import NOWHERE


class Kind(Enum):
    ROUND = auto()  # count: its number
    PLACED = auto()
    MOVED = auto()
    DREW = auto()
    NO_DRAW = auto()
    SILENCE = auto()
    NOISE = auto()  # sector
    ATTACKED = auto()  # sector; count: a bit for each seat that was there
    DEFENDED = auto()  # sector
    KILLED = auto()  # sector; shown: the character
    FED = auto()
    INFECTED = auto()  # sector
    RESPAWNED = auto()
    ITEM_DRAWN = auto()
    USED = auto()  # shown: the item, now discarded
    USED_FACE_DOWN = auto()
    DISCARDED = auto()  # count: the items held before
    DROPPED = auto()  # count: the items lost on leaving play
    ITEMS_SHUFFLED = auto()
    TELEPORTED = auto()
    SPOTLIGHT = auto()  # sector; count: a bit for each seat that was lit
    LIT = auto()  # sector
    ESCAPED = auto()  # sector
    POD_FAILED = auto()  # sector; count: 1 if a second card would have been green
    IDENTIFIED = auto()  # shown: the character


@final
@mypyc_attr(serializable=True, acyclic=True)
class Event:
    def __init__(
        self,
        kind: Kind,
        seat: i64,
        sector: i64 = NOWHERE,
        count: i64 = 0,
        shown: Item | Character | None = None,
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.sector = sector
        self.count = count
        self.shown = shown

    def includes(self, seat: i64) -> bool:
        """Whether an attack or a Spotlight found this seat."""
        return self.count >> seat & 1 == 1
