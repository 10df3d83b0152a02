"""A patient hunter: heads humans off, strikes on good odds, and spares its own kind."""

from typing import Final

from xenogym.agents.scripted.escape.lies import lie
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.escape.inference.distribution import highest_at, total_at
from xenogym.envs.escape.inference.seat_beliefs import scent
from xenogym.envs.escape.model.actions import ATTACK, PASS, SECTOR
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Phase

# Values are in kills.
HIDDEN_STRIKE_ABOVE: Final = 0.22
OPEN_STRIKE_ABOVE: Final = 0.1
LAST_CHANCE_STRIKE_ABOVE: Final = 0.01
FRIEND_VALUE: Final = 1.5
NEXT_STRIKE_VALUE: Final = 0.35
IN_REACH_VALUE: Final = 0.15
SCENT_VALUE: Final = 0.45
AHEAD_VALUE: Final = 0.001  # for each step closer to a pod
CROWDING_COST: Final = 0.22
THREAT_COST: Final = 0.3
WHIM: Final = 0.003

NEAR_POD: Final = 3


def choose(known: Knowledge, legal: list[int], rng: Rng) -> int:
    phase = known.public.phase
    if phase is Phase.MOVE:
        return _move(known, legal, rng)
    if phase is Phase.ACT:
        return ATTACK if _strike_value(known, known.me.sector, _least_odds(known)) > 0.0 else PASS
    if phase is Phase.NOISE:
        return lie(known, known.outlook().own.alien, rng)
    return rng.choice(legal)  # a start, or one of the items that aliens cannot use


def _least_odds(known: Knowledge) -> float:
    """An attack gives us away, so a hidden alien waits for better odds unless time is short."""
    if known.status.shown_alien and not known.rules.arena:
        return OPEN_STRIKE_ABOVE
    near_pod = known.exits().steps[known.me.sector] <= NEAR_POD
    return LAST_CHANCE_STRIKE_ABOVE if near_pod else HIDDEN_STRIKE_ABOVE


def _strike_value(known: Knowledge, sector: int, least_odds: float) -> float:
    outlook = known.outlook()
    friends = 0.0 if known.rules.arena else outlook.aliens[sector]
    return outlook.prey()[sector] - FRIEND_VALUE * friends - least_odds


def _move(known: Knowledge, legal: list[int], rng: Rng) -> int:
    outlook, arena = known.outlook(), known.rules.arena
    prey_next = outlook.prey_next_turn()
    reach, pod_steps = known.moves().targets, known.exits().steps
    least_odds = _least_odds(known)

    best, highest = legal[0], float("-inf")
    for action in legal:
        sector = action - SECTOR
        value = max(_strike_value(known, sector, least_odds), 0.0) + WHIM * rng.random()
        value += NEXT_STRIKE_VALUE * highest_at(prey_next.chances, reach[sector])
        value += IN_REACH_VALUE * total_at(prey_next.chances, reach[sector])
        value += SCENT_VALUE * scent(known.zone, prey_next, sector)
        if arena:
            value -= THREAT_COST * outlook.threat(sector) * outlook.own.alien[sector]
        else:
            value -= AHEAD_VALUE * float(min(pod_steps[sector], 40))
            value -= CROWDING_COST * scent(known.zone, outlook.aliens, sector)
        if value > highest:
            best, highest = action, value
    return best
