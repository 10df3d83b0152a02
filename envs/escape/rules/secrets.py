"""All that is hidden from at least one seat."""

from __future__ import annotations

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.escape.model.components import Item, SectorCard
from xenogym.envs.escape.rules.player import Player


@final
@mypyc_attr(serializable=True, acyclic=True)
class Secrets:
    """Each seat knows its own player, and nobody knows the decks."""

    def __init__(
        self, players: list[Player], sector_deck: list[SectorCard], item_deck: list[Item]
    ) -> None:
        self.players = players
        self.sector_deck = sector_deck
        self.item_deck = item_deck

    def clone(self) -> Secrets:
        players = [player.clone() for player in self.players]
        return Secrets(players, self.sector_deck.copy(), self.item_deck.copy())
