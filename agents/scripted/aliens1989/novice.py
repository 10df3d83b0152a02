"""Beginners: Marines rush for the exit and shoot only what is close; Aliens charge."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis import alien_analysis, task_values
from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import Mission, Weapon
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.rules.aiming import deadliest
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NOBODY

CLOSE: Final = 4
FAIR_ODDS: Final = 0.4


def choose(analysis: Analysis, legal: list[int], rng: Rng) -> i64:
    known = analysis.known
    if known.prompt is Prompt.ACT:
        for urgent in (actions.CUT, actions.MELEE_HERE):
            if urgent in legal:
                return urgent
        if not known.variant.expanded:
            return _shot(analysis, legal) or _step(analysis, legal, rng)
        return (
            _task(analysis, legal, task_values.URGENT)
            or _grenade(analysis, legal)
            or _shot(analysis, legal)
            or _task(analysis, legal, task_values.HANDY)
            or _step(analysis, legal, rng)
            or _task(analysis, legal, task_values.IDLE)
            or actions.END
        )
    if known.prompt is Prompt.ALIEN_STEP:
        return _charge(known, legal, rng)
    if known.prompt is Prompt.BURST:
        return legal[known.choices.index(deadliest(known, list(known.choices)))]
    if known.is_following_up():  # the easiest second target, or the first in line
        return legal[0]
    if known.prompt is Prompt.SQUARE:
        return rng.choice([action for action in legal if action != actions.ELSEWHERE])
    return rng.choice(legal)


def _task(analysis: Analysis, legal: list[int], least_worth: float) -> int | None:
    tasks = [action for action in legal if task_values.is_task(action)]
    if not tasks:
        return None
    worth, task = max([(task_values.worth(analysis.marine(), task), task) for task in tasks])
    return task if worth >= least_worth else None


def _grenade(analysis: Analysis, legal: list[int]) -> int | None:
    """One that he has readied, or one for the Queen, once it is not too close."""
    known, targets = analysis.known, analysis.targets()
    hunting = known.public.mission() is Mission.HUNT
    for action in legal:
        if actions.LAUNCH <= action < actions.LIGHT:
            alien = targets.grenade_target(action)
            wanted = action >= actions.THROW or (hunting and alien.is_queen())
            if wanted and known.grid.range(known.acting_marine().square, alien.square) >= CLOSE:
                return action
    return None


def _shot(analysis: Analysis, legal: list[int]) -> int | None:
    """The surest shot at the nearest Alien that is worth one, heedless of acid."""
    known, targets, marine = analysis.known, analysis.targets(), analysis.known.acting_marine()
    best: int | None = None
    surest = 0.0 if known.map.is_ship else FAIR_ODDS - 0.01
    for action in legal:
        if actions.FIRE <= action < actions.LAUNCH:
            if best is not None and actions.fire_slot(action) != actions.fire_slot(best):
                break
            alien, _, needed = targets.shot(action)
            burns_friend = targets.weapon(action) is Weapon.FLAME and alien.victim != NOBODY
            close = known.grid.range(marine.square, alien.square) <= CLOSE
            lets_lie = alien.asleep and known.public.mission() is not Mission.HUNT
            if close and not burns_friend and not lets_lie and kill_chance(needed) > surest:
                best, surest = action, kill_chance(needed)
    return best


def _step(analysis: Analysis, legal: list[int], rng: Rng) -> i64:
    known, footing = analysis.known, analysis.marine().footing
    here = known.acting_marine().square
    ahead = known.grid.steps[here]
    costs = [
        (footing.to_goal(ahead[action - actions.STEP]), rng.random(), action)
        for action in legal
        if actions.STEP <= action < actions.MELEE
    ]
    if actions.END in legal:
        costs.append((footing.to_goal(here), 0.5, actions.END))
    return min(costs)[2] if costs else legal[0]


def _charge(known: Knowledge, legal: list[int], rng: Rng) -> i64:
    ends = alien_analysis.ends_on(known, alien_analysis.squares_after(known, legal))
    gaps = [(end.gap, rng.random()) for end in ends]
    return legal[gaps.index(min(gaps))]
