"""A disciplined squad: frees the Grabbed, kills what can reach it, and advances together."""

import math
from typing import Final, final

from xenogym.agents.scripted.aliens1989.styles import style_for
from xenogym.envs.aliens1989.analysis import alien_analysis, task_values
from xenogym.envs.aliens1989.analysis.marine_analysis import Assessment
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import NO_ONE, NOWHERE, Terrain
from xenogym.envs.aliens1989.rules.aiming import Targets, kill_chance
from xenogym.envs.aliens1989.rules.apply import grenade_square, melee_square
from xenogym.envs.aliens1989.rules.close_combat import push_targets
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.marine_moves import may_enter
from xenogym.envs.aliens1989.rules.missions import elevator
from xenogym.envs.aliens1989.rules.pieces import Gait
from xenogym.envs.aliens1989.rules.position import Decision
from xenogym.envs.core.engine.rng import Rng

HOPE: Final = 0.95  # a shot in hand beats one that a walk should lead to
BODY_FADE: Final = 0.7
FARTHEST_BODY: Final = 12
MOST_LAG: Final = 6.0
WHIM: Final = 0.0005


@final
class Walk:
    def __init__(self, square: int, cost: int, first: int) -> None:
        self.square = square
        self.cost = cost
        self.first = first  # the action that begins it
        self.value = 0.0  # of standing there


def choose(known: Knowledge, legal: list[int], rng: Rng) -> int:
    decision = known.decision
    if decision is Decision.ACT:
        for urgent in (actions.CUT, actions.MELEE_HERE):
            if urgent in legal:
                return urgent
        assessment, marine = Assessment(known), known.actor()
        if marine.gait is not Gait.WALKING or not marine.is_active() or not known.battle.actions:
            return _without_walking(assessment, legal)
        return _act(assessment, legal, rng)
    if decision is Decision.PLAN:
        worths = [task_values.plan_worth(known.battle, part) for part in known.battle.choices]
        return legal[worths.index(max(worths))]
    if decision is Decision.PUSH:
        return _push(known, legal)
    if decision is Decision.ORDER and known.battle.operations.ducts_found:
        squares = [known.marines[number].square for number in known.battle.unordered]
        steps = [int(known.site.to_ducts[square]) for square in squares]
        return legal[steps.index(min(steps))]
    return legal[0]  # the preset order, squares and weapons


def _without_walking(assessment: Assessment, legal: list[int]) -> int:
    """For a runner, and for a Marine who is down or has spent his Actions."""
    for action in legal:
        if task_values.is_task(action) and task_values.worth(assessment, action) > 0.0:
            return action
    ahead = assessment.known.grid.steps[assessment.marine.square]
    steps = [action for action in legal if actions.STEP <= action < actions.MELEE]
    values = [_place_value(assessment, ahead[action - actions.STEP]) for action in steps]
    return steps[values.index(max(values))] if steps else legal[0]


def _push(known: Knowledge, legal: list[int]) -> int:
    """Away from the Marines, so that killing it splashes nobody, but in their sights."""
    targets, marines = push_targets(known.battle), known.active_marines()
    ends = [alien_analysis.End(known, targets[action - actions.STEP], marines) for action in legal]
    costs = [end.beside - 0.1 * end.exposure for end in ends]
    return legal[costs.index(min(costs))]


def _act(assessment: Assessment, legal: list[int], rng: Rng) -> int:
    """Compare walking and then shooting with fighting now and then walking."""
    budget = assessment.known.battle.actions
    walks = _walks(assessment, legal)
    best, highest = legal[0], -1e9
    for walk in walks:
        value = walk.value + WHIM * (rng.random() - walk.cost)
        if walk.cost:
            value += HOPE * _shooting(assessment, walk.square, budget - walk.cost)
        if value > highest:
            best, highest = walk.first, value
    fights = [action for action in legal if actions.MELEE <= action < actions.LIGHT]
    tasks = [action for action in legal if action >= actions.LIGHT and task_values.is_task(action)]
    afterwards = (
        [_rest(assessment, walks, left) for left in range(budget + int(bool(tasks)))]
        if fights or tasks
        else []
    )
    targets = Targets(assessment.known)
    for action in fights:
        spent = actions.fire_aim(action) if actions.FIRE <= action < actions.LAUNCH else 1
        gain = _gain(assessment, targets, action)
        if gain > 0.0 and gain + afterwards[budget - spent] > highest:
            best, highest = action, gain + afterwards[budget - spent]
    for action in tasks:
        gain = task_values.worth(assessment, action)
        left = budget - task_values.spends(assessment.known, action)
        if gain > 0.0 and gain + afterwards[left] > highest:
            best, highest = action, gain + afterwards[left]
    return best


