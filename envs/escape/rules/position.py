"""The whole truth of one game, and its set-up."""

from __future__ import annotations

from typing import TypeVar, final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.log import Log
from xenogym.envs.escape.model.components import Character, Item, SectorCard
from xenogym.envs.escape.model.variant import Rules
from xenogym.envs.escape.rules.events import Event, Kind
from xenogym.envs.escape.rules.player import Player
from xenogym.envs.escape.rules.public import Public, Status

Card = TypeVar("Card")


@final
@mypyc_attr(acyclic=True)
class Ship:
    """The decks are in no order: each draw takes a card at random."""

    def __init__(
        self,
        rules: Rules,
        rng: Rng,
        public: Public,
        players: list[Player],
        sector_deck: list[SectorCard],
        item_deck: list[Item],
    ) -> None:
        self.rules = rules
        self.rng = rng
        self.public = public
        self.players = players
        self.sector_deck = sector_deck
        self.item_deck = item_deck

    def clone(self) -> Ship:
        players = [player.clone() for player in self.players]
        sector_deck, item_deck = self.sector_deck.copy(), self.item_deck.copy()
        return Ship(
            self.rules, self.rng.clone(), self.public.clone(), players, sector_deck, item_deck
        )

    def record(self, event: Event) -> None:
        self.public.log.add(event)

    def draw(self, deck: list[Card]) -> Card:
        return deck.pop(self.rng.below(len(deck)))

    def has_power(self, seat: int, character: Character) -> bool:
        return self.rules.powers and self.players[seat].character is character

    def seats_in(self, sectors: list[int]) -> list[int]:
        statuses = self.public.statuses
        return [
            seat
            for seat, player in enumerate(self.players)
            if statuses[seat].aboard and player.sector in sectors
        ]

    def show_character(self, seat: int) -> Character:
        """Turn a character card face up, and return what it shows."""
        player, status = self.players[seat], self.public.statuses[seat]
        status.character = player.character
        status.shown_human = player.human
        status.shown_alien = not player.human
        return player.character if player.human else Character.ALIEN

    def identify(self, seat: int) -> None:
        if self.public.statuses[seat].character is None:
            self.record(Event(Kind.IDENTIFIED, seat, shown=self.show_character(seat)))


def deal(rules: Rules, rng: Rng) -> Ship:
    """ESC-01, ESC-02: deal the characters in secret and set out the decks."""
    crew = rules.crew.copy()
    rng.shuffle(crew)
    characters = crew[: rules.humans] + [Character.ALIEN] * (rules.players - rules.humans)
    rng.shuffle(characters)

    public = Public([Status() for _ in characters], Log())
    public.humans_aboard = rules.humans
    public.open_pods = rules.all_pods
    public.greens = rules.greens
    public.reds = rules.reds
    public.sector_cards = len(rules.sector_cards)
    public.item_cards = len(rules.items)
    for status in public.statuses:
        status.shown_alien = rules.arena
    players = [Player(character) for character in characters]
    return Ship(rules, rng, public, players, rules.sector_cards.copy(), rules.items.copy())


def seat_bits(seats: list[int]) -> int:
    return sum(1 << seat for seat in seats)
