"""What only the rules read: each seat's contacts, and how far the turn has got.

The true Marines and Aliens are secret too under fog of war. They are kept on the `Position`
itself, so that the queries of `Battle` can serve both it and a seat's `Knowledge`.
"""

from __future__ import annotations

from enum import Enum, auto
from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.rules.events import Contacts
from xenogym.envs.core.engine.sentinels import NOWHERE


class Phase(Enum):
    SET_UP = auto()
    ALIENS_MOVE = auto()
    ALIENS_APPEAR = auto()
    ALIENS_ATTACK = auto()
    MARINES_ACT = auto()


@final
@mypyc_attr(serializable=True, acyclic=True)
class Secrets:
    def __init__(self) -> None:
        self.contacts: tuple[Contacts, ...] = ()  # by seat, under fog of war
        self.phase = Phase.SET_UP
        self.arrivals: tuple[str, ...] = ()  # the colour of each Alien still to appear this turn
        self.mover_from: i64 = NOWHERE  # where the moving Alien began
        self.ripley_spent: i64 = 0  # the Actions that escorting Newt has cost her this turn

    def clone(self) -> Secrets:
        twin = Secrets()
        twin.contacts = self.contacts
        twin.phase = self.phase
        twin.arrivals = self.arrivals
        twin.mover_from = self.mover_from
        twin.ripley_spent = self.ripley_spent
        return twin

    def set_contacts(self, seat: i64, contacts: Contacts) -> None:
        self.contacts = (*self.contacts[:seat], contacts, *self.contacts[seat + 1 :])
