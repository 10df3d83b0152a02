"""All that some seat may not know (XC-48)."""

from __future__ import annotations

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.parts.agenda import Agenda
from xenogym.envs.core.parts.deck import Deck
from xenogym.envs.xcom.rules.steps import Step
from xenogym.envs.xcom.rules.timed.orders import NO_ORDERS
from xenogym.envs.xcom.rules.timed.schedule import Call


@final
@mypyc_attr(serializable=True, acyclic=True)
class Secrets:
    def __init__(self, decks: list[Deck]) -> None:
        self.agenda: Agenda[Step] = Agenda()  # It would show what the invader is asked.
        self.orders = NO_ORDERS  # the invader's, while it plans
        self.queue: list[Call] = []  # the app's actions that are still to come, the next one first
        self.decks = decks
        self.hand = Deck([])
        self.offer = Deck([])  # the crises or missions that are being chosen from
        self.face_down = Deck([])  # the enemies in a mission's face-down slots, from left to right

    def clone(self) -> Secrets:
        twin = Secrets.__new__(Secrets)
        twin.agenda, twin.queue = self.agenda.clone(), self.queue.copy()
        twin.orders = NO_ORDERS if self.orders is NO_ORDERS else self.orders.clone()
        twin.decks = [deck.clone() for deck in self.decks]
        twin.hand, twin.offer = self.hand.clone(), self.offer.clone()
        twin.face_down = self.face_down.clone()
        return twin
