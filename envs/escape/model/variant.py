"""The scenario, options and data files of one game, as plain attributes that are quick to read."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from xenogym.envs.core.parts.variant import BaseVariant
from xenogym.envs.escape.model.components import Character, Item, SectorCard, has_icon
from xenogym.envs.escape.model.old_rules import OldRules
from xenogym.envs.escape.model.zone import Zone
from xenogym.envs.escape.model.zone_tables import ZoneTables

if TYPE_CHECKING:
    from xenogym.envs.core.game import Game

ARENA_PODS: Final = 4


@final
class Variant(BaseVariant):
    def __init__(
        self,
        game: Game,
        *,
        zone: Zone,
        players: i64,
        rounds: i64,
        item_limit: i64,
        kills_to_win: int,
        crew: list[Character],
        sector_cards: list[SectorCard],
        items: list[Item],
        greens: int,
        reds: int,
        race: bool,
        feeding: bool,
        face_down_items: bool,
        powers: bool,
        infection: bool,
        arena: bool,
        icons_give_items: bool,
        silence_gives_items: bool,
    ) -> None:
        super().__init__(game)
        self.old = OldRules(game.rules_version)
        self.zone = zone
        self.all_pods: i64 = 0 if arena else (1 << len(zone.pods)) - 1  # a bit for each
        self.tables = ZoneTables(zone, self.all_pods)
        self.players = players
        self.humans: i64 = 0 if arena else players // 2  # ESC-01
        self.rounds = rounds
        self.item_limit = item_limit
        self.kills_to_win = kills_to_win

        self.crew = crew  # the human characters that may be dealt
        self.sector_cards = sector_cards
        self.items = items
        self.greens = greens  # Without pod cards, both of these are 0.
        self.reds = reds

        self.race = race  # ESC-13
        self.feeding = feeding  # ESC-24, ESC-45
        self.face_down_items = face_down_items  # ESC-33
        self.powers = powers  # ESC-34 to ESC-42
        self.infection = infection  # ESC-43
        self.arena = arena  # ESC-46 to ESC-50
        self.icons_give_items = icons_give_items  # ESC-15
        self.silence_gives_items = silence_gives_items  # ESC-38

    def starts(self, character: Character) -> list[int]:
        """The sectors where this character may begin (ESC-03, ESC-35, ESC-47)."""
        if self.arena:
            return self.zone.pods[:ARENA_PODS]
        if character is Character.ALIEN or (self.powers and character is Character.PSYCHOLOGIST):
            return self.zone.alien_starts
        return self.zone.human_starts

    def gives_item(self, card: SectorCard) -> bool:
        """ESC-15, ESC-38: an icon gives an item, or in `by_the_book` a Silence does."""
        if card is SectorCard.SILENCE:
            return self.silence_gives_items
        return self.icons_give_items and has_icon(card)
