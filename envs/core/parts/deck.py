"""Piles of cards that remember which of their cards everyone has been able to follow."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.chance import CARD, Chance, ask
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NO_CARD

# One list holds a card and these flags, as four times the card plus them, to keep clones cheap.
SEEN: Final = 1
UNDECIDED: Final = 2  # It only stands in for the card that a host may name when it is turned over.


@final
@mypyc_attr(serializable=True, acyclic=True)
class Deck:
    """Cards in order, the top one last. A card is a number from 0 up.

    A card is seen if everyone watched it go where it lies. Resampling leaves such cards alone.

    In a hosted game, the host is asked for a shuffled card when `draw`, `deal_to` or `peek` turns
    it over. Their `topic` and `about` are those of an `Rng`.

    Args:
        cards: The cards from the bottom up, none of them seen.

    Example:
        from xenogym import NO_CARD, Deck

        deck = Deck([0, 1, 2])
        deck.put_under(deck.draw(), seen=True)
        assert deck.as_seen() == [2, NO_CARD, NO_CARD]
    """

    def __init__(self, cards: list[int]) -> None:
        self._entries = [4 * card for card in cards]

    def clone(self) -> Deck:
        twin = Deck.__new__(Deck)
        twin._entries = self._entries.copy()
        return twin

    def size(self) -> i64:
        """The number of cards."""
        return len(self._entries)

    def cards(self) -> list[int]:
        """Every card, seen or not, from the bottom up."""
        return [entry >> 2 for entry in self._entries]

    def as_seen(self) -> list[int]:
        """The same, with `NO_CARD` in place of each card that is not seen."""
        return [entry >> 2 if entry & SEEN else NO_CARD for entry in self._entries]

    def peek(
        self,
        index: int = -1,
        topic: str = "",
        about: object = None,
        mixed_with: list[Deck] | None = None,
    ) -> int:
        """Look at the card at an index of `cards()`, which is then that card for good.

        `mixed_with` are the other piles that hold face-down cards from the same shuffle.
        """
        if self._entries[index] & UNDECIDED:
            self._decide(index, topic, about, [self, *(mixed_with or [])])
        return self._entries[index] >> 2

    def _decide(self, index: int, topic: str, about: object, decks: list[Deck]) -> None:
        places = [
            (deck, place)
            for deck in decks
            for place, entry in enumerate(deck._entries)
            if entry & UNDECIDED
        ]
        cards = [deck._entries[place] >> 2 for deck, place in places]
        seeded = places.index((self, index % len(self._entries)))
        chosen = ask(Chance(CARD, topic, about, cards, seeded))
        holder, place = places[chosen]
        holder._entries[place] = self._entries[index]
        self._entries[index] = 4 * cards[chosen]

    def draw(self, topic: str = "", about: object = None) -> int:
        """Take the top card."""
        card = self.peek(-1, topic, about)
        self._entries.pop()
        return card

    def take(self, index: i64) -> int:
        """Take the card at an index of `cards()`, as from a hand. A host is not asked."""
        return self._entries.pop(index) >> 2

    def put_on_top(self, card: int, seen: bool = False) -> None:
        """Add a card, which is `seen` if everyone knows which it is."""
        self._entries.append(4 * card + int(seen))

    def put_under(self, card: int, seen: bool = False) -> None:
        """Add a card at the bottom, which is `seen` if everyone knows which it is."""
        self._entries.insert(0, 4 * card + int(seen))

    def deal_to(self, pile: Deck, topic: str = "", about: object = None) -> None:
        """Move the top card onto another pile. If it is seen, it stays so."""
        self.peek(-1, topic, about)
        self.deal_face_down(pile)

    def deal_face_down(self, pile: Deck) -> None:
        """Like `deal_to`, but nobody looks at the card, so a host is not yet asked for it."""
        pile._entries.append(self._entries.pop())

    def sort(self) -> None:
        """Put a hand in ascending order, so that it does not betray when each card was drawn."""
        self._entries = [entry & ~UNDECIDED for entry in self._entries]
        self._entries.sort()

    def shuffle(self, rng: Rng) -> None:
        """After a shuffle nobody can follow any card."""
        mark = UNDECIDED if rng.hosted else 0
        self._entries = [entry & ~(SEEN | UNDECIDED) | mark for entry in self._entries]
        rng.mix(self._entries)


def redeal_unseen(
    rng: Rng, decks: list[Deck], restricted: list[tuple[Deck, list[bool]]] | None = None
) -> None:
    """Shuffle all the unseen cards among the places that they hold, to resample a game.

    Args:
        rng: The result depends on this and on which cards are unseen, but not on where they lay.
        decks: Piles in which any card may lie.
        restricted: Piles that take only some cards, each with a flag for every card that says
            whether it does. They are dealt to first, in this order, so put the strictest first.

    Returns:
        None. The decks are changed in place, and each keeps its size.

    Example:
        from xenogym import Deck, Rng, redeal_unseen

        deck, rivals_hand = Deck([0, 1, 2]), Deck([3, 4])
        redeal_unseen(Rng(1), [deck, rivals_hand])
        assert sorted(deck.cards() + rivals_hand.cards()) == [0, 1, 2, 3, 4]
    """
    piles = [deck for deck, _ in restricted or []] + decks
    unseen = sorted(
        [entry & ~UNDECIDED for deck in piles for entry in deck._entries if not entry & SEEN]
    )
    rng.mix(unseen)
    if restricted:
        for deck, takes in restricted:
            _refill(deck, unseen, takes)
        rng.mix(unseen)  # Otherwise the cards that were passed over would come first.
    for deck in decks:
        _refill(deck, unseen, None)


def _refill(deck: Deck, unseen: list[int], takes: list[bool] | None) -> None:
    for index, entry in enumerate(deck._entries):
        if not entry & SEEN:
            first = 0
            while takes is not None and not takes[unseen[first] >> 2]:
                first += 1
            deck._entries[index] = unseen.pop(first)
