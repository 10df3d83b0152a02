"""Drawing a sector card, and telling the others what they hear."""

from mypy_extensions import i64

from xenogym.envs.escape.model.actions import (
    SECTOR,
)
from xenogym.envs.escape.model.components import SectorCard
from xenogym.envs.escape.rules import events, items
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.position import Position
from xenogym.envs.escape.rules.public import Prompt


def draw_sector_card(position: Position, seat: i64) -> None:
    """ESC-10: the card is never shown, and an empty deck is rebuilt only when it is needed."""
    if not position.secrets.sector_deck:
        position.secrets.sector_deck = position.variant.sector_cards.copy()
    player = position.secrets.players[seat]
    card = player.card = position.draw(position.secrets.sector_deck, "sector card", seat)
    player.cards_drawn += (card,)
    position.record(events.DREW[seat])


def announce(position: Position, seat: i64, action: i64) -> None:
    """ESC-09, ESC-15: announce what the card allows, and then take any item that it gives."""
    player, public = position.secrets.players[seat], position.public
    card, player.card = player.card, None
    public.prompt = Prompt.END
    if card is None:
        return
    if not public.sector_cards:
        public.silences = 0
    public.sector_cards = len(position.secrets.sector_deck)
    if card is SectorCard.SILENCE:
        public.silences += 1
        declare(position, events.SILENCE[seat])
    else:
        status = public.statuses[seat]
        status.last_heard = action - SECTOR
        status.last_heard_round = public.round
        declare(position, Event(EventKind.NOISE, seat, action - SECTOR))
    if position.variant.gives_item(card):
        items.draw_item(position, seat)


def declare(position: Position, event: Event) -> None:
    """Record how a move ended, as far as the others can tell."""
    position.public.statuses[event.seat].last_turn = event
    position.record(event)
