"""The scenario, the options and the data files, in the form that the rules read."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.alone.model.cards import (
    Card,
    Chapter,
    Character,
    Difficulty,
    Item,
    Mission,
    Numbers,
    Species,
    Use,
)
from xenogym.envs.alone.model.components import CARDS_A_DECK, HAND_SIZES, TIMINGS
from xenogym.envs.alone.model.old_rules import OldRules
from xenogym.envs.alone.model.station import Station
from xenogym.envs.core.game import Game
from xenogym.envs.core.parts.variant import BaseVariant


@final
class Variant(BaseVariant):
    def __init__(
        self,
        game: Game,
        *,
        chapters: list[Chapter],
        evil_seats: i64,
        random_setup: bool,
        forgetful: bool,
        rounds_left: i64,
        lights_on: bool,
        maps: str,
        stations: list[Station],
        creatures: list[Species],
        nightmare_creatures: list[Species],
        difficulties: list[Difficulty],
        numbers: Numbers,
        characters: list[Character],
        items: list[Item],
        deck_names: list[str],
        cards: list[Card],
        fixed_decks: list[int],
        missions: list[list[Mission]],
    ) -> None:
        super().__init__(game)
        self.old = OldRules(game.rules_version)
        self.chapters = chapters
        self.evil_seats = evil_seats
        self.hand_size: i64 = HAND_SIZES[evil_seats - 1]
        self.random_setup = random_setup
        self.forgetful = forgetful  # The Hero keeps no notes.
        self.rounds_left = rounds_left
        self.lights_on = lights_on
        self.maps = maps
        self.stations = stations  # Without any, each game generates its own.
        self.creatures = creatures
        self.nightmare_creatures = nightmare_creatures
        self.difficulties = difficulties
        self.numbers = numbers
        self.characters = characters
        self.items = items
        self.ammo = _items_for(Use.AMMO, items)
        self.melee = _items_for(Use.MELEE, items)
        self.armour = _items_for(Use.ARMOUR, items)
        self.deck_names = deck_names
        self.cards = cards  # There are CARDS_A_DECK for each deck, of which some may be blank.
        self.cards_at = vec[i64]([_cards_at(timing, cards) for timing in range(len(TIMINGS))])
        self.fixed_decks = fixed_decks  # Without them, Evil chooses.
        self.missions = missions  # by colour, then by room

    def cards_of(self, deck: i64) -> list[int]:
        """Every copy of every card in a deck."""
        designs = range(CARDS_A_DECK * deck, CARDS_A_DECK * (deck + 1))
        return [card for card in designs for _ in range(self.cards[card].copies)]

    def is_campaign(self) -> bool:
        return len(self.chapters) > 1

    def next_evil_seat(self, seat: i64) -> i64:
        return seat % self.evil_seats + 1

    def is_tied_to_a_deck(self, seat: i64) -> bool:
        """With two or three Evil seats, the first two have a deck each (AL-10)."""
        return self.evil_seats > 1 and seat <= 2


def _items_for(use: Use, items: list[Item]) -> list[int]:
    return [number for number, item in enumerate(items) if item.use is use]


def _cards_at(timing: int, cards: list[Card]) -> i64:
    """The set of the cards that may be played face up at this timing."""
    return sum(1 << number for number, card in enumerate(cards) if timing in card.timings)
