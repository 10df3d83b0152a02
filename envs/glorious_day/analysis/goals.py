"""Where a character should be heading, by what everyone knows."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.glorious_day.model.components import MAIN, NEWT, NO_CARD, Goal
from xenogym.envs.glorious_day.rules.ending import crates_needed, goal_is_met
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Play

DETOUR: Final = 6  # steps that each further search may add
FAST_ROUND: Final = 7  # steps
SAFE_TO_LEAVE: Final = 5  # steps between the exit and the last who needs an escort
WORTH_FETCHING: Final = 9  # steps to a crate


@final
@mypyc_attr(acyclic=True)
class Objective:
    def __init__(
        self, square: int, beyond: int = 0, may_leave: bool = False, holds: bool = False
    ) -> None:
        self.square = square
        self.beyond = beyond  # the steps that will be left after reaching it
        self.may_leave = may_leave  # whether to step out, if it is the exit
        self.holds = holds  # there is no hurry: stay near it


def rounds_left(play: Play) -> int:
    """Counting this one."""
    return play.site().rounds - play.board.round + 1


def objective(play: Play, character: Character) -> Objective:
    goal, board = play.site().goal, play.board
    if goal is Goal.HUNT:
        return _hunting(play, character)
    if goal is Goal.SURVIVE:
        return _holding_out(play, character)
    if goal is Goal.RESUPPLY and crates_needed(play):
        return _fetching(play, list(board.crates), crates_needed(play) - 1)
    if board.hidden and not _must_turn_back(play, character):
        searches = 0 if board.located else len(board.mission_blips) // 2
        return _fetching(play, list(board.located or board.mission_blips), searches)
    return _leaving(play, character)


def _must_turn_back(play: Play, character: Character) -> bool:
    """Once one captive is free, the others are looked for only while there is time."""
    way_back = int(play.site().grid.steps(character.square, play.site().exit)) + 2 * DETOUR
    return any(one.wanted for one in play.characters) and way_back > 4 * rounds_left(play)


def _nearest_to_squad(play: Play, squares: list[int]) -> int:
    grid, squad = play.site().grid, play.standing()
    return min([(sum(int(grid.steps(one.square, to)) for one in squad), to) for to in squares])[1]


def _fetching(play: Play, squares: list[int], more: int) -> Objective:
    square, site = _nearest_to_squad(play, squares), play.site()
    return Objective(square, int(site.grid.steps(square, site.exit)) + DETOUR * more)


def _leaving(play: Play, character: Character) -> Objective:
    """Those who are ahead wait at the exit for the ones whom the mission is about."""
    site = play.site()
    steps = site.grid.steps_to(site.exit)
    awaited = [int(steps[one.square]) for one in play.on_board() if one.wanted]
    late = rounds_left(play) == 1 or goal_is_met(play)
    may_leave = character.wanted or late or max(awaited or [0]) <= SAFE_TO_LEAVE
    waits = not may_leave and steps[character.square] <= SAFE_TO_LEAVE
    return Objective(site.exit, 0, may_leave, waits)


def _holding_out(play: Play, character: Character) -> Objective:
    site = play.site()
    rounds_away = int(site.grid.steps(site.start[0], site.exit)) // FAST_ROUND
    if play.board.round < site.exit_opens - rounds_away:
        return Objective(site.start[0], holds=True)
    return Objective(site.exit, 0, may_leave=True)


def _hunting(play: Play, character: Character) -> Objective:
    """Fetch a weapon, then stand together. The Aliens will come by themselves."""
    board, grid, start = play.board, play.site().grid, play.site().start[0]
    unarmed = [one for one in play.standing() if one.gear[MAIN] == NO_CARD and one.number != NEWT]
    if board.crates and unarmed and play.piles.crated:
        crate = _nearest_to_squad(play, list(board.crates))
        if grid.steps(crate, start) <= 2 * WORTH_FETCHING:
            return Objective(crate, 3 * rounds_left(play), holds=character not in unarmed)
    return Objective(start, holds=True)
