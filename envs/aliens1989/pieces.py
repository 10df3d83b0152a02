"""Marines and Aliens."""

from __future__ import annotations

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.components import NO_ONE, NOWHERE, Health, Hold, Weapon


@final
@mypyc_attr(serializable=True, acyclic=True)
class Marine:
    """Any human. One who is carried has the square of his carrier."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.square: int = NOWHERE
        self.health = Health.HEALTHY
        self.hold = Hold.FREE
        self.weapon: Weapon | None = None
        self.carrying: int = NO_ONE
        self.carried = False
        self.escaped = False
        self.has_grenade = False

    def clone(self) -> Marine:
        twin = Marine(self.number)
        twin.square = self.square
        twin.health = self.health
        twin.hold = self.hold
        twin.weapon = self.weapon
        twin.carrying = self.carrying
        twin.carried = self.carried
        twin.escaped = self.escaped
        twin.has_grenade = self.has_grenade
        return twin

    def is_active(self) -> bool:
        """On the map and on his feet, so that he takes up his square (A89-08)."""
        return self.square != NOWHERE and self.health is not Health.INCAPACITATED

    def is_lying(self) -> bool:
        """Incapacitated, and waiting to be picked up."""
        down = self.health is Health.INCAPACITATED and self.square != NOWHERE
        return down and not self.carried and self.hold is Hold.FREE


@final
@mypyc_attr(serializable=True, acyclic=True)
class Alien:
    def __init__(self, square: int) -> None:
        self.square = square
        self.victim: int = NO_ONE
        self.stunned = False
        self.moved = False  # this turn, which is what a motion tracker shows
        self.due = False  # still to move, or to attack, in this phase

    def clone(self) -> Alien:
        twin = Alien(self.square)
        twin.victim = self.victim
        twin.stunned = self.stunned
        twin.moved = self.moved
        twin.due = self.due
        return twin
