"""The Hero's sheet, which lies open to everyone."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.alone.model.cards import Effect
from xenogym.envs.alone.model.components import (
    ABILITIES,
    ADRENALINE,
    ADRENALINE_LIMIT,
    COLD_BLOOD,
    MASTERY,
    MODS,
    MOST_ADRENALINE,
    TRACK,
)
from xenogym.envs.core.engine.sentinels import NONE

NO_EXPERIENCE: Final[tuple[int, ...]] = tuple([0] * len(ABILITIES))
NO_MODS: Final[tuple[int, ...]] = tuple([0] * len(MODS))


def _raised(counts: tuple[int, ...], index: int, change: int) -> tuple[int, ...]:
    changed = list(counts)
    changed[index] += change
    return tuple(changed)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Hero:
    def __init__(self, character: int) -> None:
        self.character = character
        self.life = TRACK
        self.self_control = TRACK
        self.adrenaline = ADRENALINE
        # What rarely changes is kept in tuples, which clones share.
        self.experience = NO_EXPERIENCE
        self.mods = NO_MODS
        self.action_mods = NO_MODS
        # Each is an item and its charges. They stay sorted, so the emptier copy comes first.
        self.items: list[tuple[int, int]] = []
        self.discards: tuple[int, ...] = ()

    def clone(self) -> "Hero":
        twin = Hero(self.character)
        twin.life = self.life
        twin.self_control = self.self_control
        twin.adrenaline = self.adrenaline
        twin.experience = self.experience
        twin.mods = self.mods
        twin.action_mods = self.action_mods
        twin.items.extend(self.items)
        twin.discards = self.discards
        return twin

    def health(self) -> int:
        return self.life + self.self_control

    def has_ability(self, ability: int) -> bool:
        return self.experience[ability] >= MASTERY

    def mod(self, modifier: int) -> int:
        return self.mods[modifier] + self.action_mods[modifier]

    def modify(self, effects: list[Effect], sign: int) -> None:
        for effect in effects:
            self.add_mod(effect.subject, sign * effect.number)

    def add_mod(self, modifier: int, change: int) -> None:
        self.mods = _raised(self.mods, modifier, change)

    def add_action_mod(self, modifier: int, change: int) -> None:
        self.action_mods = _raised(self.action_mods, modifier, change)

    def add_experience(self, ability: int, points: int) -> None:
        self.experience = _raised(self.experience, ability, points)

    def clear_action_mods(self) -> None:
        self.action_mods = NO_MODS

    def full_adrenaline(self) -> int:
        full = ADRENALINE + self.mod(ADRENALINE_LIMIT) + int(self.has_ability(COLD_BLOOD))
        return max(0, min(full, MOST_ADRENALINE))

    def kinds_held(self) -> list[int]:
        return sorted({item for item, _ in self.items})

    def emptier_copy(self, item: int) -> int:
        """The index in `items` of the copy that is used first, or NONE."""
        for index in range(len(self.items)):
            if self.items[index][0] == item:
                return index
        return NONE

    def charges(self, item: int) -> int:
        index = self.emptier_copy(item)
        return 0 if index == NONE else self.items[index][1]

    def take(self, item: int, charges: int) -> None:
        self.items.append((item, charges))
        self.items.sort()

    def change_charges(self, index: int, change: int) -> int:
        """An item is discarded at 0 (AL-19). Returns the charges left."""
        item, charges = self.items.pop(index)
        left = max(0, charges + change)
        if left:
            self.take(item, left)
        else:
            self.discards = (*self.discards, item)
        return left
