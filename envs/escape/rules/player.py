"""What only one player knows."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.model.components import Character, Item, SectorCard
from xenogym.envs.escape.model.zone import NOWHERE


@final
@mypyc_attr(serializable=True, acyclic=True)
class Player:
    """Collections are tuples, so that clones can share them."""

    def __init__(self, character: Character) -> None:
        self.character = character
        self.human = character is not Character.ALIEN
        self.sector: i64 = NOWHERE
        self.hand: tuple[Item, ...] = ()
        self.discards: tuple[Item, ...] = ()  # face down, since the items were last shuffled
        self.power_spent = False

        # This turn
        self.card_due = False
        self.card: SectorCard | None = None
        self.unreported: tuple[Item, ...] = ()  # used face down, but not yet seen to be

        # The secret part of each of this player's events, in order
        self.path: tuple[int, ...] = ()
        self.cards_drawn: tuple[SectorCard, ...] = ()
        self.items_handled: tuple[Item, ...] = ()

    def clone(self) -> Player:
        twin = Player(self.character)
        twin.human = self.human
        twin.sector = self.sector
        twin.hand = self.hand
        twin.discards = self.discards
        twin.power_spent = self.power_spent
        twin.card_due = self.card_due
        twin.card = self.card
        twin.unreported = self.unreported
        twin.path = self.path
        twin.cards_drawn = self.cards_drawn
        twin.items_handled = self.items_handled
        return twin

    def go_to(self, sector: int) -> None:
        self.sector = sector
        self.path += (sector,)

    def holds(self, item: Item) -> bool:
        return any(held is item for held in self.hand)

    def can_use(self, item: Item) -> bool:
        """ESC-17: aliens carry items but never use them."""
        return self.human and self.holds(item)

    def give_up(self, item: Item) -> None:
        place = self.hand.index(item)
        self.hand = self.hand[:place] + self.hand[place + 1 :]
