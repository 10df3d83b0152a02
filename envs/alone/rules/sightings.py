"""What the Hero writes in his notebook. None of it changes once it is made, so clones share it."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.components import BOSS
from xenogym.envs.alone.model.geometry import cell_beyond, has
from xenogym.envs.core.engine.sentinels import NOWHERE


@final
@mypyc_attr(serializable=True, acyclic=True)
class Glimpse:
    """A creature with the markers on it, but without its token."""

    def __init__(
        self,
        kind: i64,
        is_boss: bool,
        wounds: i64,
        stunned: i64,
        dice: i64,
        fear: i64,
        opportunity: i64,
        next_opportunity: i64,
        rerolls: i64,
        unmet: bool,
    ) -> None:
        self.kind = kind
        self.is_boss = is_boss
        self.wounds = wounds
        self.stunned = stunned
        self.dice = dice
        self.fear = fear
        self.opportunity = opportunity
        self.next_opportunity = next_opportunity
        self.rerolls = rerolls
        self.unmet = unmet

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Glimpse) and self.compared_with(other) == 0

    def compared_with(self, other: Glimpse) -> i64:
        """Below 0 if this one comes first in a sighting, and 0 if they are just alike."""
        return (
            self.kind - other.kind
            or i64(self.is_boss) - i64(other.is_boss)
            or self.wounds - other.wounds
            or self.stunned - other.stunned
            or self.dice - other.dice
            or self.fear - other.fear
            or self.opportunity - other.opportunity
            or self.next_opportunity - other.next_opportunity
            or self.rerolls - other.rerolls
            or i64(self.unmet) - i64(other.unmet)
        )

    def buffs(self) -> i64:
        return self.dice + self.fear + self.opportunity + self.rerolls

    def as_target(self) -> i64:
        return i64(BOSS) if self.is_boss else self.kind


@final
@mypyc_attr(serializable=True, acyclic=True)
class Sighting:
    """What a revealed sector shows (AL-04)."""

    def __init__(
        self,
        exits: i64,
        doors: i64,
        stair: i64,
        room: i64,
        box: i64,
        lit: bool,
        danger: bool,
        mine: bool,
        blocks: i64,
        sabotage: i64,
        creatures: tuple[Glimpse, ...],
    ) -> None:
        self.exits = exits
        self.doors = doors
        self.stair = stair
        self.room = room
        self.box = box
        self.lit = lit
        self.danger = danger
        self.mine = mine
        self.blocks = blocks
        self.sabotage = sabotage
        self.creatures = creatures

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Sighting)
            and self.has_layout_of(other)
            and self.has_contents_of(other)
        )

    def has_layout_of(self, other: Sighting) -> bool:
        """Whether they agree in all that never changes."""
        same_ways = self.exits == other.exits and self.doors == other.doors
        same_fittings = self.stair == other.stair and self.box == other.box
        return same_ways and same_fittings and self.room == other.room

    def has_contents_of(self, other: Sighting) -> bool:
        return (
            self.lit == other.lit
            and self.danger == other.danger
            and self.mine == other.mine
            and self.blocks == other.blocks
            and self.sabotage == other.sabotage
            and self.creatures == other.creatures
        )

    def cell_behind(self, cell: i64, direction: i64) -> i64:
        """Where an exit of the cell that shows this leads, or NOWHERE for a wall."""
        if not has(self.exits, direction):
            return NOWHERE
        return cell_beyond(cell, direction, self.stair == direction)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Clue:
    """How far a mission's room is from a cell."""

    def __init__(
        self, cell: i64, colour: i64, distance: i64, jammed: bool, direction: i64, clock: i64
    ) -> None:
        self.cell = cell
        self.colour = colour
        self.distance = distance
        self.jammed = jammed
        self.direction = direction
        self.clock = clock

    def at(self, cell: i64) -> Clue:
        return Clue(cell, self.colour, self.distance, self.jammed, self.direction, self.clock)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Noise:
    def __init__(self, cell: i64, direction: i64, clock: i64) -> None:
        self.cell = cell
        self.direction = direction
        self.clock = clock


@final
@mypyc_attr(serializable=True, acyclic=True)
class Scan:
    def __init__(self, cell: i64, creatures: list[int], clock: i64) -> None:
        self.cell = cell
        self.creatures = creatures  # in each direction
        self.clock = clock
