"""What the log records. The sentences are in `display.sentences`."""

from __future__ import annotations

from enum import Enum, auto
from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY, NOWHERE, SPECTATOR
from xenogym.envs.core.parts.events import EVERYONE, Event as BaseEvent


class EventKind(Enum):
    # The sequence of play
    MISSION = auto()
    ROUND = auto()
    STARTS = auto()
    GUN_PLACED = auto()
    GOES_FIRST = auto()
    ACTIVATES = auto()
    DECLINED = auto()
    WON = auto()
    LOST = auto()

    # What characters do
    MOVED = auto()
    EXITED = auto()
    AIMED = auto()
    RESTED = auto()
    FIRED = auto()
    TESTED = auto()
    REROLLED = auto()
    CRATE = auto()
    BLANK = auto()
    LOCATED = auto()
    FOUND = auto()

    # Barricades
    DOOR_BARRICADED = auto()
    DOOR_CLEARED = auto()
    ENTRY_BARRICADED = auto()
    ENTRY_CLEARED = auto()
    BATTERED = auto()
    SHUT_OUT = auto()

    # Endurance cards
    OFFERED = auto()
    EQUIPPED = auto()
    UNEQUIPPED = auto()
    PLAYED = auto()
    USED = auto()
    DREW = auto()
    RECYCLED_CARD = auto()
    RECYCLED = auto()
    EXHAUSTED = auto()
    REVEALED = auto()
    HAZARD = auto()
    DISCARDED = auto()
    RETURNED = auto()
    SAVED = auto()
    REMOVED = auto()

    # Aliens and blips
    TRACKER = auto()
    THREAT = auto()
    TUNNEL = auto()
    BLIP = auto()
    UNKNOWN_BLIP = auto()
    FACEHUGGER = auto()
    PEEKED = auto()
    SPOTTED = auto()
    GREW = auto()
    SPEED = auto()
    ALIEN_MOVED = auto()
    BLIP_MOVED = auto()
    SENTRY = auto()
    THINNED = auto()
    KILLED = auto()
    BLIP_KILLED = auto()

    # What befalls characters
    ATTACKED = auto()
    DEFENDED = auto()
    KNOCKED_DOWN = auto()
    STOOD = auto()
    MARKED = auto()
    DIED = auto()
    SHOT = auto()
    CAPTURED = auto()
    LEFT_BEHIND = auto()
    PROMOTED = auto()
    OUT = auto()

    # The hive's orders
    HELD = auto()
    HUNTED = auto()
    REDIRECTED = auto()


@final
@mypyc_attr(serializable=True, acyclic=True, free_list_len=1)
class Event(BaseEvent):
    """Each kind uses only the facts that its sentence names. `EventLog` stores them."""

    def __init__(
        self,
        kind: EventKind,
        who: i64 = NOBODY,
        square: i64 = NOWHERE,
        origin: i64 = NOWHERE,
        seat: i64 = NOBODY,
        card: i64 = NO_CARD,
        number: i64 = 0,
        roll: i64 = 0,
        audience: i64 = EVERYONE,
    ) -> None:
        super().__init__(audience)
        self.kind = kind
        self.who = who
        self.square = square
        self.origin = origin  # where a move began, or the near side of a door
        self.seat = seat
        self.card = card
        self.number = number
        self.roll = roll

    def is_for(self, seat: i64) -> bool:
        if seat == SPECTATOR:  # A spectator reads the blips' values off the board.
            return self.kind is not EventKind.BLIP
        return super().is_for(seat)

    def for_others(self) -> Event:
        """The only secrets in the log are a new blip's value and a card in somebody's hand."""
        if self.kind is EventKind.BLIP:
            return Event(EventKind.UNKNOWN_BLIP, square=self.square)
        return Event(self.kind, seat=self.seat)
