"""All that is kept from some seat: the map, the cards, and how far Evil has got."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.alone.rules.steps import Agenda


@final
@mypyc_attr(serializable=True, acyclic=True)
class Piles:
    """The cards that somebody cannot see. The top card of a deck is the last."""

    def __init__(self, evil_seats: i64) -> None:
        self.items: list[int] = []
        self.decks: list[list[int]] = [[], []]  # of reactions, in the order that Evil chose them
        self.discards: list[int] = []
        self.played: list[int] = []  # this round's reactions
        self.hands: list[list[int]] = [[] for _ in range(evil_seats + 1)]  # by seat, each sorted

    def clone(self) -> Piles:
        twin = Piles.__new__(Piles)
        twin.items = self.items.copy()
        twin.decks = [deck.copy() for deck in self.decks]
        twin.discards = self.discards.copy()
        twin.played = self.played.copy()
        twin.hands = [hand.copy() for hand in self.hands]
        return twin


@final
@mypyc_attr(serializable=True, acyclic=True)
class Secrets:
    def __init__(self, secret_map: SecretMap, piles: Piles) -> None:
        self.map = secret_map
        self.piles = piles
        self.agenda: Agenda | None = None
        # The Hero cannot see the agenda shorten while Evil works behind the screen. This is how
        # it stood when he last knew.
        self.open_agenda: Agenda | None = None
        self.in_the_open = True  # Something that he can follow has happened since then.

    def clone(self) -> Secrets:
        twin = Secrets(self.map.clone(), self.piles.clone())
        twin.agenda, twin.open_agenda = self.agenda, self.open_agenda
        twin.in_the_open = self.in_the_open
        return twin
