"""What anyone may count or remember of the hidden cards."""

from typing import final

from mypy_extensions import i64, mypyc_attr


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class PileSizes:
    """How many cards are in each hidden pile at one moment, which anyone may count."""

    def __init__(
        self, above: i64, deck: i64, exhausted: i64, crated: i64, hands: list[int]
    ) -> None:
        self.above = above  # the part of the deck that is above the reshuffle card
        self.deck = deck
        self.exhausted = exhausted
        self.crated = crated
        self.hands = hands

    def endurance(self) -> i64:
        return self.deck + self.exhausted

    def in_hands(self) -> i64:
        return sum(size for size in self.hands)

    def can_pay(self, cost: i64) -> bool:
        """GD-07: a cost that would lose the game cannot be paid."""
        return self.endurance() > max(cost - self.deck, 0)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class SeenCards:
    """The face-down piles from the bottom up, with NO_CARD for any that not everyone saw go in."""

    def __init__(self, below: list[int], exhausted: list[int]) -> None:
        self.below = below  # the part of the deck that is below the reshuffle card
        self.exhausted = exhausted
