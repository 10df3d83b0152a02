"""All that some seat may not know (XC-48)."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.parts.agenda import Agenda
from xenogym.envs.core.parts.deck import Deck
from xenogym.envs.xcom.model import bits
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.tallies import Tally
from xenogym.envs.xcom.rules.questions import NO_QUESTION
from xenogym.envs.xcom.rules.steps import Step
from xenogym.envs.xcom.rules.timed.orders import NO_ORDERS
from xenogym.envs.xcom.rules.timed.schedule import Call


@final
@mypyc_attr(serializable=True, acyclic=True)
class Secrets:
    def __init__(self, decks: list[Deck]) -> None:
        # These two would show what the invader is asked.
        self.asked = NO_QUESTION  # It comes before all that is on the agenda.
        self.agenda: Agenda[Step] = Agenda()
        self.orders = NO_ORDERS  # the invader's, while it plans
        self.queue: list[Call] = []  # the app's actions that are still to come, the next one first
        self.sent: Tally = 0  # the UFOs in the queue, by zone
        self.foreseen: Tally = 0  # those of them that are forecast
        self.decks = decks
        self.hand = Deck([])
        self.held: Bits = 0  # the cards in the hand
        self.offer = Deck([])  # the crises or missions that are being chosen from
        self.face_down = Deck([])  # the enemies in a mission's face-down slots, from left to right

    def clone(self) -> Secrets:
        twin = Secrets.__new__(Secrets)
        twin.agenda, twin.queue = self.agenda.clone(), self.queue.copy()
        twin.asked, twin.held = self.asked, self.held
        twin.sent, twin.foreseen = self.sent, self.foreseen
        twin.orders = NO_ORDERS if self.orders is NO_ORDERS else self.orders.clone()
        twin.decks = [deck.clone() for deck in self.decks]
        twin.hand, twin.offer = self.hand.clone(), self.offer.clone()
        twin.face_down = self.face_down.clone()
        return twin

    def set_queue(self, queue: list[Call]) -> None:
        self.queue, self.sent, self.foreseen = queue, 0, 0
        for call in queue:
            self.sent += call.ufos
            if call.forecast:
                self.foreseen += call.ufos

    def take_next_call(self) -> Call:
        call = self.queue.pop(0)
        self.sent -= call.ufos
        if call.forecast:
            self.foreseen -= call.ufos
        return call

    def sort_hand(self) -> None:
        """Call this whenever cards have been put in the hand."""
        self.hand.sort()
        self.held = bits.of(self.hand.cards())

    def take_from_hand(self, index: i64) -> i64:
        card = self.hand.take(index)
        self.held &= ~bits.only(card)
        return card
