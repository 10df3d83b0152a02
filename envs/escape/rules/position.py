"""The whole truth of one game."""

from __future__ import annotations

from typing import TypeVar, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.log import Log
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.public import Public
from xenogym.envs.escape.rules.secrets import Secrets

Card = TypeVar("Card")


@final
@mypyc_attr(serializable=True, acyclic=True)
class Position:
    """Only the rules and the resampler are handed this."""

    def __init__(
        self, variant: Variant, rng: Rng, log: Log[Event], public: Public, secrets: Secrets
    ) -> None:
        self.variant = variant
        self.rng = rng
        self.log = log
        self.public = public
        self.secrets = secrets

    def clone(self) -> Position:
        public, secrets = self.public.clone(), self.secrets.clone()
        return Position(self.variant, self.rng.clone(), self.log.clone(), public, secrets)

    def record(self, event: Event) -> None:
        self.log.add(event)

    def draw(self, deck: list[Card], topic: str, seat: i64) -> Card:
        """Take a card at random, since the decks are kept in no order."""
        return deck.pop(self.rng.index_in(deck, topic, seat))

    def has_power(self, seat: i64, character: Character) -> bool:
        return self.variant.powers and self.secrets.players[seat].character is character

    def seats_in(self, sectors: list[int]) -> list[int]:
        statuses = self.public.statuses
        return [
            seat
            for seat, player in enumerate(self.secrets.players)
            if statuses[seat].aboard and player.sector in sectors
        ]

    def others_beside(self, seat: i64) -> i64:
        """A bit for each other seat that is aboard and in the same sector."""
        players, found = self.secrets.players, i64(0)
        for other in range(self.variant.players):
            if players[other].sector == players[seat].sector and other != seat:
                found |= i64(self.public.statuses[other].aboard) << other
        return found

    def show_character(self, seat: i64) -> Character:
        """Turn a character card face up, and return what it shows."""
        player, status = self.secrets.players[seat], self.public.statuses[seat]
        status.character = player.character
        status.shown_human = player.human
        status.shown_alien = not player.human
        return player.character if player.human else Character.ALIEN

    def identify(self, seat: i64) -> None:
        """Show the character of a player whose power has given it away."""
        if self.public.statuses[seat].character is None:
            self.record(Event(EventKind.IDENTIFIED, seat, character=self.show_character(seat)))
