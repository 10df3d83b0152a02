"""One try at a station that agrees with the Hero's notes."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.inference.map_alignments import MapAlignment, keep_stair
from xenogym.envs.alone.model import building_rules
from xenogym.envs.alone.model.components import COLOURS, ROOMS
from xenogym.envs.alone.model.geometry import (
    EAST_SIDE,
    FLOOR,
    SECTORS,
    WEST_SIDE,
    beyond,
    bit,
    count_bits,
    floor_of,
    has,
    lowest,
    members,
    sector_of,
    sectors_on,
)
from xenogym.envs.alone.model.station import PASSAGES, Blueprint
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.sightings import Clue
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE

TEMPERATURE: Final = 0.22
CLUE_STEP: Final = 0.5  # the fault in being one step out, where a building rule's is 1

# The faults are counted in parts, so that a change need count only those that it can alter.
# Each of these is the first of a part for each floor, or for each colour.
WALLS: Final = 0
SPACING: Final = 2
WIRING: Final = 4
CLUES: Final = 6
PARTS: Final = 9
ALL_CLUES: Final = 0b111 << CLUES


def clue_error(clue: Clue, distance: i64, first_step: i64) -> i64:
    """By how many steps a station in which the room lies like this fails to give the clue."""
    error = max(distance - clue.distance, clue.distance - distance) - i64(clue.jammed)
    return max(error, 0) + i64(clue.direction != NONE and first_step != clue.direction)


@final
@mypyc_attr(acyclic=True)
class Draft:
    """The rooms of its blueprint are in the order of their names."""

    def __init__(
        self, alignment: MapAlignment, notebook: Notebook, mission_rooms: list[int], rng: Rng
    ) -> None:
        self.alignment = alignment
        self.blueprint = Blueprint(alignment.passages.copy(), [NOWHERE] * len(ROOMS), [])
        self.faults = 0.0
        self._rng = rng
        self._notebook = notebook
        self._mission_rooms = mission_rooms
        self._clues = [
            [clue for clue in notebook.clues if clue.colour == colour]
            for colour in range(len(COLOURS))
        ]
        self._unseen_passages = [
            (sector + first, direction)
            for first in (0, FLOOR)
            for sector, direction in PASSAGES
            if not alignment.known & (bit(sector + first) | bit(beyond(sector + first, direction)))
        ]
        self._unnamed: list[int] = []
        self._seen_boxes: i64 = 0
        self._room_sites: list[list[int]] = []
        self._box_sites: list[list[int]] = []
        self._parts = vec[float]([0.0] * PARTS)
        self._new_parts = vec[float]([0.0] * PARTS)
        self._steps = vec[i64]([0] * SECTORS)

    # The first guess

    def begin(self) -> bool:
        """Fill in the unknown anyhow. False if this alignment leaves no room for that."""
        alignment, blueprint = self.alignment, self.blueprint
        self._copy_notes()
        for side in (WEST_SIDE, EAST_SIDE):
            keep_stair(blueprint.passages, self._rng.choice(members(alignment.stair_sites(side))))
        no_room = alignment.corridors | alignment.rooms | blueprint.passages.stairs
        for floor in range(2):
            if building_rules.cut_off_sectors(blueprint, floor):
                return False
            self._room_sites.append(members(sectors_on(floor) & ~no_room))
            self._box_sites.append(
                members(sectors_on(floor) & ~(alignment.known | alignment.rooms))
            )
        if not (self._place_rooms() and self._place_boxes()):
            return False
        return self._recount(bit(PARTS) - 1, math.inf)

    def _copy_notes(self) -> None:
        blueprint = self.blueprint
        for cell, seen in zip(self._notebook.cells, self._notebook.sightings):
            sector = sector_of(self.alignment.origin, cell)
            if seen.room != NONE:
                blueprint.rooms[seen.room] = sector
            if seen.box != NONE:
                blueprint.boxes.append((sector, seen.box))
        self._unnamed = [room for room in range(len(ROOMS)) if blueprint.rooms[room] == NOWHERE]
        self._seen_boxes = len(blueprint.boxes)

    def _place_rooms(self) -> bool:
        rooms = self.alignment.rooms
        sectors = members(rooms & ~self.alignment.known)  # He has seen their doors.
        for floor, sites in enumerate(self._room_sites):
            missing = building_rules.ROOMS_A_FLOOR - count_bits(rooms & sectors_on(floor))
            if not 0 <= missing <= len(sites):
                return False
            self._rng.shuffle(sites)
            sectors += sites[:missing]
        self._rng.shuffle(sectors)
        for room, sector in zip(self._unnamed, sectors):
            self.blueprint.rooms[room] = sector
        return True

    def _place_boxes(self) -> bool:
        for floor, sites in enumerate(self._box_sites):
            placed = sum(floor_of(box[0]) == floor for box in self.blueprint.boxes)
            if building_rules.BOXES_A_FLOOR - placed > len(sites):
                return False
            for _ in range(building_rules.BOXES_A_FLOOR - placed):
                self.blueprint.boxes.append((self._rng.choice(sites), self._rng.below(4)))
        return True

    # Small changes, each of which undoes itself unless it is kept

    def anneal(self, steps: i64) -> None:
        for _step in range(steps):
            if self.faults == 0.0:
                return
            kind = self._rng.below(10)
            if kind < 4:
                self._change_a_wall()
            elif kind < 6:
                self._move_a_room()
            elif kind < 7:
                self._swap_two_names()
            else:
                self._move_a_box()

    def _change_a_wall(self) -> None:
        if not self._unseen_passages:
            return
        sector, direction = self._unseen_passages[self._rng.below(len(self._unseen_passages))]
        passages = self.blueprint.passages
        was_open = passages.has_exit(sector, direction)
        passages.set(sector, direction, not was_open)
        parts = (bit(WALLS) | bit(SPACING) | bit(WIRING)) << floor_of(sector)
        if not self._keep(parts | ALL_CLUES):
            passages.set(sector, direction, was_open)

    def _move_a_room(self) -> None:
        if not self._unnamed:
            return
        rooms, room = self.blueprint.rooms, self._rng.choice(self._unnamed)
        old = rooms[room]
        if not has(self.alignment.rooms, old):
            new = self._rng.choice(self._room_sites[floor_of(old)])
            if new not in rooms:
                rooms[room] = new
                parts = (bit(SPACING) | bit(WIRING)) << floor_of(old)
                if not self._keep(parts | self._clues_about(room)):
                    rooms[room] = old

    def _swap_two_names(self) -> None:
        if self._unnamed and self._sum_of(ALL_CLUES) > 0.0:
            rooms = self.blueprint.rooms
            first, second = self._rng.choice(self._unnamed), self._rng.choice(self._unnamed)
            rooms[first], rooms[second] = rooms[second], rooms[first]
            if not self._keep(self._clues_about(first) | self._clues_about(second)):
                rooms[first], rooms[second] = rooms[second], rooms[first]

    def _move_a_box(self) -> None:
        boxes = self.blueprint.boxes
        if len(boxes) > self._seen_boxes:
            index = self._seen_boxes + self._rng.below(len(boxes) - self._seen_boxes)
            old = boxes[index]
            floor = floor_of(old[0])
            boxes[index] = (self._rng.choice(self._box_sites[floor]), self._rng.below(4))
            if not self._keep(bit(WIRING + floor)):
                boxes[index] = old

    # Faults

    def _clues_about(self, room: i64) -> i64:
        for colour in range(i64(len(COLOURS))):
            if self._mission_rooms[colour] == room:
                return bit(CLUES + colour)
        return 0

    def _keep(self, parts: i64) -> bool:
        """The Metropolis rule. Its lot is drawn first, so that a bad change is seen early."""
        return self._recount(parts, self.faults - TEMPERATURE * math.log(self._rng.random()))

    def _recount(self, parts: i64, most: float) -> bool:
        """Count these parts again, and take the new counts unless the faults exceed `most`."""
        total, left = self._sum_of(~parts), parts
        while left:
            part = lowest(left)
            left &= left - 1
            count = self._count(part)
            total += count
            if total > most:
                return False
            self._new_parts[part] = count
        for part in range(i64(PARTS)):
            if has(parts, part):
                self._parts[part] = self._new_parts[part]
        self.faults = total
        return True

    def _sum_of(self, parts: i64) -> float:
        total = 0.0
        for part in range(i64(PARTS)):
            if has(parts, part):
                total += self._parts[part]
        return total

    def _count(self, part: i64) -> float:
        blueprint, floor = self.blueprint, part & 1
        if part >= CLUES:
            return self._count_clues(part - CLUES)
        if part >= WIRING:
            return float(building_rules.wiring_faults(blueprint, floor))
        if part >= SPACING:
            doors = building_rules.door_faults(blueprint, floor)
            return float(doors + building_rules.spacing_faults(blueprint, floor))
        if building_rules.cut_off_sectors(blueprint, floor):
            return math.inf  # Such a floor would have no distances to judge.
        dead_ends = building_rules.dead_ends(blueprint, floor)
        return float(dead_ends + building_rules.passage_faults(blueprint, floor))

    def _count_clues(self, colour: i64) -> float:
        clues = self._clues[colour]
        if not clues:
            return 0.0
        origin, passages = self.alignment.origin, self.blueprint.passages
        wanted: i64 = 0
        for clue in clues:
            source = bit(sector_of(origin, clue.cell))
            wanted |= source if clue.direction == NONE else source | passages.next_to(source)
        passages.measure(self.blueprint.rooms[self._mission_rooms[colour]], wanted, self._steps, 0)
        errors: i64 = 0
        for clue in clues:
            sector = sector_of(origin, clue.cell)
            first_step = i64(NONE) if clue.direction == NONE else self._first_step(sector)
            errors += clue_error(clue, self._steps[sector], first_step)
        # Clues tend to be wrong together, and must not outweigh all else.
        return CLUE_STEP * float(errors) / math.sqrt(float(len(clues)))

    def _first_step(self, sector: i64) -> i64:
        """Towards the room that was last measured, with ties going north, east, south, west."""
        steps, passages = self._steps, self.blueprint.passages
        for direction in range(i64(4)):
            if passages.has_exit(sector, direction):  # noqa: SIM102 (beyond needs an exit)
                if steps[beyond(sector, direction)] < steps[sector]:
                    return direction
        return NONE
