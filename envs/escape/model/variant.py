"""The scenario and options of one game, as plain attributes that are quick to read."""

from typing import Final, final

from xenogym.envs.escape.content.options import EscapeOptions, Scenario
from xenogym.envs.escape.model.components import (
    BLACK_CREW,
    COMBINED_CREW,
    ITEMS,
    PLAYERS_PER_BOX,
    SECTOR_CARDS,
    Character,
    SectorCard,
    has_icon,
)
from xenogym.envs.escape.model.zone import Zone
from xenogym.envs.escape.model.zone_tables import Atlas

ARENA_PODS: Final = 4


@final
class Rules:
    def __init__(self, scenario: Scenario, options: EscapeOptions) -> None:
        self.race: bool = scenario.race  # ESC-13
        self.feeding: bool = scenario.feeding  # ESC-24, ESC-45
        self.face_down_items: bool = scenario.face_down_items  # ESC-33
        self.powers: bool = scenario.powers  # ESC-34 to ESC-42
        self.infection: bool = scenario.infection  # ESC-43
        self.arena: bool = scenario.arena  # ESC-46 to ESC-50
        self.icons_give_items = scenario.items_from == "icons"
        self.silence_gives_items = scenario.items_from == "silence"

        self.players: int = options.players
        self.humans = 0 if self.arena else self.players // 2  # ESC-01
        self.rounds: int = options.rounds
        self.item_limit: int = options.item_limit
        self.kills_to_win: int = options.kills_to_win or self.players
        self.zone = Zone(options.zone.content, safe_is_closed=self.arena)
        self.atlas = Atlas(self.zone)
        self.all_pods = 0 if self.arena else (1 << len(self.zone.pods)) - 1

        boxes = 2 if self.players > PLAYERS_PER_BOX else 1
        self.crew = COMBINED_CREW if options.combined or boxes > 1 else BLACK_CREW
        cards = options.cards.content
        self.sector_cards = [
            card
            for card in SECTOR_CARDS
            for _ in range(boxes * getattr(cards.sector_cards, card.name.lower()))
        ]
        with_items = self.icons_give_items or self.silence_gives_items
        self.items = [
            item
            for item in (ITEMS if with_items else [])
            for _ in range(boxes * getattr(cards.items, item.name.lower()))
        ]
        pod_cards = options.pod_cards or scenario.pod_cards  # ESC-29
        self.greens: int = 0 if pod_cards == "none" else cards.pod_cards.green
        self.reds: int = {"all": cards.pod_cards.red, "one_red": 1, "none": 0}[pod_cards]

    def starts(self, character: Character) -> list[int]:
        """The sectors where this character may begin (ESC-03, ESC-35, ESC-47)."""
        if self.arena:
            return self.zone.pods[:ARENA_PODS]
        if character is Character.ALIEN or (self.powers and character is Character.PSYCHOLOGIST):
            return self.zone.alien_starts
        return self.zone.human_starts

    def gives_item(self, card: SectorCard) -> bool:
        """ESC-15, ESC-38."""
        if card is SectorCard.SILENCE:
            return self.silence_gives_items
        return self.icons_give_items and has_icon(card)
