"""The record of a game, as ids. The display puts it into words."""

from enum import Enum, auto
from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.parts.events import Event


class EventKind(Enum):
    """The kinds are grouped by what the event's `subject` stands for."""

    # No subject
    SET_UP = auto()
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


@mypyc_attr(serializable=True, acyclic=True)
class XcomEvent(Event):
    """`limit` is what `number` is measured against, such as the dice behind a score."""

    def __init__(
        self, kind: EventKind, subject: int, zone: int, number: int, limit: int, audience: i64
    ) -> None:
        super().__init__(audience)
        self.kind = kind
        self.subject = subject
        self.zone = zone
        self.number = number
        self.limit = limit


@final
@mypyc_attr(serializable=True, acyclic=True)
class Forecast(XcomEvent):
    """The one event that is about several zones."""

    def __init__(self, zones: list[int], audience: i64) -> None:
        super().__init__(EventKind.FORECAST, NONE, NOWHERE, 0, 0, audience)
        self.zones = zones
