"""The endurance cards: where each is."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.engine.rng import Rng

SEEN: Final = 64  # added to a face-down card that everyone saw go there


@final
@mypyc_attr(serializable=True, acyclic=True)
class Piles:
    """A card is its kind's number, and the top of a pile is the end of its list (GD-05)."""

    def __init__(self, players: int) -> None:
        self.above: list[int] = []  # the deck, above and below the reshuffle card
        self.below: list[int] = []
        self.exhausted: list[int] = []
        self.discarded: list[int] = []
        self.removed: list[int] = []
        self.crated: list[int] = []
        self.hands: list[list[int]] = [[] for _ in range(players)]
        self.held = 0  # turned over, and about to go back

    def clone(self) -> Piles:
        twin = Piles.__new__(Piles)
        twin.above = self.above.copy()
        twin.below = self.below.copy()
        twin.exhausted = self.exhausted.copy()
        twin.discarded = self.discarded.copy()
        twin.removed = self.removed.copy()
        twin.crated = self.crated.copy()
        twin.hands = [hand.copy() for hand in self.hands]
        twin.held = self.held
        return twin

    def deck_size(self) -> int:
        return len(self.above) + len(self.below)

    def endurance(self) -> int:
        return self.deck_size() + len(self.exhausted) + self.held

    def can_pay(self, cost: int) -> bool:
        """GD-07: not if it would lose the game."""
        return self.endurance() > max(cost - self.deck_size(), 0)

    def take_top(self, rng: Rng) -> int:
        card = self.above.pop()
        self._reshuffle_if_due(rng)
        return card

    def put_under(self, card: int, rng: Rng) -> None:
        self.below.append(card)
        self._reshuffle_if_due(rng)

    def _reshuffle_if_due(self, rng: Rng) -> None:
        """GD-06."""
        if not self.above:
            self.above, self.below = [card % SEEN for card in self.below], []
            rng.shuffle(self.above)
