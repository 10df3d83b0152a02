"""The Chief Scientist's hand, the labs and salvage."""

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.xcom.model.components import CHIEF_SCIENTIST, ENEMY_DECK, FIRST_LAB, TECH_DECK
from xenogym.envs.xcom.rules import decks
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position


def draw(position: Position, number: int) -> None:
    for card in decks.deal_to_hand(position, number):
        position.record(EventKind.DREW, card, secret_of=CHIEF_SCIENTIST)


def discard(position: Position, card: int) -> None:
    decks.discard(position, TECH_DECK, card)
    position.record(EventKind.TECH_DISCARDED, card)


def begin(position: Position, zone: int, index: int) -> None:
    """A card from the hand goes to a lab, and any card that was there is discarded (XC-18)."""
    public, lab = position.public, zone - FIRST_LAB
    if public.labs[lab] != NO_CARD:
        discard(position, public.labs[lab])
    public.labs[lab], public.markers[lab] = decks.take_from_hand(position, index), 0
    position.record(EventKind.IN_LAB, public.labs[lab], zone)


def add_markers(position: Position, zone: int, number: int) -> None:
    """Successes stay as markers, and at its cost a technology goes to its role (XC-19)."""
    public, lab = position.public, zone - FIRST_LAB
    card = public.labs[lab]
    public.markers[lab] += number
    markers, cost = public.markers[lab], public.cards[card].research
    if markers < cost:
        position.record(EventKind.TECH_PROGRESS, card, number=markers, limit=cost)
        return
    public.owned = sorted([*public.owned, card])
    public.labs[lab], public.markers[lab] = NO_CARD, 0
    position.record(EventKind.RESEARCHED, card)


def gain_salvage(position: Position, enemy: int) -> None:
    position.public.salvage.append(enemy)
    position.record(EventKind.SALVAGED, enemy)


def salvage_from_deck(position: Position, number: int) -> None:
    for _ in range(min(number, position.public.deck_sizes[ENEMY_DECK])):
        gain_salvage(position, decks.draw_enemy(position))


def spend_salvage(position: Position) -> None:
    """The oldest salvage is spent first (XC-26)."""
    enemy = position.public.salvage.pop(0)
    decks.discard(position, ENEMY_DECK, enemy)
    position.record(EventKind.SPENT, enemy)
