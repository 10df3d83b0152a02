"""What a careful Marine makes of each start, and of each answer to a follow-up question."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.analysis.task_values import help_worth
from xenogym.envs.aliens1989.model.actions import ELSEWHERE, PICK
from xenogym.envs.aliens1989.rules import setup
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.knowledge import Knowledge

# In lives
STEP_COST: Final = 0.02
APART_COST: Final = 0.02  # for each square from the squad, and again from the listed starts


def starts_of(known: Knowledge, action: i64) -> list[int]:
    """The squares that a Marine could still start on after this pick."""
    if known.prompt is Prompt.AREA:
        return setup.areas(known)[action - PICK]
    if action == ELSEWHERE:
        return setup.unlisted_starts(known)
    return [known.map.starts[action - PICK]]


def apart(known: Knowledge, square: i64) -> float:
    """The mean range from a square to the Marines who have been placed."""
    return _mean_range(known, square, [marine.square for marine in known.active_marines()])


def _mean_range(known: Knowledge, square: i64, others: list[int]) -> float:
    return sum([int(known.grid.range(square, spot)) for spot in others]) / max(len(others), 1)


def start_cost(analysis: Analysis, square: i64) -> float:
    """A good start is near the exit, the squad and the listed starts, and clear of the drops."""
    known = analysis.known
    astray = apart(known, square) + _mean_range(known, square, known.map.starts)
    walking = STEP_COST * float(known.map.to_exit[square])
    return walking + APART_COST * astray + analysis.ambush()[square]


def best_start(analysis: Analysis, action: i64) -> i64:
    squares = starts_of(analysis.known, action)
    return min([(start_cost(analysis, square), square) for square in squares])[1]


def best_pick(analysis: Analysis, legal: list[int], caution: float) -> i64:
    """For a start or a follow-up. `caution` multiplies a grenade's risk."""
    values = [_value(analysis, action, caution) for action in legal]
    return legal[values.index(max(values))]


def _value(analysis: Analysis, action: i64, caution: float) -> float:
    known = analysis.known
    if not known.is_following_up():
        return -start_cost(analysis, best_start(analysis, action))
    choice = known.choices[action - PICK]
    if known.prompt is Prompt.BURST:
        return analysis.marine().burst_gain(choice, caution)
    if known.prompt is Prompt.COMRADE:
        return help_worth(known, known.marines[choice])
    return analysis.marine().shot_gain(analysis.targets(), known.pending, known.alien_at(choice))
