"""The record of a game, as ids. The display puts it into words."""

from enum import IntEnum, auto
from typing import final

from mypy_extensions import i64

from xenogym.envs.xcom.model import groups


class EventKind(IntEnum):
    """The kinds are grouped by what the event's `subject` stands for."""

    # No subject
    SET_UP = 0
    ROUND = auto()
    TIME_UP = auto()
    OVERDUE = auto()
    RESOLUTION = auto()
    BUDGET = auto()
    FUND = auto()
    WITHDREW = auto()
    AUDIT = auto()
    FORECAST = auto()
    AS_FORECAST = auto()
    UFO = auto()
    DESCENDED = auto()
    LIFTED = auto()
    DESTROYED = auto()
    PANIC = auto()
    FELL = auto()
    DAMAGE = auto()
    CRITICAL = auto()
    UNLOCKED = auto()
    ROLLED = auto()
    REROLLED = auto()
    ALIEN_DIE = auto()
    STOPPED = auto()
    POINTS = auto()
    ORDERED_DESCENT = auto()
    ORDERED_UFO = auto()
    ORDERED_ENEMY = auto()
    ORDERED_CRISIS = auto()
    ORDERED_NOTHING = auto()
    ENDED = auto()
    # One of the app's actions
    CALLED = auto()
    SCRAMBLED = auto()
    ORDERED_SCRAMBLE = auto()
    # A kind of unit
    RECRUITED = auto()
    ASSIGNED = auto()
    RECALLED = auto()
    PLACED = auto()
    PROMOTED = auto()
    JOINED = auto()
    KILLED = auto()
    EXHAUSTED = auto()
    # An asset or a technology
    DREW = auto()
    TECH_DISCARDED = auto()
    IN_LAB = auto()
    TECH_PROGRESS = auto()
    RESEARCHED = auto()
    USED = auto()
    # A crisis
    CRISIS_OFFERED = auto()
    CRISIS_CHOSEN = auto()
    CRISIS_DISCARDED = auto()
    CRISIS = auto()
    # An enemy
    ENEMY = auto()
    REVEALED = auto()
    TARGETED = auto()
    WOUNDED = auto()
    BREACHED = auto()
    SALVAGED = auto()
    SPENT = auto()
    # A mission
    MISSION_OFFERED = auto()
    MISSION = auto()
    MISSION_DISCARDED = auto()
    COMPLETED = auto()
    # The index of a task that is printed on a mission
    TASK_PROGRESS = auto()
    CLEARED = auto()


@final
class XcomEvent:
    """`limit` is what `number` is measured against, such as the dice behind a score."""

    def __init__(self, kind: EventKind, subject: i64, zone: i64, number: i64, limit: i64) -> None:
        self.kind = kind
        self.subject = subject
        self.zone = zone
        self.number = number
        self.limit = limit

    def forecast_zones(self) -> list[int]:
        """A forecast is about several zones, which its number counts as a group counts units."""
        return groups.members(self.number)
