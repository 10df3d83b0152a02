"""Moving cards in and out of the hidden piles, whose sizes everyone can see."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.parts.deck import Deck
from xenogym.envs.xcom.model.components import ENEMY_DECK, OFFER_SIZE, TECH_DECK
from xenogym.envs.xcom.rules.position import Position

TOPICS: Final = ["technology", "crisis", "enemy", "mission"]  # These are in the order of the decks.


def draw_enemy(position: Position) -> i64:
    """Turn the top enemy face up. The deck must have one."""
    position.public.deck_sizes[ENEMY_DECK] -= 1
    deck = position.secrets.decks[ENEMY_DECK]
    if position.rng.hosted:
        deck.peek(-1, "enemy", position.public, [position.secrets.face_down])
    return deck.draw()


def deal_face_down(position: Position) -> None:
    """The deck must have an enemy."""
    position.public.deck_sizes[ENEMY_DECK] -= 1
    position.secrets.decks[ENEMY_DECK].deal_face_down(position.secrets.face_down)


def turn_face_up(position: Position) -> i64:
    """Take the leftmost of the enemies that lie face down."""
    secrets = position.secrets
    if position.rng.hosted:
        secrets.face_down.peek(0, "hidden enemy", position.public, [secrets.decks[ENEMY_DECK]])
    return secrets.face_down.take(0)


def deal_to_hand(position: Position, number: i64) -> list[int]:
    """Return the new cards in the order that they were drawn."""
    hand, held = position.secrets.hand, position.public.hand_size
    position.public.hand_size += _deal(position, TECH_DECK, hand, number)
    drawn = hand.cards()[held:]
    position.secrets.sort_hand()
    return drawn


def take_from_hand(position: Position, index: i64) -> i64:
    position.public.hand_size -= 1
    return position.secrets.take_from_hand(index)


def deal_offer(position: Position, deck: i64) -> list[int]:
    position.public.offer_size = _deal(position, deck, position.secrets.offer, OFFER_SIZE)
    return position.secrets.offer.cards()


def take_from_offer(position: Position, index: i64) -> i64:
    position.public.offer_size -= 1
    return position.secrets.offer.take(index)


def _deal(position: Position, deck: i64, pile: Deck, wanted: i64) -> i64:
    """Deal as many as the deck has, and return how many that was."""
    number = min(wanted, i64(position.public.deck_sizes[deck]))
    position.public.deck_sizes[deck] -= number
    for _ in range(number):
        position.secrets.decks[deck].deal_to(pile, TOPICS[deck], position.public)
    return number


def discard(position: Position, deck: i64, card: i64) -> None:
    position.public.discards[deck].append(card)


def take_back_discards(position: Position) -> None:
    """Discards go under their decks in order, so anyone can follow them from then on (XC-06)."""
    public = position.public
    for deck, discards in enumerate(public.discards):
        for card in discards:
            position.secrets.decks[deck].put_under(card, seen=True)
        public.deck_sizes[deck] += len(discards)
        discards.clear()
