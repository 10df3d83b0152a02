"""What only one player knows."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.escape.model.components import Character, Item, SectorCard


@final
@mypyc_attr(serializable=True, acyclic=True)
class Player:
    """The secrets of one seat. Its collections are tuples, so that clones can share them."""

    def __init__(
        self,
        character: Character,
        human: bool,
        sector: i64 = NOWHERE,
        hand: tuple[Item, ...] = (),
        discards: tuple[Item, ...] = (),
        power_spent: bool = False,
        card_due: bool = False,
        card: SectorCard | None = None,
        unreported: tuple[Item, ...] = (),
        path: tuple[int, ...] = (),
        cards_drawn: tuple[SectorCard, ...] = (),
        items_handled: tuple[Item, ...] = (),
    ) -> None:
        self.character = character
        self.human = human  # Infection changes this, but not the character.
        self.sector = sector
        self.hand = hand
        self.discards = discards  # face down, since the items were last shuffled
        self.power_spent = power_spent

        # This turn
        self.card_due = card_due
        self.card = card
        self.unreported = unreported  # used face down, but not yet seen to be

        # The secret part of each of this player's events, in order
        self.path = path
        self.cards_drawn = cards_drawn
        self.items_handled = items_handled

    def clone(self) -> Player:
        return Player(
            self.character,
            self.human,
            self.sector,
            self.hand,
            self.discards,
            self.power_spent,
            self.card_due,
            self.card,
            self.unreported,
            self.path,
            self.cards_drawn,
            self.items_handled,
        )

    def go_to(self, sector: i64) -> None:
        self.sector = sector
        self.path += (sector,)

    def holds(self, item: Item) -> bool:
        return any(held is item for held in self.hand)

    def can_use(self, item: Item) -> bool:
        """ESC-17: aliens carry items but never use them."""
        return self.human and self.holds(item)

    def give_up(self, item: Item) -> None:
        index = self.hand.index(item)
        self.hand = self.hand[:index] + self.hand[index + 1 :]


def new_player(character: Character) -> Player:
    return Player(character, human=character is not Character.ALIEN)
