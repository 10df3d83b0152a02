"""A cunning hive: strikes at the best prey in reach, or else closes in under cover."""

from typing import Final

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


def choose(known: Knowledge, legal: list[int], rng: Rng) -> int:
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
    value -= EXPOSURE_COST * min(end.exposure, 3.0) + DISTANCE_COST * end.gap
    return value + ACID_VALUE * end.beside


def _step_values(known: Knowledge, legal: list[int]) -> list[float]:
    """Each step is worth the best square that it leaves within reach."""
    here, grid = known.moving_alien().square, known.alien_grid
    ends = alien_analysis.ends(known)
    ranked = sorted([(-_value(known, end), index) for index, end in enumerate(ends)])
    values: list[float] = []
    for action in legal:
        square = here if action == actions.END else grid.steps[here][action - actions.STEP]
        best = -100.0
        for cost, index in ranked:
            end = ends[index]
            if (
                end.square == here
                if action == actions.END
                else alien_analysis.still_open(known, square, end)
            ):
                best = -cost - 2 * WHIM * float(grid.cost(square, end.square) + int(square != here))
                break
        values.append(best)
    return values


def _queens_step_values(known: Knowledge, legal: list[int]) -> list[float]:
    """She makes all the attacks that she can, and until then keeps out of the Marines' sights."""
    her, grid = known.moving_alien(), known.alien_grid
    marines = known.active_marines()
    squares = [marine.square for marine in marines]
    by_first_step: dict[int, float] = {}
    end_values: dict[int, float] = {}
    for path in queen.all_paths(known, her.square, known.actions):
        if path[-1] not in end_values:
            end = alien_analysis.End(known, path[-1], marines)
            end_values[path[-1]] = -QUEENS_EXPOSURE_COST * end.exposure - DISTANCE_COST * end.gap
        if may_stop(known, her, path[-1]):
            attacked, attacks, _ = queen.merit(grid, path, squares)
            value = QUEENS_ATTACK_VALUE * float(attacked + attacks) + end_values[path[-1]]
            first = actions.END
            if len(path) > 1:
                first = actions.STEP + grid.steps[her.square].index(path[1])
            by_first_step[first] = max(by_first_step.get(first, value), value)
    return [by_first_step.get(action, -100.0) for action in legal]


def _drop_value(known: Knowledge, index: int) -> float:
    marines, drop = known.active_marines(), alien_analysis.chosen_square(known, index)
    return max(
        [
            _value(known, alien_analysis.End(known, square, marines))
            for square in known.alien_grid.within(drop, 1)
        ]
    )
