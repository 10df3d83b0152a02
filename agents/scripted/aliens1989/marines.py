"""A disciplined squad: frees the Grabbed, kills what can reach it, and advances together."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.agents.scripted.aliens1989.styles import style_for
from xenogym.envs.aliens1989.analysis import alien_analysis, picks, task_values
from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.analysis.marine_analysis import MarineAnalysis
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import Terrain
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.model.paths import WAYS
from xenogym.envs.aliens1989.rules.aiming import Targets
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.close_combat import melee_square, push_targets
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.marine_moves import may_enter
from xenogym.envs.aliens1989.rules.missions import elevator
from xenogym.envs.aliens1989.rules.optional import hard_melee
from xenogym.envs.aliens1989.rules.pieces import Gait
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE

HOPE: Final = 0.95  # a shot in hand beats one that a walk should lead to
BODY_FADE: Final = 0.7
FARTHEST_BODY: Final = 12
MOST_LAG: Final = 6.0
EARLY_DOOR_COST: Final = 0.5  # in lives
WHIM: Final = 0.0005


@final
@mypyc_attr(acyclic=True)
class Walk:
    def __init__(self, square: i64, cost: i64, first: i64) -> None:
        self.square = square
        self.cost = cost
        self.first = first  # the action that begins it
        self.value = 0.0  # of standing there


def choose(analysis: Analysis, legal: list[int], rng: Rng) -> i64:
    known, prompt = analysis.known, analysis.known.prompt
    if prompt is Prompt.ACT:
        for urgent in (actions.CUT, actions.MELEE_HERE):
            if urgent in legal:
                return urgent
        marine = known.acting_marine()
        if actions.PASS_BODY in legal and _frees_a_pair_of_hands(analysis.marine()):
            return actions.PASS_BODY
        if marine.gait is not Gait.WALKING or not marine.is_active() or not known.actions:
            return _without_walking(analysis.marine(), legal)
        return _act(analysis.marine(), analysis.targets(), legal, rng)
    picks_a_start = prompt is Prompt.AREA or (prompt is Prompt.SQUARE and known.map.is_reactor)
    if picks_a_start or known.is_following_up():
        return picks.best_pick(analysis, legal, style_for(known).blast_caution)
    if prompt is Prompt.PLAN:
        worths = [task_values.plan_worth(known, part) for part in known.choices]
        return legal[worths.index(max(worths))]
    if prompt is Prompt.PUSH:
        return _push(known, legal)
    if prompt is Prompt.ORDER and known.public.operations.ducts_found:
        squares = [known.marines[number].square for number in known.public.unordered]
        steps = [int(known.map.to_ducts[square]) for square in squares]
        return legal[steps.index(min(steps))]
    return legal[0]  # the preset order, squares and weapons


def _frees_a_pair_of_hands(analysis: MarineAnalysis) -> bool:
    """Whether the carrier, once rid of this body, could pick up another one this turn."""
    known, carrier, steps = analysis.known, analysis.marine, analysis.known.actions
    if carrier.carrying == NOBODY:
        comrade = known.marine_at(carrier.square, other_than=carrier.number)
        if comrade is None or comrade.number not in known.public.order[known.next_in_order :]:
            return False
        carrier, steps = comrade, known.variant.cards[comrade.number].actions
    return any(
        body.is_lying()
        and not body.doomed
        and known.grid.cost(carrier.square, body.square) <= steps
        for body in known.marines
    )


def _without_walking(analysis: MarineAnalysis, legal: list[int]) -> i64:
    """For a runner, and for a Marine who is down or has spent his Actions."""
    for action in legal:
        if task_values.is_task(action) and task_values.worth(analysis, action) > 0.0:
            return action
    ahead = analysis.known.grid.steps[analysis.marine.square]
    steps = [action for action in legal if actions.STEP <= action < actions.MELEE]
    values = [_square_value(analysis, ahead[action - actions.STEP]) for action in steps]
    return steps[values.index(max(values))] if steps else legal[0]


def _push(known: Knowledge, legal: list[int]) -> i64:
    """Away from the Marines, so that killing it splashes nobody, but in their sights."""
    targets = push_targets(known)
    ends = alien_analysis.ends_on(known, [targets[action - actions.STEP] for action in legal])
    costs = [float(end.beside) - 0.1 * end.exposure for end in ends]
    return legal[costs.index(min(costs))]


def _act(analysis: MarineAnalysis, targets: Targets, legal: list[int], rng: Rng) -> i64:
    """Compare walking and then shooting with fighting now and then walking."""
    budget = analysis.known.actions
    walks = _walks(analysis, legal)
    best, highest = legal[0], -1e9
    for walk in walks:
        value = walk.value + WHIM * (rng.random() - float(walk.cost))
        if walk.cost:
            value += HOPE * _shooting(analysis, walk.square, budget - walk.cost)
        if value > highest:
            best, highest = walk.first, value
    fights = [action for action in legal if actions.MELEE <= action < actions.LIGHT]
    tasks = [action for action in legal if action >= actions.LIGHT and task_values.is_task(action)]
    afterwards = (
        [_rest(analysis, walks, left) for left in range(budget + int(bool(tasks)))]
        if fights or tasks
        else []
    )
    for action in fights:
        spent = actions.fire_aim(action) if actions.FIRE <= action < actions.LAUNCH else 1
        gain = _gain(analysis, targets, action)
        if gain > 0.0 and gain + afterwards[budget - spent] > highest:
            best, highest = action, gain + afterwards[budget - spent]
    for action in tasks:
        gain = _task_gain(analysis, action)
        left = budget - task_values.spends(analysis.known, action)
        if gain > 0.0 and gain + afterwards[left] > highest:
            best, highest = action, gain + afterwards[left]
    return best


def _task_gain(analysis: MarineAnalysis, task: i64) -> float:
    """The squad does worse with the Door open early, so only the blast's kills can pay for it."""
    if task != actions.BLOW_UP_BURKE:
        return task_values.worth(analysis, task)
    known = analysis.known
    burke = known.marines[known.variant.burke]
    return analysis.burst_gain(burke.square, style_for(known).blast_caution) - EARLY_DOOR_COST


