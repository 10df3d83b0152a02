"""The cells of the window around which a network reads the board."""

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis import alien_analysis
from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.encoding.planes import Frame
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.rules.aiming import slots_of
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.close_combat import melee_square, push_targets
from xenogym.envs.core.engine.sentinels import NOWHERE


def board_cells(analysis: Analysis, frame: Frame, legal: list[int]) -> list[int]:
    """The window's centre, and then the cell that each action concerns."""
    squares = [analysis.known.focus()] + [_square_of(analysis, action) for action in legal]
    return [NOWHERE if square == NOWHERE else frame.cell(square) for square in squares]


def _square_of(analysis: Analysis, action: i64) -> i64:
    known = analysis.known
    prompt = known.prompt
    if prompt is Prompt.ACT:
        return _square_in_activation(analysis, action)
    if prompt is Prompt.ALIEN_STEP:
        return alien_analysis.squares_after(known, [action])[0]
    if prompt is Prompt.PUSH and action != actions.END:
        return push_targets(known)[action - actions.STEP]
    if prompt is Prompt.WHICH_ALIEN or prompt is Prompt.DROP:
        return alien_analysis.chosen_square(known, action - actions.ALIEN_PICK)
    if prompt is Prompt.BURST or prompt is Prompt.SECOND_TARGET:
        return known.choices[action - actions.PICK]
    return NOWHERE


def _square_in_activation(analysis: Analysis, action: i64) -> i64:
    known = analysis.known
    here = known.acting_marine().square
    if action == actions.END or action >= actions.LIGHT:
        return here
    if action < actions.MELEE:
        return known.grid.step(here, action - actions.STEP)
    if action < actions.FIRE:
        return melee_square(known, action)
    if action < actions.LAUNCH:
        return slots_of(known)[actions.fire_slot(action)].square
    return analysis.targets().grenade_target(action).square
