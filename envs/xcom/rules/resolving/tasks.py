"""The tasks that lie on the ground, and the attempt at the task in hand."""

from __future__ import annotations

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.engine.sentinels import NO_CARD, NONE
from xenogym.envs.xcom.model.cards import Task


@final
@mypyc_attr(serializable=True, acyclic=True)
class Slot:
    """An enemy in the base, or one of the tasks of a mission.

    A face-down slot says nothing of its enemy, which is in `Secrets.face_down`.
    """

    def __init__(self, task: Task | None, enemy: int = NO_CARD, face_down: bool = False) -> None:
        self.task = task  # None while it is face down, and once it is done
        self.enemy = enemy  # its card, if it is a face-up enemy
        self.face_down = face_down
        self.markers = 0

    def clone(self) -> Slot:
        twin = Slot(self.task, self.enemy, self.face_down)
        twin.markers = self.markers
        return twin

    def is_done(self) -> bool:
        return self.task is None and not self.face_down


@final
@mypyc_attr(serializable=True, acyclic=True)
class Attempt:
    """A run of rolls in one zone, over which the threat rises (XC-10).

    Between two runs, the attempt's zone is `NOWHERE`.
    """

    def __init__(self, zone: int) -> None:
        self.zone = zone
        self.threat = 1
        self.rolls = 0
        self.slot = NONE  # on the ground, the index of the task in hand
        self.team: list[int] = []
        self.bonus = 0
        # The roll that lies on the table, if `dice` is above 0
        self.dice = 0
        self.successes = 0
        self.alien = 0
        self.saved = 0

    def clone(self) -> Attempt:
        twin = Attempt.__new__(Attempt)
        twin.zone, twin.threat = self.zone, self.threat
        twin.rolls, twin.slot = self.rolls, self.slot
        twin.team, twin.bonus = self.team.copy(), self.bonus
        twin.dice, twin.successes = self.dice, self.successes
        twin.alien, twin.saved = self.alien, self.saved
        return twin