def _walks(analysis: MarineAnalysis, legal: list[int]) -> list[Walk]:
    """Every square where the Marine could end this activation, his own included."""
    known, marine = analysis.known, analysis.marine
    grid, here = known.grid, marine.square
    walks = [Walk(here, 0, actions.END)]
    for action in legal:
        if actions.STEP <= action < actions.MELEE:
            square = grid.steps[here][action - actions.STEP]
            walks.append(Walk(square, grid.entry[square], action))
    seen = bytearray(grid.size)
    for walk in walks:
        seen[walk.square] = 1
    for walk in walks:
        if 0 < walk.cost < known.actions and grid.terrain[walk.square] is not Terrain.EXIT:
            _walk_on(known, walk, seen, walks)
    alone = [
        walk
        for walk in walks
        if walk.square not in analysis.footing.taken
        or elevator.has_room(known, marine, walk.square)
    ]
    for walk in alone:
        walk.value = _square_value(analysis, walk.square)
    return alone


def _walk_on(known: Knowledge, walk: Walk, seen: bytearray, walks: list[Walk]) -> None:
    """Add the walks that go one step farther, to a square that no other has reached."""
    grid, marine = known.grid, known.acting_marine()
    for direction in range(i64(WAYS)):
        square = grid.step(walk.square, direction)
        if square != NOWHERE and not seen[square]:
            cost = walk.cost + grid.entry[square]
            if cost <= known.actions and may_enter(known, marine, walk.square, square):
                seen[square] = 1
                walks.append(Walk(square, cost, walk.first))


def _square_value(analysis: MarineAnalysis, square: i64) -> float:
    known, footing, style = analysis.known, analysis.footing, style_for(analysis.known)
    haste = style.quick_step if known.variant.cards[analysis.marine.number].actions > 2 else 1.0
    spot = footing.spot(square)
    value = -style.step * haste * spot.to_goal
    value -= style.lag * min(spot.lag, MOST_LAG) * spot.lag
    value -= style.apart * max(spot.apart - style.radius, 0.0)
    value -= style.stray * max(float(spot.lead) - style.safe_lead, 0.0)
    if known.grid.terrain[square] is Terrain.EXIT:
        return value
    value -= style.ambush * footing.ambush[square] + style.threat * float(spot.threats)
    value -= footing.blast_due(square)
    value -= style.crowd * float(spot.neighbours)
    value -= style.splash * float(spot.splashes)
    if footing.is_in_queens_reach(square):
        value -= style.queen
    if spot.to_body < FARTHEST_BODY:
        value += style.body * math.pow(BODY_FADE, float(spot.to_body))
    return value


def _shooting(analysis: MarineAnalysis, square: i64, budget: i64) -> float:
    """The worth of spending these Actions on one shot or on two."""
    if budget == 0 or analysis.known.grid.terrain[square] is Terrain.EXIT:
        return 0.0
    by_aim = vec[float]([0.0] * (budget + 1))
    second_shot, best = style_for(analysis.known).second_shot, 0.0
    for aim in range(1, budget + 1):
        by_aim[aim] = analysis.best_shot(square, aim)
    for aim in range(1, budget + 1):
        best = max(best, by_aim[aim] + second_shot * by_aim[budget - aim])
    return best


def _rest(analysis: MarineAnalysis, walks: list[Walk], budget: i64) -> float:
    """The worth of the Actions that are left after a fight."""
    staying, second_shot = walks[0], style_for(analysis.known).second_shot
    best = staying.value + second_shot * _shooting(analysis, staying.square, budget)
    for walk in walks:
        if walk.cost <= budget:
            best = max(best, walk.value)
    return best


def _gain(analysis: MarineAnalysis, targets: Targets, action: i64) -> float:
    known, marine = analysis.known, analysis.marine
    if action >= actions.LAUNCH:
        caution = style_for(known).blast_caution
        return analysis.burst_gain(analysis.best_burst(targets, action, caution), caution)
    if action >= actions.FIRE:
        second = analysis.best_second(targets, action)
        may_stray = known.variant.optional.any
        stray = analysis.miss_risk(targets.aimed(action, second)) if may_stray else 0.0
        return analysis.shot_gain(targets, action, second) - stray
    target = known.alien_at(melee_square(known, action))
    assert target is not None
    if hard_melee.applies(known, target) and target.blows + 1 < hard_melee.BLOWS_TO_STUN:
        return 0.0
    share = 1.0 if target.victim != NOBODY else 0.0 if target.stunned else style_for(known).stun
    worth = analysis.worth(analysis.index_of(target), marine.square)
    return kill_chance(known.variant.cards[marine.number].melee) * share * worth
