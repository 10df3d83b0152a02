"""Building another station that agrees with all that the Hero has seen and measured.

What he has seen is fixed from the start. The rest is changed a little at a time (simulated
annealing) until it obeys the building rules and gives every distance that he was told.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from xenogym.envs.alone.inference.map_alignments import (
    STAIR_SITES,
    MapAlignment,
    alignments,
    stair_sites,
)
from xenogym.envs.alone.model import building_rules
from xenogym.envs.alone.model.components import COLOURS, ROOMS
from xenogym.envs.alone.model.geometry import (
    FLOOR,
    SECTORS,
    beyond,
    bit,
    distances,
    first_step,
    floor_of,
    has,
    members,
    sector_of,
    set_passage,
)
from xenogym.envs.alone.model.station import PASSAGES, Blueprint, Station
from xenogym.envs.alone.rules.notebook import Clue, Notebook
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE

STEPS_A_TRY: Final = 1500
MOST_TRIES: Final = 300
TEMPERATURE: Final = 0.22
CLUE_STEP: Final = 0.5  # the fault in being one step out, where a building rule's is 1


def build_map(notebook: Notebook, mission_rooms: list[int], rng: Rng) -> SecretMap:
    draft = _best_draft(notebook, mission_rooms, rng)
    blueprint, origin = draft.blueprint, draft.alignment.origin
    if rng.below(2):  # Every draft starts him on the first floor, and he cannot tell which it is.
        blueprint, origin = _upside_down(blueprint), origin + FLOOR
    secret_map = SecretMap(Station(blueprint), blueprint.rooms)
    secret_map.origin = origin
    return secret_map


def _upside_down(blueprint: Blueprint) -> Blueprint:
    return Blueprint(
        blueprint.exits[FLOOR:] + blueprint.exits[:FLOOR],
        [(room + FLOOR) % SECTORS for room in blueprint.rooms],
        [((box + FLOOR) % SECTORS, direction) for box, direction in blueprint.boxes],
    )


def _best_draft(notebook: Notebook, mission_rooms: list[int], rng: Rng) -> "Draft":
    """If no try mends every fault, the best one still holds all that he has seen."""
    candidates = alignments(notebook)
    # The root evens the odds, since the distances may rule out the likeliest by its walls.
    weights = [math.sqrt(alignment.likelihood) for alignment in candidates]
    best: Draft | None = None
    tries = 0
    while best is None or (best.faults() > 0.0 and tries < MOST_TRIES):
        tries += 1
        draft = Draft(candidates[rng.weighted(weights)], notebook, mission_rooms, rng)
        if draft.begin():
            draft.anneal()
            if best is None or draft.faults() < best.faults():
                best = draft
    return best


def clue_error(exits: bytearray, source: int, to_room: bytearray, clue: Clue) -> int:
    """By how many steps a station fails to give this clue."""
    error = max(0, abs(to_room[source] - clue.distance) - int(clue.jammed))
    is_astray = clue.direction != NONE and first_step(exits, source, to_room) != clue.direction
    return error + int(is_astray)


@final
class Draft:
    """One try at a station. The rooms of its blueprint are in the order of their names."""

    def __init__(
        self, alignment: MapAlignment, notebook: Notebook, mission_rooms: list[int], rng: Rng
    ) -> None:
        self.alignment = alignment
        self.rng = rng
        self.notebook = notebook
        self.mission_rooms = mission_rooms
        self.blueprint = Blueprint(bytearray(alignment.exits), [NOWHERE] * len(ROOMS), [])
        self.clues = [
            [clue for clue in notebook.clues if clue.colour == colour]
            for colour in range(len(COLOURS))
        ]
        self.passages = [
            (sector + first, direction)
            for first in (0, FLOOR)
            for sector, direction in PASSAGES
            if not alignment.known & (bit(sector + first) | bit(beyond(sector + first, direction)))
        ]
        self.unnamed: list[int] = []
        self.seen_boxes = 0
        self.room_sites: list[list[int]] = []
        self.box_sites: list[list[int]] = []
        self.floor_faults = [0.0, 0.0]
        self.clue_faults = 0.0

    def faults(self) -> float:
        return self.floor_faults[0] + self.floor_faults[1] + self.clue_faults

    def begin(self) -> bool:
        """Fill in the unknown anyhow. False if this alignment leaves no room for that."""
        alignment, blueprint = self.alignment, self.blueprint
        for cell, seen in self.notebook.sightings.items():
            sector: int = sector_of(alignment.origin, cell)
            if seen.room != NONE:
                blueprint.rooms[seen.room] = sector
            if seen.box != NONE:
                blueprint.boxes.append((sector, seen.box))
        self.unnamed = [room for room in range(len(ROOMS)) if blueprint.rooms[room] == NOWHERE]
        self.seen_boxes = len(blueprint.boxes)
        stairs = self._place_stairs()
        for first in (0, FLOOR):
            floor: i64 = (bit(FLOOR) - 1) << first
            self.room_sites.append(
                members(floor & ~(alignment.corridors | alignment.rooms | stairs))
            )
            self.box_sites.append(members(floor & ~(alignment.known | alignment.rooms)))
        is_whole = not (
            building_rules.cut_off_sectors(blueprint, 0)
            or building_rules.cut_off_sectors(blueprint, 1)
        )
        if not (is_whole and self._place_rooms() and self._place_boxes()):
            return False
        self.floor_faults = [self._count_floor(0), self._count_floor(1)]
        self.clue_faults = self._count_clues()
        return True

    def _place_stairs(self) -> i64:
        stairs: i64 = 0
        for side, sites in STAIR_SITES.items():
            chosen = self.rng.choice(stair_sites(self.alignment, side))
            stairs |= bit(chosen) | bit(chosen + FLOOR)
            for site in sites:
                set_passage(self.blueprint.exits, site, side, site == chosen)
        return stairs

    def _place_rooms(self) -> bool:
        sectors = members(self.alignment.rooms & ~self.alignment.known)  # He has seen their doors.
        for floor in range(2):
            placed = sum(floor_of(room) == floor for room in members(self.alignment.rooms))
            sites = self.room_sites[floor]
            if not 0 <= building_rules.ROOMS_A_FLOOR - placed <= len(sites):
                return False
            self.rng.shuffle(sites)
            sectors += sites[: building_rules.ROOMS_A_FLOOR - placed]
        self.rng.shuffle(sectors)
        for room, sector in zip(self.unnamed, sectors):
            self.blueprint.rooms[room] = sector
        return True

    def _place_boxes(self) -> bool:
        for floor in range(2):
            placed = sum(floor_of(box[0]) == floor for box in self.blueprint.boxes)
            if building_rules.BOXES_A_FLOOR - placed > len(self.box_sites[floor]):
                return False
            for _ in range(building_rules.BOXES_A_FLOOR - placed):
                self.blueprint.boxes.append(
                    (self.rng.choice(self.box_sites[floor]), self.rng.below(4))
                )
        return True

    def anneal(self) -> None:
        for _ in range(STEPS_A_TRY):
            if self.faults() == 0.0:
                return
            # Each change undoes itself unless it is kept.
            kind = self.rng.below(10)
            if kind < 4:
                self._change_a_wall()
            elif kind < 6:
                self._move_a_room()
            elif kind < 7:
                self._swap_two_names()
            else:
                self._move_a_box()

    def _change_a_wall(self) -> None:
        if not self.passages:
            return
        sector, direction = self.passages[self.rng.below(len(self.passages))]
        exits, floor = self.blueprint.exits, floor_of(sector)
        was_open = has(exits[sector], direction)
        set_passage(exits, sector, direction, not was_open)
        if (was_open and building_rules.cut_off_sectors(self.blueprint, floor)) or not self._keep(
            floor, True
        ):
            set_passage(exits, sector, direction, was_open)

    def _move_a_room(self) -> None:
        if not self.unnamed:
            return
        rooms, room = self.blueprint.rooms, self.rng.choice(self.unnamed)
        old = rooms[room]
        if not has(self.alignment.rooms, old):
            new = self.rng.choice(self.room_sites[floor_of(old)])
            if new not in rooms:
                rooms[room] = new
                if not self._keep(floor_of(old), room in self.mission_rooms):
                    rooms[room] = old

    def _swap_two_names(self) -> None:
        if self.clue_faults and self.unnamed:
            rooms = self.blueprint.rooms
            first, second = self.rng.choice(self.unnamed), self.rng.choice(self.unnamed)
            rooms[first], rooms[second] = rooms[second], rooms[first]
            if not self._keep(NONE, True):
                rooms[first], rooms[second] = rooms[second], rooms[first]

    def _move_a_box(self) -> None:
        boxes = self.blueprint.boxes
        if len(boxes) > self.seen_boxes:
            index = self.seen_boxes + self.rng.below(len(boxes) - self.seen_boxes)
            old = boxes[index]
            floor = floor_of(old[0])
            boxes[index] = (self.rng.choice(self.box_sites[floor]), self.rng.below(4))
            if not self._keep(floor, False):
                boxes[index] = old

    def _keep(self, floor: int, changes_distances: bool) -> bool:
        floors = self.floor_faults.copy()
        if floor != NONE:
            floors[floor] = self._count_floor(floor)
        clues = self._count_clues() if changes_distances else self.clue_faults
        worse = floors[0] + floors[1] + clues - self.faults()
        if worse > 0.0 and self.rng.random() > math.exp(-worse / TEMPERATURE):
            return False
        self.floor_faults, self.clue_faults = floors, clues
        return True

    def _count_floor(self, floor: int) -> float:
        blueprint = self.blueprint
        faults = building_rules.dead_ends(blueprint, floor) + building_rules.passage_faults(
            blueprint, floor
        )
        faults += building_rules.door_faults(blueprint, floor) + building_rules.spacing_faults(
            blueprint, floor
        )
        return float(faults + building_rules.wiring_faults(blueprint, floor))

    def _count_clues(self) -> float:
        exits, faults = self.blueprint.exits, 0.0
        for colour in range(len(COLOURS)):
            clues = self.clues[colour]
            if clues:
                to_room = distances(exits, self.blueprint.rooms[self.mission_rooms[colour]])
                errors = 0
                for clue in clues:
                    source: int = sector_of(self.alignment.origin, clue.cell)
                    errors += clue_error(exits, source, to_room, clue)
                # Clues tend to be wrong together, and must not outweigh all else.
                faults += CLUE_STEP * float(errors) / math.sqrt(float(len(clues)))
        return faults
