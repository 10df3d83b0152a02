"""The Hero's sheet, which lies open to everyone."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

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
from xenogym.envs.alone.model.geometry import bit
from xenogym.envs.core.engine.sentinels import NONE

NO_EXPERIENCE: Final = [0] * len(ABILITIES)
NO_MODS: Final = [0] * len(MODS)


def _raised(counts: list[int], index: i64, change: i64) -> list[int]:
    changed = counts.copy()
    changed[index] += change
    return changed


@final
@mypyc_attr(serializable=True, acyclic=True)
class Hero:
    def __init__(self, character: i64) -> None:
        self.character = character
        self.life: i64 = TRACK
        self.self_control: i64 = TRACK
        self.adrenaline: i64 = ADRENALINE
        # Clones share these four lists, so they are only ever replaced.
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
        twin.items = self.items
        twin.discards = self.discards
        return twin

    def health(self) -> i64:
        return self.life + self.self_control

    def has_ability(self, ability: i64) -> bool:
        return self.experience[ability] >= MASTERY

    def mod(self, modifier: i64) -> i64:
        lasting: i64 = self.mods[modifier]
        return lasting if self.action_mods is NO_MODS else lasting + self.action_mods[modifier]

    def modify(self, effects: list[Effect], sign: i64) -> None:
        for effect in effects:
            self.add_mod(effect.subject, sign * effect.number)

    def add_mod(self, modifier: i64, change: i64) -> None:
        self.mods = _raised(self.mods, modifier, change)

    def add_action_mod(self, modifier: i64, change: i64) -> None:
        self.action_mods = _raised(self.action_mods, modifier, change)

    def add_experience(self, ability: i64, points: i64) -> None:
        self.experience = _raised(self.experience, ability, points)

    def clear_action_mods(self) -> None:
        self.action_mods = NO_MODS

    def full_adrenaline(self) -> i64:
        full = ADRENALINE + self.mod(ADRENALINE_LIMIT) + int(self.has_ability(COLD_BLOOD))
        return max(0, min(full, MOST_ADRENALINE))

    def kinds_held(self) -> i64:
        """The set of the items that he holds."""
        kinds: i64 = 0
        for item, _ in self.items:
            kinds |= bit(item)
        return kinds

    def emptier_copy(self, item: i64) -> i64:
        """The index in `items` of the copy that is used first, or NONE."""
        for index in range(len(self.items)):
            if self.items[index][0] == item:
                return index
        return NONE

    def charges(self, item: i64) -> i64:
        index = self.emptier_copy(item)
        return 0 if index == NONE else self.items[index][1]

    def take(self, item: i64, charges: i64) -> None:
        index = 0
        for held, left in self.items:
            index += int(held < item or (held == item and left < charges))
        self.items = self.items.copy()
        self.items.insert(index, (item, charges))

    def change_charges(self, index: i64, change: i64) -> i64:
        """An item is discarded at 0 (AL-19). Returns the charges left."""
        self.items = self.items.copy()
        item, charges = self.items.pop(index)
        left = max(0, charges + change)
        if left:
            self.take(item, left)
        else:
            self.discards = (*self.discards, item)
        return left
