"""A cunning hive: strikes at the best prey in reach, or else closes in under cover."""

import math
from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis import alien_analysis
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.rules.alien_moves import may_stop
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import queen
from xenogym.envs.core.engine.rng import Rng

ATTACK_VALUE: Final = 2.0
RESCUER_COST: Final = 0.05  # for each hit that the victim's friends could land
IN_REACH_VALUE: Final = 0.5
EXPOSURE_COST: Final = 0.15
ACID_VALUE: Final = 0.08
DISTANCE_COST: Final = 0.04
QUEENS_ATTACK_VALUE: Final = 0.5
QUEENS_EXPOSURE_COST: Final = 0.12
WHIM: Final = 0.001


def choose(known: Knowledge, legal: list[int], rng: Rng) -> i64:
    if known.prompt is Prompt.ALIEN_STEP and known.moving_alien().is_queen():
        values = _queens_step_values(known, legal)
    elif known.prompt is Prompt.ALIEN_STEP:
        values = _step_values(known, legal)
    elif known.prompt is Prompt.DROP:
        values = [_drop_value(known, action - actions.ALIEN_PICK) for action in legal]
    else:
        return legal[0]
    values = [value + WHIM * rng.random() for value in values]
    return legal[values.index(max(values))]


def _value(known: Knowledge, end: alien_analysis.End) -> float:
    if end.prize > 0.0:
        return ATTACK_VALUE + end.prize - RESCUER_COST * end.exposure
    value = IN_REACH_VALUE if end.gap <= known.variant.alien_actions else 0.0
    value -= EXPOSURE_COST * min(end.exposure, 3.0) + DISTANCE_COST * float(end.gap)
    return value + ACID_VALUE * float(end.beside)


def _step_values(known: Knowledge, legal: list[int]) -> list[float]:
    """Each step is worth the best square that it leaves within reach."""
    here, ends = known.moving_alien().square, alien_analysis.ends(known)
    values: list[float] = []
    for square in alien_analysis.squares_after(known, legal):
        if square == here:
            onward = [end for end in ends if end.square == here]
        else:
            onward = alien_analysis.still_open(known, square, ends)
        values.append(_best_value(known, square, onward))
    return values


def _best_value(known: Knowledge, square: i64, onward: list[alien_analysis.End]) -> float:
    """Less a little for each Action that it takes, so that the Alien does not wander."""
    if not onward:
        return -100.0
    best, highest = onward[0], -math.inf
    for end in onward:
        if (value := _value(known, end)) > highest:
            best, highest = end, value
    steps = known.alien_grid.cost(square, best.square) + i64(square != known.moving_alien().square)
    return highest - 2 * WHIM * float(steps)


def _queens_step_values(known: Knowledge, legal: list[int]) -> list[float]:
    """She makes all the attacks that she can, and until then keeps out of the Marines' sights."""
    her, grid = known.moving_alien(), known.alien_grid
    squares = [marine.square for marine in known.active_marines()]
    by_first_step: dict[int, float] = {}
    end_values: dict[int, float] = {}
    for path in queen.all_paths(known, her.square, known.actions):
        if path[-1] not in end_values:
            end = alien_analysis.ends_on(known, path[-1:])[0]
            end_values[path[-1]] = -QUEENS_EXPOSURE_COST * end.exposure - DISTANCE_COST * float(
                end.gap
            )
        if may_stop(known, her, path[-1]):
            attacked, attacks, _ = queen.merit(grid, path, squares)
            value = QUEENS_ATTACK_VALUE * float(attacked + attacks) + end_values[path[-1]]
            first = actions.END
            if len(path) > 1:
                first = actions.STEP + grid.steps[her.square].index(path[1])
            by_first_step[first] = max(by_first_step.get(first, value), value)
    return [by_first_step.get(action, -100.0) for action in legal]


def _drop_value(known: Knowledge, index: i64) -> float:
    squares = known.alien_grid.within(alien_analysis.chosen_square(known, index), 1)
    return max([_value(known, end) for end in alien_analysis.ends_on(known, squares)])
