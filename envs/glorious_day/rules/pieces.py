"""Characters, Aliens and blips."""

from __future__ import annotations

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.glorious_day.model.components import (
    NO_CARD,
    NO_ONE,
    NOWHERE,
    SLOTS,
    STATS,
    Status,
)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Character:
    def __init__(self, number: int) -> None:
        self.number = number
        self.status = Status.ABSENT
        self.square: int = NOWHERE
        self.seat: int = NO_ONE  # a hero's player
        self.dial = 1
        self.gear: list[int] = [NO_CARD] * SLOTS
        self.marked = False  # by a facehugger
        self.wanted = False  # the mission is about getting this one out

        # This round
        self.activated = False
        self.changes = [0] * len(STATS)
        self.rerolled = 0

    def clone(self) -> Character:
        twin = Character.__new__(Character)
        twin.number = self.number
        twin.status = self.status
        twin.square = self.square
        twin.seat = self.seat
        twin.dial = self.dial
        twin.gear = self.gear.copy()
        twin.marked = self.marked
        twin.wanted = self.wanted
        twin.activated = self.activated
        twin.changes = self.changes.copy()
        twin.rerolled = self.rerolled
        return twin

    def is_standing(self) -> bool:
        return self.status is Status.STANDING

    def is_in_play(self) -> bool:
        return self.square != NOWHERE or self.status is Status.EXITED


@final
@mypyc_attr(serializable=True, acyclic=True)
class Figure:
    """An Alien with its swarm tokens, a facehugger, or a blip, whose size is a secret."""

    def __init__(self, number: int, square: int, size: int) -> None:
        self.number = number
        self.square = square
        self.size = size
        self.blip = False
        self.peeked = False
        self.facehugger = False
        self.due = False  # still to activate in this phase

    def clone(self) -> Figure:
        twin = Figure(self.number, self.square, self.size)
        twin.blip = self.blip
        twin.peeked = self.peeked
        twin.facehugger = self.facehugger
        twin.due = self.due
        return twin
