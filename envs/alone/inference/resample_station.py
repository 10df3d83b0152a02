"""Building another station that agrees with all that the Hero has seen and measured.

What he has seen is fixed from the start. The rest is changed a little at a time (simulated
annealing) until it obeys the building rules and gives every distance that he was told.
"""

import math
from typing import Final

from xenogym.envs.alone.inference.map_alignments import alignments
from xenogym.envs.alone.inference.station_draft import Draft
from xenogym.envs.alone.model.geometry import FLOOR, SECTORS, on_other_floor
from xenogym.envs.alone.model.passages import Passages
from xenogym.envs.alone.model.station import Blueprint, Station
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.core.engine.rng import Rng

MOST_TRIES: Final = 150
# A short try nearly always does. Notes that defeat several are fitted sooner by longer ones.
SHORT_TRIES: Final = 10
SHORT_TRY: Final = 1500  # steps
LONG_TRY: Final = 4500


def build_map(notebook: Notebook, mission_rooms: list[int], rng: Rng) -> SecretMap:
    draft = _best_draft(notebook, mission_rooms, rng)
    blueprint, origin = draft.blueprint, draft.alignment.origin
    if rng.below(2):  # Every draft starts him on the first floor, and he cannot tell which it is.
        blueprint, origin = _upside_down(blueprint), origin + FLOOR
    secret_map = SecretMap(Station(blueprint), blueprint.rooms)
    secret_map.origin = origin
    return secret_map


def _upside_down(blueprint: Blueprint) -> Blueprint:
    passages = blueprint.passages
    return Blueprint(
        Passages(on_other_floor(passages.south), on_other_floor(passages.east), passages.stairs),
        [(room + FLOOR) % SECTORS for room in blueprint.rooms],
        [((box + FLOOR) % SECTORS, direction) for box, direction in blueprint.boxes],
    )


def _best_draft(notebook: Notebook, mission_rooms: list[int], rng: Rng) -> Draft:
    """If no try mends every fault, the best one still holds all that he has seen."""
    candidates = alignments(notebook)
    # The root evens the odds, since the distances may rule out the likeliest by its walls.
    weights = [math.sqrt(alignment.likelihood) for alignment in candidates]
    best: Draft | None = None
    tries = 0
    while best is None or (best.faults > 0.0 and tries < MOST_TRIES):
        tries += 1
        draft = Draft(candidates[rng.weighted(weights)], notebook, mission_rooms, rng)
        if draft.begin():
            draft.anneal(SHORT_TRY if tries <= SHORT_TRIES else LONG_TRY)
            if best is None or draft.faults < best.faults:
                best = draft
    return best
