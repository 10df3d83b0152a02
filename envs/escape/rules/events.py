"""The entries of the log.

Everyone is told of every event, so none has an audience, and the beliefs may read them all. What
only one player saw of an event is kept in that `Player`.
"""

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.escape.model.components import MAX_PLAYERS, MAX_ROUNDS, Character, Item


class EventKind(Enum):
    """Each comment lists the facts that such an event has besides its seat."""

    ROUND = auto()  # round_number
    PLACED = auto()
    MOVED = auto()
    DREW = auto()
    NO_DRAW = auto()
    SILENCE = auto()
    NOISE = auto()  # sector
    ATTACKED = auto()  # sector, found
    DEFENDED = auto()  # sector
    KILLED = auto()  # sector, character
    FED = auto()
    INFECTED = auto()  # sector
    RESPAWNED = auto()
    ITEM_DRAWN = auto()
    USED = auto()  # item
    USED_FACE_DOWN = auto()
    DISCARDED = auto()  # items_held
    DROPPED = auto()  # items_held
    ITEMS_SHUFFLED = auto()
    TELEPORTED = auto()
    SPOTLIGHT = auto()  # sector, found
    LIT = auto()  # sector
    TWO_POD_CARDS = auto()  # greens
    ESCAPED = auto()  # sector, not_engineer
    POD_FAILED = auto()  # sector, not_engineer
    IDENTIFIED = auto()  # character


@final
@mypyc_attr(serializable=True, acyclic=True)
class Event:
    """An event never changes once it is in the log, because clones share it."""

    def __init__(
        self,
        kind: EventKind,
        seat: i64,
        sector: i64 = NOWHERE,
        *,
        item: Item | None = None,
        character: Character | None = None,
        round_number: i64 = 0,
        found: i64 = 0,
        items_held: i64 = 0,
        greens: i64 = 0,
        not_engineer: bool = False,
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.sector = sector
        self.item = item
        self.character = character
        self.round_number = round_number
        self.found = found  # a bit for each seat that an attack or a Spotlight found
        self.items_held = items_held  # before any were given up
        self.greens = greens  # among the pod cards that were shown
        self.not_engineer = not_engineer  # The table can tell that from the pod cards.

    def finds(self, seat: i64) -> bool:
        """Whether this attack or Spotlight found the seat."""
        return self.found >> seat & 1 == 1


def seat_bits(seats: list[int]) -> i64:
    bits: i64 = 0
    for seat in seats:
        bits |= 1 << i64(seat)
    return bits


def _by_seat(kind: EventKind) -> list[Event]:
    return [Event(kind, seat) for seat in range(MAX_PLAYERS)]


# Most events say only who did a thing. All games share these, which keeps their logs small.
PLACED: Final = _by_seat(EventKind.PLACED)
MOVED: Final = _by_seat(EventKind.MOVED)
DREW: Final = _by_seat(EventKind.DREW)
NO_DRAW: Final = _by_seat(EventKind.NO_DRAW)
SILENCE: Final = _by_seat(EventKind.SILENCE)
ITEM_DRAWN: Final = _by_seat(EventKind.ITEM_DRAWN)
ROUNDS: Final = [Event(EventKind.ROUND, 0, round_number=number) for number in range(MAX_ROUNDS + 1)]
