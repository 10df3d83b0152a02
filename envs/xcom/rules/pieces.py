"""What moves about on the table: units, decks, and the tasks that soldiers face."""

from __future__ import annotations

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.xcom.model.cards import Task
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    NONE,
    PLACES,
    POOL,
    SOLDIER_KINDS,
    UNITS,
    is_elite,
)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Forces:
    """How many units of each kind are in each place."""

    def __init__(self, counts: list[int], totals: list[int]) -> None:
        self._counts = counts
        self._totals = totals

    @staticmethod
    def empty() -> Forces:
        return Forces([0] * (PLACES * UNITS), [0] * PLACES)

    def clone(self) -> Forces:
        return Forces(self._counts.copy(), self._totals.copy())

    def at(self, place: int) -> int:
        return self._totals[place]

    def count(self, place: int, unit: int) -> int:
        if unit == ANY_SOLDIER:
            return sum(self._counts[place * UNITS + kind] for kind in range(SOLDIER_KINDS))
        return self._counts[place * UNITS + unit]

    def squad(self, place: int) -> list[int]:
        """The count of each kind of soldier."""
        return self._counts[place * UNITS : place * UNITS + SOLDIER_KINDS]

    def soldiers(self, place: int) -> list[int]:
        """The kinds of soldier that are there."""
        return [kind for kind in range(SOLDIER_KINDS) if self.count(place, kind)]

    def elites(self) -> int:
        total = 0
        for place in range(PLACES):
            for kind in range(1, SOLDIER_KINDS, 2):
                total += self.count(place, kind)
        return total

    def add(self, unit: int, place: int, number: int) -> None:
        self._counts[place * UNITS + unit] += number
        self._totals[place] += number

    def move(self, unit: int, source: int, place: int, number: int = 1) -> None:
        """A soldier who goes to the pool is no longer elite (XC-25)."""
        self.add(unit, source, -number)
        self.add(unit - 1 if place == POOL and is_elite(unit) else unit, place, number)

    def move_all(self, source: int, place: int) -> None:
        if self._totals[source]:
            for unit in range(UNITS):
                self.move(unit, source, place, self.count(source, unit))

    def promote(self, soldier: int, place: int) -> None:
        self.add(soldier, place, -1)
        self.add(soldier + 1, place, 1)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Deck:
    """Numbered cards, with the top one last."""

    def __init__(self, cards: list[int]) -> None:
        self.cards = cards
        self.discards: list[int] = []
        # Discards go under the deck in order, so anyone can follow a card from then on.
        self.tracked: list[int] = []

    def clone(self) -> Deck:
        twin = Deck(self.cards.copy())
        twin.discards = self.discards.copy()
        twin.tracked = self.tracked.copy()
        return twin

    def draw(self, number: int) -> list[int]:
        """As many as there are."""
        return [self.cards.pop() for _ in range(min(number, len(self.cards)))]

    def discard(self, card: int) -> None:
        self.discards.append(card)
        if card not in self.tracked:
            self.tracked.append(card)

    def take_back_discards(self) -> None:
        """XC-06"""
        self.cards = self.discards[::-1] + self.cards
        self.discards = []


@final
@mypyc_attr(serializable=True, acyclic=True)
class Slot:
    """An enemy in the base, or one of the tasks of a mission."""

    def __init__(self, task: Task | None, enemy: int = NONE, face_down: bool = False) -> None:
        self.task = task  # None once it is done
        self.enemy = enemy  # its card, if it is one
        self.face_down = face_down
        self.markers = 0

    def clone(self) -> Slot:
        twin = Slot(self.task, self.enemy, self.face_down)
        twin.markers = self.markers
        return twin


@final
@mypyc_attr(serializable=True, acyclic=True)
class Attempt:
    """A run of rolls in one zone, over which the threat rises (XC-10)."""

    def __init__(self, zone: int) -> None:
        self.zone = zone
        self.threat = 1
        self.rolls = 0
        self.slot = NONE  # on the ground, the task in hand
        self.team: list[int] = []
        self.bonus = 0
        # The roll that lies on the table, if `dice` is above 0
        self.dice = 0
        self.successes = 0
        self.alien = 0
        self.saved = 0

    def clone(self) -> Attempt:
        twin = Attempt(self.zone)
        twin.threat, twin.rolls, twin.slot = self.threat, self.rolls, self.slot
        twin.team, twin.bonus = self.team.copy(), self.bonus
        twin.dice, twin.successes = self.dice, self.successes
        twin.alien, twin.saved = self.alien, self.saved
        return twin
