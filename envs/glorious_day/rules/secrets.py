"""All that some seat may not know: the hidden cards, and the values of the blips."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.parts.deck import Deck
from xenogym.envs.glorious_day.rules.pieces import SECRET, Figure
from xenogym.envs.glorious_day.rules.pile_sizes import PileSizes, SeenCards


@final
@mypyc_attr(serializable=True, acyclic=True)
class Secrets:
    """A card is the number of its kind. The face-up piles are in `Public`."""

    def __init__(self, players: i64) -> None:
        self.above = Deck([])  # the endurance deck, above and below the reshuffle card
        self.below = Deck([])
        self.exhausted = Deck([])
        self.crated: list[int] = []
        # `set_hand` replaces these lists and never changes them, so that they can be shared.
        self.hands: list[list[int]] = [[] for _ in range(players)]
        self.sorted_hands = self.hands.copy()  # These do not betray the order in which cards came.
        self.hand_sizes = [0] * players
        self.turned_over: i64 = 0  # cards that are taking effect, and are about to go back
        self.pool: list[int] = []  # the values of the blips that are not on the boards
        self.blip_values: dict[int, int] = {}  # by figure number, for each size that is SECRET

    def clone(self) -> Secrets:
        twin = Secrets.__new__(Secrets)  # All that `__init__` makes would be thrown away.
        twin.above = self.above.clone()
        twin.below = self.below.clone()
        twin.exhausted = self.exhausted.clone()
        twin.crated = self.crated.copy()
        twin.hands = self.hands
        twin.sorted_hands = self.sorted_hands
        twin.hand_sizes = self.hand_sizes
        twin.turned_over = self.turned_over
        twin.pool = self.pool.copy()
        twin.blip_values = self.blip_values.copy()
        return twin

    # The cards

    def deck_size(self) -> i64:
        return self.above.size() + self.below.size()

    def endurance(self) -> i64:
        """GD-05: the cards in the deck and the exhaust pile, with any that are being revealed."""
        return self.deck_size() + self.exhausted.size() + self.turned_over

    def pile_sizes(self) -> PileSizes:
        above, exhausted = self.above.size(), self.exhausted.size()
        return PileSizes(
            above, above + self.below.size(), exhausted, len(self.crated), self.hand_sizes
        )

    def seen_cards(self) -> SeenCards:
        """Every seat knows these, but only `raw` wants them, so `Knowledge` is spared the cost."""
        return SeenCards(self.below.as_seen(), self.exhausted.as_seen())

    def take_top(self, rng: Rng, topic: str = "", seat: i64 = NOBODY) -> i64:
        if rng.hosted:
            self.above.peek(-1, topic, seat, [self.below, self.exhausted])
        card = self.above.draw()
        self._reshuffle_if_due(rng)
        return card

    def exhaust_top(self, rng: Rng) -> None:
        self.above.deal_face_down(self.exhausted)
        self._reshuffle_if_due(rng)

    def take_exhausted(self, rng: Rng) -> i64:
        if rng.hosted:
            self.exhausted.peek(-1, "exhausted card", None, [self.above, self.below])
        return self.exhausted.draw()

    def put_under(self, card: i64, rng: Rng, seen: bool = False) -> None:
        self.below.put_on_top(card, seen)
        self._reshuffle_if_due(rng)

    def recycle_top(self, rng: Rng) -> None:
        """Put the top card of the exhaust pile under the deck."""
        self.exhausted.deal_face_down(self.below)
        self._reshuffle_if_due(rng)

    def _reshuffle_if_due(self, rng: Rng) -> None:
        """GD-06: the cards below the reshuffle card are shuffled when it comes up."""
        if not self.above.size():
            self.above, self.below = self.below, self.above
            self.above.shuffle(rng)

    # The hands

    def set_hand(self, seat: i64, cards: list[int]) -> None:
        self.hands, self.sorted_hands = self.hands.copy(), self.sorted_hands.copy()
        self.hands[seat], self.sorted_hands[seat] = cards, sorted(cards)
        self.hand_sizes = [len(hand) for hand in self.hands]

    def add_to_hand(self, seat: i64, card: i64) -> None:
        self.set_hand(seat, [*self.hands[seat], card])

    def take_from_hand(self, seat: i64, index: i64) -> i64:
        cards = self.hands[seat].copy()
        card = cards.pop(index)
        self.set_hand(seat, cards)
        return card

    def remove_from_hand(self, seat: i64, card: i64) -> None:
        self.take_from_hand(seat, self.hands[seat].index(card))

    # The blips

    def deal_value(self, blip: Figure, rng: Rng, is_read: bool = False) -> i64:
        """Give a blip a random value from the pool. A host is asked only if somebody reads it."""
        pool = self.pool
        index = rng.index_in(pool, "new blip", blip) if is_read else rng.by_seed(len(pool))
        value = self.blip_values[blip.number] = pool.pop(index)
        return value

    def settle_value(self, blip: Figure, rng: Rng) -> None:
        """A host may give a blip that nobody has read any value that has not been shown."""
        numbers = [blip.number] + [number for number in self.blip_values if number != blip.number]
        values = [self.blip_values[number] for number in numbers] + self.pool
        rng.settle(values, 1, "blip", blip)
        for number, value in zip(numbers, values):
            self.blip_values[number] = value
        self.pool = values[len(numbers) :]

    def take_value(self, blip: Figure) -> i64:
        """The value of a blip that is being shown or removed, which is then kept here no more."""
        return self.blip_values.pop(blip.number) if blip.size == SECRET else blip.size
