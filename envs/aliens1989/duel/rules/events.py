"""What can happen in the duel. Both seats are told of all of it."""

from enum import Enum, auto
from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.parts.events import EVERYONE, Event as BaseEvent


class EventKind(Enum):
    """Each comment lists the fields of `Event` that the kind fills."""

    TURN = auto()  # number
    MOVED = auto()  # square
    RETREATED = auto()  # square
    OPENED = auto()
    MANOEUVRE = auto()  # which: its index in MANOEUVRES
    QUEEN_MOVED = auto()  # square
    TACTIC = auto()  # which: its index in TACTICS
    NO_RESULT = auto()  # number: the combat roll, as for the next five
    STUNNED = auto()
    GRABBED = auto()
    CLAW = auto()
    TOOTH = auto()
    TAIL = auto()
    HEAVED = auto()  # number: the roll, as for the next two
    HURT = auto()
    UNHURT = auto()


@final
@mypyc_attr(serializable=True, acyclic=True)
class Event(BaseEvent):
    def __init__(
        self, kind: EventKind, number: int = 0, square: int = NOWHERE, which: int = NONE
    ) -> None:
        self.audience = EVERYONE
        self.kind = kind
        self.number = number
        self.square = square
        self.which = which
