"""A careful human: takes quiet routes to an unguarded pod, dodges, lies, and saves its items."""

import math
from typing import Final, assert_never

from mypy_extensions import i64

from xenogym.agents.scripted.escape.lies import lie
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.analysis.pod_race import PodRace
from xenogym.envs.escape.inference.distribution import Distribution
from xenogym.envs.escape.inference.proximity import proximity
from xenogym.envs.escape.model.actions import (
    ATTACK,
    DISCARD,
    PASS,
    REVEAL,
    SECTOR,
    SEDATE,
    SPOTLIGHT,
    TELEPORT,
    revealed_seat,
)
from xenogym.envs.escape.model.components import ITEMS, Item
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Prompt

# Costs are in steps of detour.
POD_TASTE: Final = 0.8  # a private liking for each pod, so that the choice cannot be read
WHIM: Final = 0.25
AMBUSH_COST: Final = 80.0  # an alien is within reach, and knows where we are
THREAT_COST: Final = 1.5  # an alien is within reach
PROXIMITY_COST: Final = 1.2
EXPOSED_COST: Final = 1.3
MEETING_COST: Final = 1.0
ADRENALINE_COST: Final = 1.0
TELEPORT_COST: Final = 1.0
STAY_COST: Final = 2.0  # the First Officer can do it only once
LATE_COST: Final = 10.0

SLACK: Final = 2  # with fewer rounds to spare, only the distance counts
EASY_SPARE_ROUNDS: Final = 28.0
CAUTION_FADE: Final = 0.8
OWN_NOISE_SHARE: Final = 0.4
NOISE_BELIEVED: Final = 0.6
SPOTS_TO_LIGHT: Final = 8

# The chances above which each item is worth its card
SEDATE_ABOVE: Final = 0.15
ATTACK_ABOVE: Final = 0.15
SPOTLIGHT_ABOVE: Final = 0.6
FLEE_ABOVE: Final = 0.2

WORST_FIRST: Final = [
    Item.SPOTLIGHT,
    Item.TELEPORT,
    Item.ATTACK,
    Item.SEDATIVES,
    Item.ADRENALINE,
    Item.DEFENCE,
]


def choose(analysis: Analysis, legal: list[int], rng: Rng, tastes: Rng) -> int:
    prompt = analysis.known.public.prompt
    if prompt is Prompt.MOVE:
        return _extra(analysis, legal) or _move(analysis, legal, rng, tastes)
    if prompt is Prompt.ACT:
        return _act(analysis, legal)
    if prompt is Prompt.NOISE:
        return lie(analysis, rng)
    if prompt is Prompt.AIM:
        return SECTOR + _best_light(analysis)[0]
    if prompt is Prompt.END:
        return _end(analysis, legal)
    if prompt is Prompt.START:
        raise AssertionError("only the aliens of the arena choose a start")
    assert_never(prompt)


def _extra(analysis: Analysis, legal: list[int]) -> int | None:
    """Learn what we can, or take a short cut, before moving."""
    known = analysis.known
    if SPOTLIGHT in legal and _best_light(analysis)[1] > SPOTLIGHT_ABOVE:
        return SPOTLIGHT
    if TELEPORT in legal:
        steps = known.exits().steps
        if float(steps[known.zone.human_starts[0]]) + TELEPORT_COST < float(steps[known.me.sector]):
            return TELEPORT
    for action in legal:
        if REVEAL <= action < SECTOR and known.public.round > 3:
            seat = revealed_seat(action, known.seat, known.variant.players)
            if 0.3 < analysis.beliefs().human_chances[seat] < 0.7:
                return action
    return None