def _walks(assessment: Assessment, legal: list[int]) -> list[Walk]:
    """Every square where the Marine could end this activation, his own included."""
    known, marine = assessment.known, assessment.marine
    grid, here = known.grid, marine.square
    walks = [Walk(here, 0, actions.END)]
    for action in legal:
        if actions.STEP <= action < actions.MELEE:
            square = grid.steps[here][action - actions.STEP]
            walks.append(Walk(square, grid.entry[square], action))
    seen = {NOWHERE, *[walk.square for walk in walks]}
    for walk in walks:
        if 0 < walk.cost < known.battle.actions and grid.terrain[walk.square] is not Terrain.EXIT:
            for square in grid.steps[walk.square]:
                affordable = (
                    square not in seen and walk.cost + grid.entry[square] <= known.battle.actions
                )
                if affordable and may_enter(known.battle, marine, walk.square, square):
                    seen.add(square)
                    walks.append(Walk(square, walk.cost + grid.entry[square], walk.first))
    alone = [
        one
        for one in walks
        if one.square not in assessment.taken or elevator.has_room(known.battle, marine, one.square)
    ]
    for walk in alone:
        walk.value = _place_value(assessment, walk.square)
    return alone


def _place_value(assessment: Assessment, square: int) -> float:
    known, style = assessment.known, style_for(assessment.known)
    haste = style.quick_step if known.rules.cards[assessment.marine.number].actions > 2 else 1.0
    value = -style.step * haste * assessment.to_goal(square)
    value -= style.lag * min(assessment.lag(square), MOST_LAG) * assessment.lag(square)
    value -= style.apart * max(assessment.apart(square) - style.radius, 0.0)
    value -= style.stray * max(assessment.lead(square) - style.safe_lead, 0.0)
    if assessment.known.grid.terrain[square] is Terrain.EXIT:
        return value
    value -= style.ambush * assessment.ambush[square] + style.threat * assessment.fresh_threats(
        square
    )
    value -= style.crowd * assessment.neighbours(square)
    value -= style.splash * assessment.aliens_beside(square)
    value -= style.queen * float(assessment.is_in_queens_reach(square))
    to_body = assessment.to_body(square)
    return value + style.body * math.pow(BODY_FADE, to_body) if to_body < FARTHEST_BODY else value


def _shooting(assessment: Assessment, square: int, budget: int) -> float:
    """The worth of spending these Actions on one shot or on two."""
    if budget == 0 or assessment.known.grid.terrain[square] is Terrain.EXIT:
        return 0.0
    by_aim = [assessment.best_shot(square, aim) for aim in range(budget + 1)]
    return max(
        [
            by_aim[aim] + style_for(assessment.known).second_shot * by_aim[budget - aim]
            for aim in range(1, budget + 1)
        ]
    )


def _rest(assessment: Assessment, walks: list[Walk], budget: int) -> float:
    """The worth of the Actions that are left after a fight."""
    best = walks[0].value + style_for(assessment.known).second_shot * _shooting(
        assessment, walks[0].square, budget
    )
    for walk in walks:
        if walk.cost <= budget:
            best = max(best, walk.value)
    return best


def _gain(assessment: Assessment, targets: Targets, action: int) -> float:
    known, marine = assessment.known, assessment.marine
    if action >= actions.LAUNCH:
        square = grenade_square(targets, action)
        return assessment.blast_worth(square) - style_for(
            known
        ).blast_caution * assessment.blast_risk(square)
    if action >= actions.FIRE:
        aliens, needed = targets.shot(action)
        gain = 0.0
        for alien in aliens:
            gain += assessment.worth(known.aliens.index(alien), marine.square)
            gain -= assessment.kill_risk(alien, marine.square, targets.weapon(action))
        stray = assessment.miss_risk(targets.aimed(action)) if known.rules.optional.any else 0.0
        return kill_chance(needed) * gain - stray
    target = known.alien_at(melee_square(known, action))
    assert target is not None
    share = 1.0 if target.victim != NO_ONE else 0.0 if target.stunned else style_for(known).stun
    worth = assessment.worth(known.aliens.index(target), marine.square)
    return kill_chance(known.rules.cards[marine.number].melee) * share * worth
