"""The Chief Scientist's hand, the labs and salvage."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.xcom.model import bits
from xenogym.envs.xcom.model.components import CHIEF_SCIENTIST, ENEMY_DECK, TECH_DECK
from xenogym.envs.xcom.rules import decks
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position


def draw(position: Position, number: i64) -> None:
    for card in decks.deal_to_hand(position, number):
        position.record(EventKind.DREW, card, secret_of=CHIEF_SCIENTIST)


def discard(position: Position, card: i64) -> None:
    decks.discard(position, TECH_DECK, card)
    position.record(EventKind.TECH_DISCARDED, card)


def begin(position: Position, zone: i64, index: i64) -> None:
    """A card from the hand goes to a lab, and any card that was there is discarded (XC-18)."""
    public = position.public
    if public.card_in_lab(zone) != NO_CARD:
        discard(position, public.card_in_lab(zone))
    card = decks.take_from_hand(position, index)
    public.put_in_lab(zone, card, 0)
    position.record(EventKind.IN_LAB, card, zone)


def add_markers(position: Position, zone: i64, number: i64) -> None:
    """Successes stay as markers, and at its cost a technology goes to its role (XC-19)."""
    public, card = position.public, position.public.card_in_lab(zone)
    markers, cost = public.markers(zone) + number, public.cards[card].research
    if markers < cost:
        public.put_in_lab(zone, card, markers)
        position.record(EventKind.TECH_PROGRESS, card, number=markers, limit=cost)
        return
    public.owned |= bits.only(card)
    public.clear_lab(zone)
    position.record(EventKind.RESEARCHED, card)


def gain_salvage(position: Position, enemy: i64) -> None:
    position.public.salvage += (enemy,)
    position.record(EventKind.SALVAGED, enemy)


def salvage_from_deck(position: Position, number: i64) -> None:
    for _ in range(min(number, i64(position.public.deck_sizes[ENEMY_DECK]))):
        gain_salvage(position, decks.draw_enemy(position))


def spend_salvage(position: Position) -> None:
    """The oldest salvage is spent first (XC-26)."""
    public = position.public
    enemy, public.salvage = public.salvage[0], public.salvage[1:]
    decks.discard(position, ENEMY_DECK, enemy)
    position.record(EventKind.SPENT, enemy)