def _move(analysis: Analysis, legal: list[int], rng: Rng, tastes: Rng) -> int:
    known = analysis.known
    beliefs, zone, exits = analysis.beliefs(), known.zone, known.exits()
    pod_race = PodRace(known, beliefs.humans.hotspots(), beliefs.aliens.hotspots())
    for pod in range(len(pod_race.penalties)):
        pod_race.penalties[pod] += POD_TASTE * tastes.random()
    expected, alien_spots = beliefs.own_next_turn(), beliefs.aliens.hotspots()
    if_safe = expected.total_and_highest(analysis.model.safe)[0]
    spare_rounds = known.rounds_left() - exits.steps[known.me.sector]
    # A damaged pod means a second journey, so caution fades well before time runs out.
    caution = math.pow(min(max(float(spare_rounds) / EASY_SPARE_ROUNDS, 0.0), 1.0), CAUTION_FADE)

    best, lowest = PASS, math.inf
    for action in legal:
        if PASS < action < SECTOR:
            continue
        stays = action == PASS
        sector: i64 = known.me.sector if stays else action - SECTOR
        if zone.is_pod(sector) and not stays:
            return action
        # Staying put draws no card, so the others look for us on a safe sector nearby.
        exposure = 0.0 if stays else _exposure(known, sector, expected, if_safe)
        risk = beliefs.threat(sector) * (THREAT_COST + AMBUSH_COST * exposure)
        risk += (
            PROXIMITY_COST * proximity(alien_spots, zone.near_steps(sector))
            + EXPOSED_COST * exposure
        )
        risk += MEETING_COST * beliefs.aliens[sector] + WHIM * rng.random()
        if not stays and not zone.adjacent(known.me.sector, sector):
            risk += ADRENALINE_COST
        cost = pod_race.cost(sector) + caution * risk
        if stays:
            cost += STAY_COST
        if spare_rounds < SLACK:
            cost += LATE_COST * float(exits.steps[sector])
        if cost < lowest:
            best, lowest = action, cost
    return best


def _exposure(known: Knowledge, sector: i64, expected: Distribution, if_safe: float) -> float:
    """How sure the others would be that we are on `sector`, after a move there."""
    if not known.zone.is_dangerous(sector):
        return expected[sector] / max(if_safe, 1e-9)
    guessed = min(expected[sector] / max(1.0 - if_safe, 1e-9), 1.0)
    if known.me.holds(Item.SEDATIVES):
        return guessed
    return OWN_NOISE_SHARE * max(guessed, NOISE_BELIEVED) + (1.0 - OWN_NOISE_SHARE) * guessed


def _act(analysis: Analysis, legal: list[int]) -> int:
    beliefs, here = analysis.beliefs(), analysis.known.me.sector
    if ATTACK in legal and _worth_attacking(analysis):
        return ATTACK
    if SEDATE in legal and beliefs.threat(here) > SEDATE_ABOVE:
        return SEDATE
    return PASS


def _worth_attacking(analysis: Analysis) -> bool:
    beliefs, here = analysis.beliefs(), analysis.known.me.sector
    return beliefs.aliens[here] - beliefs.humans[here] > ATTACK_ABOVE


def _end(analysis: Analysis, legal: list[int]) -> int:
    known = analysis.known
    beliefs, here = analysis.beliefs(), known.me.sector
    if TELEPORT in legal and not known.me.holds(Item.DEFENCE):
        start = known.zone.human_starts[0]
        in_time = known.exits().steps[start] + SLACK <= known.rounds_left()
        if in_time and beliefs.threat(here) * beliefs.own().human[here] > FLEE_ABOVE:
            return TELEPORT
    if PASS in legal:
        return PASS
    return next(DISCARD + ITEMS.index(item) for item in WORST_FIRST if known.me.holds(item))


def _best_light(analysis: Analysis) -> tuple[int, float]:
    """The sector nearby whose area likeliest holds an alien, without lighting ourselves."""
    known = analysis.known
    aliens, here = analysis.beliefs().aliens, known.me.sector
    steps = known.zone.near_steps(here)
    around = known.exits().walk.targets
    best, most = known.zone.alien_starts[0], 0.0
    for spot in aliens.listed().likeliest(SPOTS_TO_LIGHT).sectors:
        sector = i64(spot)
        found = aliens[sector] + aliens.total_within(around, sector)
        if 1 < steps[sector] <= 4 and found > most:
            best, most = sector, found
    return best, most
