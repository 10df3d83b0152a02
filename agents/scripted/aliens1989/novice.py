"""Beginners: Marines rush for the exit and shoot only what is close; Aliens charge."""

from typing import Final

from xenogym.envs.aliens1989.analysis import alien_analysis, task_values
from xenogym.envs.aliens1989.analysis.marine_analysis import Assessment
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import NO_ONE, Mission, Weapon
from xenogym.envs.aliens1989.rules.aiming import Targets, kill_chance
from xenogym.envs.aliens1989.rules.apply import grenade_target
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.position import Decision
from xenogym.envs.core.engine.rng import Rng

CLOSE: Final = 4
FAIR_ODDS: Final = 0.4


def choose(known: Knowledge, legal: list[int], rng: Rng) -> int:
    if known.decision is Decision.ACT:
        for urgent in (actions.CUT, actions.MELEE_HERE):
            if urgent in legal:
                return urgent
        if not known.rules.expanded:
            return _shot(known, legal) or _step(known, legal, rng)
        return (
            _task(known, legal, task_values.URGENT)
            or _grenade(known, legal)
            or _shot(known, legal)
            or _task(known, legal, task_values.HANDY)
            or _step(known, legal, rng)
            or _task(known, legal, task_values.IDLE)
            or actions.END
        )
    if known.decision is Decision.ALIEN_STEP:
        return _charge(known, legal, rng)
    return rng.choice(legal)


def _task(known: Knowledge, legal: list[int], least_worth: float) -> int | None:
    tasks = [action for action in legal if task_values.is_task(action)]
    if not tasks:
        return None
    assessment = Assessment(known)
    worth, task = max([(task_values.worth(assessment, task), task) for task in tasks])
    return task if worth >= least_worth else None


def _grenade(known: Knowledge, legal: list[int]) -> int | None:
    """One that he has readied, or one for the Queen, once it is not too close."""
    targets, hunting = Targets(known), known.battle.mission() is Mission.HUNT
    for action in legal:
        if actions.LAUNCH <= action < actions.LIGHT:
            alien = grenade_target(targets, action)
            wanted = action >= actions.THROW or (hunting and alien.is_queen())
            if wanted and known.grid.range(known.actor().square, alien.square) >= CLOSE:
                return action
    return None


def _shot(known: Knowledge, legal: list[int]) -> int | None:
    """The surest shot at the nearest Alien that is worth one, heedless of acid."""
    targets, marine = Targets(known), known.actor()
    best: int | None = None
    surest = 0.0 if known.site.is_ship else FAIR_ODDS - 0.01
    for action in legal:
        if actions.FIRE <= action < actions.LAUNCH:
            if best is not None and actions.fire_slot(action) != actions.fire_slot(best):
                break
            aliens, needed = targets.shot(action)
            burns_friend = targets.weapon(action) is Weapon.FLAME and aliens[0].victim != NO_ONE
            close = known.grid.range(marine.square, aliens[0].square) <= CLOSE
            lets_lie = aliens[0].asleep and known.battle.mission() is not Mission.HUNT
            if close and not burns_friend and not lets_lie and kill_chance(needed) > surest:
                best, surest = action, kill_chance(needed)
    return best


def _step(known: Knowledge, legal: list[int], rng: Rng) -> int:
    assessment, here = Assessment(known), known.actor().square
    costs = [
        (assessment.to_goal(known.grid.steps[here][action - actions.STEP]), rng.random(), action)
        for action in legal
        if actions.STEP <= action < actions.MELEE
    ]
    if actions.END in legal:
        costs.append((assessment.to_goal(here), 0.5, actions.END))
    return min(costs)[2] if costs else legal[0]


def _charge(known: Knowledge, legal: list[int], rng: Rng) -> int:
    here, marines = known.mover().square, known.active_marines()
    squares = [
        here if one == actions.END else known.alien_grid.steps[here][one - actions.STEP]
        for one in legal
    ]
    gaps = [(alien_analysis.End(known, square, marines).gap, rng.random()) for square in squares]
    return legal[gaps.index(min(gaps))]
