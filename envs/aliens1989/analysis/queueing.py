"""Keeping a Marine in his place in Operations: at the Door, in the Airlock and in the ducts."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import Hold, Terrain
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.public import Door

OUT_OF_PLACE: Final = 3.0  # in steps


def extra_steps(known: Knowledge, marine: Marine, square: i64) -> float:
    """How much farther from the goal this square should seem to the Marine than it is."""
    operations, terrain = known.public.operations, known.grid.terrain[square]
    if operations.door is Door.SEALED and not operations.opens_on and known.map.is_at_door(square):
        return -OUT_OF_PLACE if known.variant.cards[marine.number].torch else OUT_OF_PLACE
    if terrain is Terrain.AIRLOCK and (place := _place_in_queue(known, marine)):
        too_close = 1 + place - known.map.to_ducts[square]
        return 1.5 * float(max(too_close, 0))
    return _detour(known, marine, square)


def _place_in_queue(known: Knowledge, marine: Marine) -> i64:
    """How many are to enter the ducts before this Marine."""
    if not known.public.operations.ducts_found:
        if marine.number == known.variant.newt:
            return 0
        return 1 if marine.number == known.variant.ripley else 2
    place: i64 = 0
    for number in known.public.order:
        earlier = known.marines[number]
        if earlier is marine:
            break
        if known.is_fighting(earlier) and earlier.hold is Hold.FREE:
            place += i64(known.grid.terrain[earlier.square] is Terrain.AIRLOCK)
    return place


def _detour(known: Knowledge, marine: Marine, square: i64) -> float:
    """Walk a wrong branch to its end, and never get ahead of Newt at a junction."""
    grid, operations = known.grid, known.public.operations
    for _, dead_end in operations.wrong_turns:
        own = grid.cost(marine.square, dead_end)
        if all(grid.cost(other.square, dead_end) >= own for other in known.active_marines()):
            return 3.0 * float(grid.cost(square, dead_end))
    if grid.terrain[square] is not Terrain.COMPASS or square in operations.known_junctions:
        return 0.0
    newt = known.marines[known.variant.newt]
    return OUT_OF_PLACE if newt is not marine and known.is_fighting(newt) else 0.0
