"""A beginner: runs for the goal alone, shoots what is close, and rests only on an empty deck."""

from typing import Final

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.glorious_day.analysis.advice import usual_answer
from xenogym.envs.glorious_day.analysis.goals import Objective, find_objective
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import Prompt
from xenogym.envs.glorious_day.model.grid import distance
from xenogym.envs.glorious_day.model.paths import covered_on, end_of
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.queries.targeting import victim_from

CLOSE: Final = 5
IMPULSE: Final = 0.3  # how often a hive spends its will


def choose(known: Knowledge, legal: list[int], rng: Rng) -> int:
    if known.is_hive:
        return rng.choice(legal) if rng.random() < IMPULSE else actions.PASS
    if known.prompt is Prompt.VICTIM:
        toughest = victim_from(known.public, known.public.attacker().square, NOBODY)
        return legal[0] if toughest is None else actions.PICK + toughest.number
    if (usual := usual_answer(known)) in legal:
        return usual
    if not known.has_actor:
        picks = [action for action in legal if actions.PICK <= action < actions.PICK_OTHER]
        return rng.choice(picks) if picks else legal[0]
    here = known.public.actor().square
    for action in legal:
        if actions.is_shot(action) and distance(here, known.target_of(action).square) <= CLOSE:
            return action
    if actions.REST in legal and not known.piles.deck:
        return actions.REST
    return _head_for(known, find_objective(known, known.public.actor()), legal)


def _head_for(known: Knowledge, objective: Objective, legal: list[int]) -> int:
    here, way_out = known.public.actor().square, known.public.map.exit
    grid, goal = known.public.grid, objective.square
    if actions.INTERACT in legal and grid.steps(here, goal) <= 1:
        return actions.INTERACT
    ways = [
        (grid.steps(end_of(path), goal), end_of(path))
        for path in known.paths
        if not covered_on(path) and (objective.may_leave or end_of(path) != way_out)
    ]
    if ways:
        steps_left, square = min(ways)
        # One who stands on the exit must step off it, and then back, to leave.
        if steps_left < grid.steps(here, goal) or (here == way_out and objective.may_leave):
            return actions.move_to(here, square)
    return actions.AIM if actions.AIM in legal else actions.PASS
