"""How near the squad is to its goal, and what a campaign scores."""

from typing import Final, assert_never

from mypy_extensions import i64

from xenogym.envs.glorious_day.model.components import NEWT, Goal, Status
from xenogym.envs.glorious_day.model.variant import LAST_MISSION
from xenogym.envs.glorious_day.rules.mission_state import WON
from xenogym.envs.glorious_day.rules.pile_sizes import PileSizes
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.squad import has_hero

CRATES_NEEDED: Final = 4
LOSS_COST: Final = 5
NEWT_WORTH: Final = 10


def rounds_left(public: Public) -> i64:
    """Counting this one."""
    return public.map.rounds - public.mission.round + 1


def crates_needed(public: Public) -> i64:
    crates = len(public.map.crates)
    opened = crates - len(public.mission.crates)
    return max(min(CRATES_NEEDED, crates) - opened, 0)


def goal_is_met(public: Public) -> bool:
    goal = public.map.goal
    if goal is Goal.HUNT:
        return not public.mission.threat and not public.figures and bool(public.on_board())
    if goal is Goal.SURVIVE:
        return 2 * public.count(Status.EXITED) >= public.mission.squad
    if goal is Goal.RESUPPLY:
        return not crates_needed(public) and public.count(Status.EXITED) > 0
    if goal is Goal.NEWT:
        return _wanted_is_out(public) and public.count(Status.EXITED) > 1
    if goal is Goal.ESCAPE or goal is Goal.RESCUE:
        return _wanted_is_out(public)
    assert_never(goal)


def _wanted_is_out(public: Public) -> bool:
    return any(
        character.wanted and character.status is Status.EXITED for character in public.characters
    )


def is_abandoned(public: Public) -> bool:
    """Whether there is nobody left on the board, or nobody left to play them."""
    return not len(public.character_squares) or not has_hero(public)


def survivors(public: Public) -> i64:
    return sum(character.is_in_play() for character in public.characters)


def marines_won(public: Public) -> bool:
    if public.variant.campaign:
        return public.missions_won > LAST_MISSION
    return public.mission.ending == WON


def score(public: Public, piles: PileSizes) -> i64:
    """GD-51: the cards that are left, less some for each loss, and more or less for Newt."""
    safe = [character.is_in_play() and not character.marked for character in public.characters]
    cards = piles.endurance() + piles.in_hands()
    paid = min(LOSS_COST * safe[:NEWT].count(False), cards)
    if not safe[NEWT]:
        return max(cards - paid - NEWT_WORTH, 0)
    # The cards paid for losses are discarded, so they too can come back for Newt.
    return cards - paid + min(NEWT_WORTH, len(public.discarded) + len(public.removed) + paid)
