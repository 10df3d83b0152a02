"""The Hero's sheet, which lies open to everyone."""

from typing import final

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


@final
@mypyc_attr(serializable=True, acyclic=True)
class Hero:
    def __init__(self, character: int) -> None:
        self.character = character
        self.life = TRACK
        self.self_control = TRACK
        self.adrenaline = ADRENALINE
        self.experience = [0] * len(ABILITIES)
        self.mods = [0] * len(MODS)
        self.action_mods = [0] * len(MODS)
        # Each is an item and its charges. They stay sorted, so the emptier copy comes first.
        self.items: list[tuple[int, int]] = []
        self.discards: list[int] = []

    def clone(self) -> "Hero":
        twin = Hero.__new__(Hero)
        twin.character = self.character
        twin.life = self.life
        twin.self_control = self.self_control
        twin.adrenaline = self.adrenaline
        twin.experience = self.experience.copy()
        twin.mods = self.mods.copy()
        twin.action_mods = self.action_mods.copy()
        twin.items = self.items.copy()
        twin.discards = self.discards.copy()
        return twin

    def health(self) -> int:
        return self.life + self.self_control

    def has_ability(self, ability: int) -> bool:
        return self.experience[ability] >= MASTERY

    def mod(self, modifier: int) -> int:
        return self.mods[modifier] + self.action_mods[modifier]

    def modify(self, effects: list[Effect], sign: int) -> None:
        for effect in effects:
            self.mods[effect.subject] += sign * effect.number

    def clear_action_mods(self) -> None:
        self.action_mods = [0] * len(MODS)

    def full_adrenaline(self) -> int:
        full = ADRENALINE + self.mod(ADRENALINE_LIMIT) + int(self.has_ability(COLD_BLOOD))
        return max(0, min(full, MOST_ADRENALINE))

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
            self.discards.append(item)
        return left
