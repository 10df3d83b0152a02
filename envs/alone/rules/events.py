"""Records of what happened. `words` turns them into sentences."""

from enum import Enum, auto
from typing import Any, Final, final

from mypy_extensions import mypyc_attr

# Who is told, if not one seat alone
EVERYONE: Final = -1
EVIL: Final = -2


class News(Enum):
    """Everyone's news gives places as cells with the Hero at the centre, never as sectors."""

    CHAPTER = auto()
    DECKS = auto()
    TURN = auto()
    SIGHTED = auto()
    FADED = auto()
    NOISE = auto()
    CLUE = auto()
    SCANNED = auto()
    SWITCHED = auto()
    ALL_LIT = auto()
    ALL_DARK = auto()
    CHOSE = auto()
    ANNOUNCED = auto()
    CANCELLED = auto()
    MOVED = auto()
    FOUGHT = auto()
    MISSED = auto()
    KILLED = auto()
    LEARNT = auto()
    ATTACKED = auto()
    FRIGHTENED = auto()
    TRACKS = auto()
    ADRENALINE = auto()
    FOUND = auto()
    CHARGES = auto()
    ALLY = auto()
    WORKED = auto()
    MISSION_DONE = auto()
    FINAL_STARTED = auto()
    BOSS_DEAD = auto()
    PLAYED = auto()
    PLAYED_FACE_DOWN = auto()
    BRANCH = auto()
    DANGER_DUE = auto()
    SLOTS_CLEARED = auto()
    ENDED = auto()

    # Behind the screen
    STATION = auto()
    SWAPPED = auto()
    STARTED = auto()
    FIRST_DECK = auto()
    DREW = auto()
    DREW_CARD = auto()
    BURNT = auto()
    PICKED = auto()
    SPAWNED = auto()
    CREPT = auto()
    REMOVED = auto()
    ENDANGERED = auto()
    DARKENED = auto()
    MINED = auto()
    SABOTAGED = auto()


@final
@mypyc_attr(serializable=True, acyclic=True)
class Event:
    def __init__(self, news: News, facts: tuple[Any, ...], clock: int, audience: int) -> None:
        self.news = news
        self.facts = facts
        self.clock = clock  # the turns begun so far
        self.audience = audience

    def is_for(self, seat: int) -> bool:
        return self.audience in (EVERYONE, seat) or (self.audience == EVIL and seat > 0)
