"""The scenario, options and data files of one game, as plain values."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.game import Game
from xenogym.envs.core.parts.variant import BaseVariant
from xenogym.envs.glorious_day.model.actions import CARD_KINDS
from xenogym.envs.glorious_day.model.cards import Card, CharacterCard, TrackerCard
from xenogym.envs.glorious_day.model.kits import NO_CHANGES, Kits
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.model.old_rules import OldRules

CAMPAIGN: Final = ["newt", "escape", "survive", "rescue", "resupply"]
# Their indices in `Variant.maps`
LAST_MISSION: Final = 2
RESCUE: Final = 3
RESUPPLY: Final = 4
FEW_PLAYERS: Final = 2


@final
class Variant(BaseVariant):
    def __init__(
        self,
        game: Game,
        *,
        heroes: list[int],
        has_hive: bool,
        closed_hands: bool,
        chooses_setup: bool,
        campaign: bool,
        maps: list[MissionMap],
        cards: list[Card],
        characters: list[CharacterCard],
        hunting_gear: list[int],
        blips: list[int],
        tracker: list[TrackerCard],
    ) -> None:
        super().__init__(game)
        self.old = OldRules(game.rules_version)
        self.heroes = heroes  # each player's first
        self.players: i64 = len(heroes)
        self.hive_seat: i64 = self.players if has_hive else NOBODY
        self.closed_hands = closed_hands
        self.chooses_setup = chooses_setup
        self.campaign = campaign
        self.maps = maps
        self.cards = cards  # A card in play is its index here.
        self.first_hazard: i64 = sum(not card.is_hazard for card in cards)  # Hazards come last.
        self.kits = Kits(cards)
        # The kinds of card, other than hazards, for which the spaces must grow
        self.more_kinds: i64 = max(self.first_hazard - CARD_KINDS, 0)
        self.characters = characters
        self._stats = vec[vec[i64]]([row for card in characters for row in _stats_of(card)])
        self.tracker_levels = vec[i64]([card.level for card in tracker])
        self.hunting_gear = hunting_gear  # In a bug hunt, everyone starts with only this.
        self.blips = blips  # their values, in ascending order
        self.tracker = tracker
        # GD-41: each player draws a tracker card, or two if the players are few.
        self.tracker_draws = self.players * (2 if self.players <= FEW_PLAYERS else 1)

    def card_stats(self, character: i64, as_hero: bool, with_abilities: bool) -> vec[i64]:
        """Each of `STATS`, from one side of a character's card."""
        return self._stats[4 * character + 2 * i64(as_hero) + i64(with_abilities)]


def _stats_of(card: CharacterCard) -> list[vec[i64]]:
    """The grunt's side and then the hero's, each without and then with the card's abilities."""
    return [
        vec[i64]([value + bonus for value, bonus in zip(side, bonuses)])
        for side in (card.grunt, card.hero)
        for bonuses in (list(NO_CHANGES), card.abilities.bonuses)
    ]
