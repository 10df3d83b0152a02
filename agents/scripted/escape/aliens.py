"""A patient hunter: heads humans off, strikes on good odds, and spares its own kind."""

import math
from typing import Final, assert_never

from mypy_extensions import i64

from xenogym.agents.scripted.escape.lies import lie
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.inference.proximity import proximity
from xenogym.envs.escape.inference.seat_beliefs import SeatBeliefs
from xenogym.envs.escape.model.actions import ATTACK, PASS, SECTOR
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Prompt

# Values are in kills.
HIDDEN_STRIKE_ABOVE: Final = 0.22
OPEN_STRIKE_ABOVE: Final = 0.1
LAST_CHANCE_STRIKE_ABOVE: Final = 0.01
FRIEND_VALUE: Final = 1.5
NEXT_STRIKE_VALUE: Final = 0.35
IN_REACH_VALUE: Final = 0.15
PROXIMITY_VALUE: Final = 0.45
AHEAD_VALUE: Final = 0.001  # for each step closer to a pod
CROWDING_COST: Final = 0.22
THREAT_COST: Final = 0.3
WHIM: Final = 0.003

NEAR_POD: Final = 3


def choose(analysis: Analysis, legal: list[int], rng: Rng) -> int:
    known = analysis.known
    prompt = known.public.prompt
    if prompt is Prompt.MOVE:
        return _move(analysis, legal, rng)
    if prompt is Prompt.ACT:
        value = _strike_value(known, analysis.beliefs(), known.me.sector, _least_odds(known))
        return ATTACK if value > 0.0 else PASS
    if prompt is Prompt.NOISE:
        return lie(analysis, rng)
    # One start is as good as another, and so is one discard, since aliens cannot use items.
    if prompt is Prompt.START or prompt is Prompt.END or prompt is Prompt.AIM:
        return rng.choice(legal)
    assert_never(prompt)


def _least_odds(known: Knowledge) -> float:
    """An attack gives us away, so a hidden alien waits for better odds unless time is short."""
    if known.status.shown_alien and not known.variant.arena:
        return OPEN_STRIKE_ABOVE
    near_pod = known.exits().steps[known.me.sector] <= NEAR_POD
    return LAST_CHANCE_STRIKE_ABOVE if near_pod else HIDDEN_STRIKE_ABOVE


def _strike_value(known: Knowledge, beliefs: SeatBeliefs, sector: i64, least_odds: float) -> float:
    if known.variant.arena:
        return beliefs.aliens.chances[sector] - least_odds
    friends = beliefs.aliens.chances[sector]
    return beliefs.humans.chances[sector] - FRIEND_VALUE * friends - least_odds


def _move(analysis: Analysis, legal: list[int], rng: Rng) -> int:
    known, beliefs = analysis.known, analysis.beliefs()
    prey, prey_next, reach = beliefs.prey(), beliefs.prey_next_turn(), known.moves().targets
    prey_spots, alien_spots = prey_next.hotspots(), beliefs.aliens.hotspots()
    zone, arena, pod_steps = known.zone, known.variant.arena, known.exits().steps
    least_odds = _least_odds(known)

    best, highest = legal[0], -math.inf
    for action in legal:
        sector: i64 = action - SECTOR
        steps, value = zone.near_steps(sector), WHIM * rng.random()
        if prey.chances[sector] > least_odds:
            value += max(_strike_value(known, beliefs, sector, least_odds), 0.0)
        in_reach, next_strike = prey_next.total_and_highest_within(reach, sector)
        value += NEXT_STRIKE_VALUE * next_strike
        value += IN_REACH_VALUE * in_reach
        value += PROXIMITY_VALUE * proximity(prey_spots, steps)
        if arena:
            value -= THREAT_COST * beliefs.threat(sector) * beliefs.own().alien[sector]
        else:
            value -= AHEAD_VALUE * float(min(pod_steps[sector], 40))
            if value > highest:  # Crowding only costs, so it cannot save a move that is behind.
                value -= CROWDING_COST * proximity(alien_spots, steps)
        if value > highest:
            best, highest = action, value
    return best
