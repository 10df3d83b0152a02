"""Dealing afresh the cards that a seat cannot see."""

from mypy_extensions import i64

from xenogym.envs.alone.model.components import FACE_DOWN
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.events import Event
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.secrets import Piles


def redeal_items(position: Position) -> None:
    items = position.public.items_not_held()
    for item in position.public.hero.discards:
        items.remove(item)
    position.shuffles.shuffle(items)
    position.secrets.piles.items = items


def redeal_for_evil(position: Position, seat: i64) -> None:
    """An Evil seat knows how many cards of each deck its team-mates hold."""
    public, piles = position.public, position.secrets.piles
    hands = [hand for holder, hand in enumerate(piles.hands) if holder != seat]
    sources = [sorted([public.pile_of(card) for card in hand]) for hand in hands]
    for hand in hands:
        for card in hand:
            piles.decks[public.pile_of(card)].append(card)
    for deck in piles.decks:
        deck.sort()
        position.shuffles.shuffle(deck)
    for hand, own_sources in zip(hands, sources):
        hand[:] = sorted([piles.decks[pile].pop() for pile in own_sources])


def redeal_for_hero(position: Position, chapter: list[Event]) -> None:
    """The Hero knows only the cards that were played face up, in the events of this chapter."""
    variant, public, piles = position.variant, position.public, Piles(position.variant.evil_seats)
    piles.items = position.secrets.piles.items
    position.secrets.piles = piles
    if not public.progress.decks:
        return
    piles.decks = [variant.cards_of(deck) for deck in public.progress.decks]
    for _, card in public.progress.reactions:
        if card != FACE_DOWN:
            piles.decks[public.pile_of(card)].remove(card)
            piles.played.append(card)
    _discard_earlier_cards(public, piles, chapter)
    for cards in piles.decks:
        position.shuffles.shuffle(cards)
    if public.progress.round:  # Until then, Evil has yet to draw.
        _deal_hands(position)


def _discard_earlier_cards(public: Public, piles: Piles, chapter: list[Event]) -> None:
    """The latest go first, as far as each deck can spare them: it may have been rebuilt since."""
    shown = [events.PLAYED.facts_of(event)[1] for event in chapter if events.PLAYED.matches(event)]
    needed = public.variant.hand_size * public.variant.evil_seats
    for card in reversed(shown[: len(shown) - len(piles.played)]):
        deck = piles.decks[public.pile_of(card)]
        if card in deck and len(deck) > needed:
            deck.remove(card)
            piles.discards.append(card)


def _deal_hands(position: Position) -> None:
    """The seats that are tied to a deck come first, so that theirs cannot run out."""
    variant, piles = position.variant, position.secrets.piles
    for seat in range(1, variant.evil_seats + 1):
        played = [card for player, card in position.public.progress.reactions if player == seat]
        piles.played += _deal(position, seat, played.count(FACE_DOWN))
        piles.hands[seat] = sorted(_deal(position, seat, variant.hand_size - len(played)))


def _deal(position: Position, seat: i64, count: i64) -> list[int]:
    decks = position.secrets.piles.decks
    own = [decks[seat - 1]] if position.variant.is_tied_to_a_deck(seat) else decks
    return [position.shuffles.choice([deck for deck in own if deck]).pop() for _ in range(count)]
