"""All that the Hero has learnt about the station, in cells counted from where he started."""

from typing import NamedTuple, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.components import BOSS
from xenogym.envs.alone.model.geometry import CENTRE, cell_beyond, has, seen_from
from xenogym.envs.core.engine.sentinels import NOWHERE


class Glimpse(NamedTuple):
    """A creature with the markers on it, but without its token."""

    kind: int
    is_boss: bool
    wounds: int
    stunned: int
    dice: int
    fear: int
    opportunity: int
    next_opportunity: int
    rerolls: int
    unmet: bool


class Sighting(NamedTuple):
    """What a revealed sector shows (AL-04)."""

    exits: int
    doors: int
    stair: int
    room: int
    box: int
    lit: bool
    danger: bool
    mine: bool
    blocks: int
    sabotage: int
    creatures: tuple[Glimpse, ...]


class Clue(NamedTuple):
    """How far a mission's room is from a cell."""

    cell: int
    colour: int
    distance: int
    jammed: bool
    direction: int
    clock: int


class Noise(NamedTuple):
    cell: int
    direction: int
    clock: int


class Scan(NamedTuple):
    cell: int
    creatures: list[int]  # in each direction
    clock: int


def cell_behind(seen: Sighting, cell: i64, direction: i64) -> i64:
    """Where an exit of the cell that shows `seen` leads, or NOWHERE for a wall."""
    if not has(seen.exits, direction):
        return NOWHERE
    return cell_beyond(cell, direction, seen.stair == direction)


def buffs_on(glimpse: Glimpse) -> int:
    return glimpse.dice + glimpse.fear + glimpse.opportunity + glimpse.rerolls


def as_target(glimpse: Glimpse) -> int:
    return BOSS if glimpse.is_boss else glimpse.kind


@final
@mypyc_attr(serializable=True, acyclic=True)
class Notebook:
    def __init__(self) -> None:
        self.here = CENTRE
        self.sightings: dict[int, Sighting] = {}
        self.hidden_since: dict[int, int] = {}  # for the cells that are no longer revealed
        self.in_sight: list[int] = []  # the nearest first
        self.ranges: list[int] = []  # of each of those
        self.target = NOWHERE  # the cell that he aims at, while a Fight is under way
        self.aimed_at: Glimpse | None = None  # the creature there, as it was when he aimed
        self.clues: tuple[Clue, ...] = ()
        self.noises: tuple[Noise, ...] = ()
        self.scans: tuple[Scan, ...] = ()

    def clone(self) -> "Notebook":
        twin = Notebook.__new__(Notebook)
        twin.here = self.here
        twin.sightings = self.sightings.copy()
        twin.hidden_since = self.hidden_since.copy()
        twin.in_sight, twin.ranges = self.in_sight, self.ranges
        twin.target, twin.aimed_at = self.target, self.aimed_at
        twin.clues = self.clues
        twin.noises = self.noises
        twin.scans = self.scans
        return twin

    def sector(self) -> Sighting:
        """The one that he is in."""
        return self.sightings[self.here]

    def is_revealed(self, cell: int) -> bool:
        return cell in self.sightings and cell not in self.hidden_since

    def beyond(self, cell: int, direction: int) -> int:
        """The cell behind an exit of a known cell, or NOWHERE for a wall."""
        return cell_behind(self.sightings[cell], cell, direction)

    def around(self, cell: int) -> list[int]:
        """What is `beyond` a known cell in each direction."""
        return [self.beyond(cell, direction) for direction in range(4)]

    def cell_of_room(self, room: int) -> int:
        for cell, seen in self.sightings.items():
            if seen.room == room:
                return cell
        return NOWHERE

    def since(self, clock: int) -> "Notebook":
        """What is left without notes. It is centred on him, since he forgets his way too."""
        here, short = self.here, Notebook()
        for cell in sorted(self.sightings, key=lambda noted: seen_from(here, noted)):
            if self.is_revealed(cell):
                short.sightings[seen_from(here, cell)] = self.sightings[cell]
        short.in_sight = [seen_from(here, cell) for cell in self.in_sight]
        short.ranges = self.ranges
        short.target = NOWHERE if self.target == NOWHERE else seen_from(here, self.target)
        short.aimed_at = self.aimed_at
        short.clues = tuple(
            clue._replace(cell=seen_from(here, clue.cell))
            for clue in self.clues
            if clue.clock >= clock
        )
        short.noises = tuple(
            noise._replace(cell=seen_from(here, noise.cell))
            for noise in self.noises
            if noise.clock >= clock
        )
        short.scans = tuple(
            scan._replace(cell=seen_from(here, scan.cell))
            for scan in self.scans
            if scan.clock >= clock
        )
        return short
