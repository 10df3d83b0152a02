"""Where a character should be heading, by what everyone knows."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.glorious_day.model.components import NEWT, Goal
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.progress import crates_needed, goal_is_met, rounds_left

SEARCH_STEPS: Final = 6  # that each further search may add
FAST_ROUND: Final = 7  # steps
SAFE_TO_LEAVE: Final = 5  # steps between the exit and the last who needs an escort
WORTH_FETCHING: Final = 9  # steps to a crate


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Objective:
    def __init__(
        self, square: i64, beyond: i64 = 0, may_leave: bool = False, holds: bool = False
    ) -> None:
        self.square = square
        self.beyond = beyond  # the steps that will be left after reaching it
        self.may_leave = may_leave  # whether to step out, if it is the exit
        self.holds = holds  # There is no hurry, so stay near it.


def is_common_to_all(public: Public) -> bool:
    """Whether `find_objective` is sure to give every character the same answer."""
    goal = public.map.goal
    if goal is Goal.SURVIVE or (goal is Goal.RESUPPLY and crates_needed(public) > 0):
        return True
    return len(public.mission.hidden) > 0 and not _anyone_is_freed(public)


def find_objective(known: Knowledge, character: Character) -> Objective:
    public, mission = known.public, known.public.mission
    goal = public.map.goal
    if goal is Goal.HUNT:
        return _hunting(known, character)
    if goal is Goal.SURVIVE:
        return _holding_out(public)
    if goal is Goal.RESUPPLY and crates_needed(public):
        return _fetching(public, mission.crates, crates_needed(public) - 1)
    if mission.hidden and not _must_turn_back(public, character):
        searches = 0 if mission.located else len(mission.mission_blips) // 2
        return _fetching(public, mission.located or mission.mission_blips, searches)
    return _leaving(public, character)


def _anyone_is_freed(public: Public) -> bool:
    return any(character.wanted for character in public.characters)


def _must_turn_back(public: Public, character: Character) -> bool:
    """Once one captive is free, the others are looked for only while there is time."""
    if not _anyone_is_freed(public):
        return False
    way_back = public.grid.steps(character.square, public.map.exit) + 2 * SEARCH_STEPS
    return way_back > 4 * rounds_left(public)


def _nearest_to_squad(public: Public, squares: tuple[int, ...]) -> i64:
    """The square with the least sum of steps, and of several the first in reading order."""
    grid, squad = public.grid, public.standing_squares
    nearest: i64 = NOWHERE
    least: i64 = 0
    for square in squares:
        total: i64 = 0
        for place in squad:
            total += grid.steps(place, square)
        if nearest == NOWHERE or total < least or (total == least and square < nearest):
            nearest, least = square, total
    return nearest


def _fetching(public: Public, squares: tuple[int, ...], more: i64) -> Objective:
    square = _nearest_to_squad(public, squares)
    way_out = public.grid.steps(square, public.map.exit)
    return Objective(square, way_out + SEARCH_STEPS * more)


def _leaving(public: Public, character: Character) -> Objective:
    """Those who are ahead wait at the exit for the ones whom the mission is about."""
    grid, way_out = public.grid, public.map.exit
    all_near = all(
        grid.steps(ward.square, way_out) <= SAFE_TO_LEAVE
        for ward in public.characters
        if ward.wanted and ward.square != NOWHERE
    )
    may_leave = character.wanted or all_near or rounds_left(public) == 1 or goal_is_met(public)
    waits = not may_leave and grid.steps(character.square, way_out) <= SAFE_TO_LEAVE
    return Objective(way_out, 0, may_leave, waits)


def _holding_out(public: Public) -> Objective:
    start, way_out = public.map.start[0], public.map.exit
    rounds_away = public.grid.steps(start, way_out) // FAST_ROUND
    if public.mission.round < public.map.exit_opens - rounds_away:
        return Objective(start, holds=True)
    return Objective(way_out, may_leave=True)


def _hunting(known: Knowledge, character: Character) -> Objective:
    """Fetch a weapon, then stand together. The Aliens will come by themselves."""
    public, start = known.public, known.public.map.start[0]
    unarmed = [
        marine for marine in public.standing() if not marine.is_armed() and marine.number != NEWT
    ]
    if public.mission.crates and unarmed and known.piles.crated:
        crate = _nearest_to_squad(public, public.mission.crates)
        if public.grid.steps(crate, start) <= 2 * WORTH_FETCHING:
            return Objective(crate, 3 * rounds_left(public), holds=character not in unarmed)
    return Objective(start, holds=True)
