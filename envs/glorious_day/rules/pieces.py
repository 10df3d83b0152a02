"""Characters, Aliens and blips, as everyone sees them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY, NOWHERE
from xenogym.envs.glorious_day.model.components import MAIN, MARINE_DIE, Status
from xenogym.envs.glorious_day.model.kits import NO_CHANGES, NO_GEAR, Kits

SECRET: Final = -1  # in place of the size of a blip that has not been shown


@final
@mypyc_attr(serializable=True, acyclic=True)
class Character:
    """Its collections are tuples, so that clones can share them."""

    def __init__(self, number: i64) -> None:
        self.number = number
        # `Public.set_status` and `Public.put` change these three.
        self.status = Status.ABSENT
        self.stands = False  # The rules ask this so often that it is not left to `status`.
        self.square: i64 = NOWHERE

        self.seat: i64 = NOBODY  # a hero's player
        self.dial: i64 = 1
        self.gear = NO_GEAR
        self.bonuses = NO_CHANGES  # what the gear adds to each of `STATS`
        self.marked = False  # by a facehugger
        self.wanted = False  # The mission is about getting this character out.

        # These last for one round.
        self.activated = False
        self.changes = NO_CHANGES  # to each of `STATS`
        self.rerolled: i64 = 0  # a bit for each kind of roll

    def clone(self) -> Character:
        twin = Character(self.number)
        twin.status = self.status
        twin.stands = self.stands
        twin.square = self.square
        twin.seat = self.seat
        twin.dial = self.dial
        twin.gear = self.gear
        twin.bonuses = self.bonuses
        twin.marked = self.marked
        twin.wanted = self.wanted
        twin.activated = self.activated
        twin.changes = self.changes
        twin.rerolled = self.rerolled
        return twin

    def is_hero(self) -> bool:
        return self.seat != NOBODY

    def is_standing(self) -> bool:
        return self.stands

    def is_ready(self) -> bool:
        return self.stands and not self.activated

    def is_in_play(self) -> bool:
        return self.square != NOWHERE or self.status is Status.EXITED

    def is_armed(self) -> bool:
        return self.gear[MAIN] != NO_CARD

    def set_dial(self, value: i64) -> None:
        """GD-22: the dial stays from 1 to 10."""
        self.dial = min(max(value, 1), MARINE_DIE)

    def set_gear(self, slot: i64, card: i64, kits: Kits) -> None:
        """Gear changes only here and in `drop_gear`, which keeps `bonuses` right."""
        kit = kits.of(replaced(self.gear, slot, card))
        self.gear, self.bonuses = kit.gear, kit.bonuses

    def drop_gear(self) -> None:
        self.gear, self.bonuses = NO_GEAR, NO_CHANGES

    def change_stat(self, which: i64, change: i64) -> None:
        self.changes = replaced(self.changes, which, self.changes[which] + change)


def replaced(values: tuple[int, ...], index: i64, value: i64) -> tuple[int, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Figure:
    """An Alien with its swarm tokens, a facehugger, or a blip."""

    def __init__(self, number: i64, square: i64, size: i64) -> None:
        self.number = number
        self.square = square
        self.size = size  # A blip's is SECRET until everyone has been shown it.
        self.blip = False
        self.facehugger = False
        self.due = False  # It is still to activate in this phase.

    def clone(self) -> Figure:
        twin = Figure(self.number, self.square, self.size)
        twin.blip = self.blip
        twin.facehugger = self.facehugger
        twin.due = self.due
        return twin
