"""What every seat may know, even under fog of war: all but the pieces and whose move it is."""

from __future__ import annotations

from enum import Enum, auto
from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.battle_map import BattleMap
from xenogym.envs.aliens1989.model.components import Mission
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.expansion_state import Extras, Lair, Story


class Door(Enum):
    SEALED = auto()
    OPEN = auto()
    SHUT = auto()
    BROKEN = auto()


@final
@mypyc_attr(serializable=True, acyclic=True)
class Operations:
    """What only Operations and the Air Ducts keep track of. Turn 0 means never."""

    def __init__(self) -> None:
        self.door = Door.SEALED
        self.opens_on: i64 = 0
        self.breaks_on: i64 = 0
        self.gold_on: tuple[int, ...] = ()
        self.burke_fleeing = False
        self.escorting = False  # Ripley is taking Newt to the corridor
        self.newt_waiting = False  # Newt is led by the rules until the Door opens
        self.ducts_found = False
        self.known_junctions: tuple[int, ...] = ()
        self.wrong_turns: tuple[tuple[int, int], ...] = ()  # each a junction and its dead end

    def clone(self) -> Operations:
        twin = Operations()
        twin.door = self.door
        twin.opens_on = self.opens_on
        twin.breaks_on = self.breaks_on
        twin.gold_on = self.gold_on
        twin.burke_fleeing = self.burke_fleeing
        twin.escorting = self.escorting
        twin.newt_waiting = self.newt_waiting
        twin.ducts_found = self.ducts_found
        twin.known_junctions = self.known_junctions
        twin.wrong_turns = self.wrong_turns
        return twin

    def is_closed(self) -> bool:
        return self.door is Door.SEALED or self.door is Door.SHUT


@final
@mypyc_attr(serializable=True, acyclic=True)
class Public:
    def __init__(
        self, variant: Variant, operations: Operations, lair: Lair, extras: Extras, story: Story
    ) -> None:
        self.variant = variant
        self.operations = operations
        self.lair = lair
        self.extras = extras
        self.story = story
        self.part: i64 = 0  # which of the scenario's missions
        self.turn: i64 = 0
        self.earlier_turns: i64 = 0  # those of the battles before this one
        self.over = False
        self.timed_out = False
        self.nukes: i64 = 0
        self.kills: i64 = 0
        self.aliens_expected: i64 = 0  # by the chart, less those known to be gone
        self.halted_until: i64 = 0
        self.grenades: tuple[int, ...] = ()  # the squares where they will go off
        self.fires: tuple[int, ...] = ()
        self.order: tuple[int, ...] = ()  # the Marines' order of play
        self.unordered: tuple[int, ...] = ()  # those still to be put in order
        self.unplaced: tuple[int, ...] = ()
        self.unarmed: tuple[int, ...] = ()  # those still to choose a weapon

    def clone(self) -> Public:
        # A record that nothing can change on this map, or in this variant, is shared.
        operations = self.operations.clone() if self.map().is_operations else self.operations
        lair, extras, story = self.lair, self.extras, self.story
        if self.variant.expanded:
            lair, extras, story = lair.clone(), extras.clone(), story.clone()
        twin = Public(self.variant, operations, lair, extras, story)
        twin.part = self.part
        twin.turn = self.turn
        twin.earlier_turns = self.earlier_turns
        twin.over = self.over
        twin.timed_out = self.timed_out
        twin.nukes = self.nukes
        twin.kills = self.kills
        twin.aliens_expected = self.aliens_expected
        twin.halted_until = self.halted_until
        twin.grenades = self.grenades
        twin.fires = self.fires
        twin.order = self.order
        twin.unordered = self.unordered
        twin.unplaced = self.unplaced
        twin.unarmed = self.unarmed
        return twin

    def mission(self) -> Mission:
        return self.variant.missions[self.part]

    def map(self) -> BattleMap:
        return self.variant.maps[self.part]

    def grid(self) -> Grid:
        """The grid as Marines move on it, with the Door as it is."""
        battle_map = self.map()
        is_closed = battle_map.is_operations and self.operations.is_closed()
        return battle_map.shut if is_closed else battle_map.open

    def alien_grid(self) -> Grid:
        """The grid as Aliens move on it."""
        return self.map().open_to_aliens if self.map().is_lair else self.grid()

    def is_foggy(self) -> bool:
        """The Drop Ship is too small to hide in."""
        return self.variant.fog and not self.map().is_ship

    def is_burning(self, square: i64) -> bool:
        return len(self.fires) > 0 and square in self.fires

    def expect(self, aliens: i64) -> None:
        """Count Aliens that everyone knows have come, whether or not anyone saw them."""
        self.aliens_expected = min(self.aliens_expected + aliens, self.variant.most_aliens)
