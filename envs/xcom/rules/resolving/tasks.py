"""The tasks that lie on the ground, and the attempt at the task in hand."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.xcom.model.cards import CLEARED, Slot
from xenogym.envs.xcom.model.groups import Group


@final
@mypyc_attr(serializable=True, acyclic=True)
class Row:
    """The three slots, or fewer, of the base or of a mission.

    A row is replaced and never changed, so its totals stay true and clones can share it.
    """

    def __init__(self, slots: list[Slot]) -> None:
        size: i64 = len(slots)
        self.size = size
        self._left = slots[0] if size > 0 else CLEARED
        self._middle = slots[1] if size > 1 else CLEARED
        self._right = slots[2] if size > 2 else CLEARED
        self.need: i64 = 0  # the successes that the face-up tasks still need
        self.next_task: i64 = NONE  # the index of the leftmost slot that is not done
        for index in range(size):
            self.need += slots[index].missing
            if self.next_task == NONE and not slots[index].is_done():
                self.next_task = index

    def slot(self, index: i64) -> Slot:
        return self._left if index == 0 else self._middle if index == 1 else self._right

    def slots(self) -> list[Slot]:
        """A fresh list, from left to right."""
        return [self.slot(index) for index in range(self.size)]


EMPTY_ROW: Final = Row([])


@final
@mypyc_attr(serializable=True, acyclic=True)
class Attempt:
    """A run of rolls in one zone, over which the threat rises (XC-10).

    Between two runs, the attempt's zone is `NOWHERE`.
    """

    def __init__(self) -> None:
        self.begin(NOWHERE)

    def begin(self, zone: i64) -> None:
        self.zone: i64 = zone
        self.threat: i64 = 1
        self.rolls: i64 = 0
        self.slot: i64 = NONE  # on the ground, the index of the task in hand
        self.team: Group = 0
        self.bonus: i64 = 0
        # The roll that lies on the table, if `dice` is above 0
        self.dice: i64 = 0
        self.successes: i64 = 0
        self.alien: i64 = 0
        self.saved: i64 = 0

    def end(self) -> None:
        self.begin(NOWHERE)

    def clone(self) -> Attempt:
        twin = Attempt.__new__(Attempt)
        twin.zone, twin.threat = self.zone, self.threat
        twin.rolls, twin.slot = self.rolls, self.slot
        twin.team, twin.bonus = self.team, self.bonus
        twin.dice, twin.successes = self.dice, self.successes
        twin.alien, twin.saved = self.alien, self.saved
        return twin
