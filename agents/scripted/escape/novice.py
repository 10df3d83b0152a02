"""A beginner: runs for a pod far from the aliens, or chases the latest noise and believes it."""

from typing import Final, assert_never

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.model.actions import ATTACK, DISCARD, PASS, SECTOR, SEDATE
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Prompt

WANDERS: Final = 0.3  # how often a human sidesteps instead of taking the shortest way
LEAD: Final = 4  # how far ahead of a noise an alien goes to wait
ALIEN_REACH: Final = 2
POD_TASTE: Final = 4.0  # in steps


def choose(analysis: Analysis, legal: list[int], rng: Rng, tastes: Rng) -> int:
    prompt = analysis.known.public.prompt
    if prompt is Prompt.MOVE:
        return _move(analysis, legal, rng, tastes)
    if prompt is Prompt.ACT:
        return _act(analysis, legal)
    if prompt is Prompt.END:
        return (
            PASS if PASS in legal else rng.choice([action for action in legal if action >= DISCARD])
        )
    if prompt is Prompt.START or prompt is Prompt.NOISE or prompt is Prompt.AIM:
        return rng.choice(legal)
    assert_never(prompt)


def _move(analysis: Analysis, legal: list[int], rng: Rng, tastes: Rng) -> int:
    known = analysis.known
    moves = [action for action in legal if action >= SECTOR]
    if not moves:
        return PASS
    if known.me.human:
        moves = _out_of_sight(known, moves) or moves
        steps = known.zone.steps_from(_chosen_pod(known, tastes))
        sidesteps = [move for move in moves if steps[move - SECTOR] == steps[known.me.sector]]
        wanders = bool(sidesteps) and rng.random() < WANDERS
        return rng.choice(sidesteps) if wanders else _nearest(moves, steps, rng)
    noise = _latest_noise(analysis)
    if noise == NOWHERE:
        return rng.choice(moves)
    if SECTOR + noise in moves and _is_fresh(known, noise):
        return SECTOR + noise
    return _nearest(moves, known.zone.steps_from(_ahead_of(known, noise)), rng)


def _is_fresh(known: Knowledge, noise: int) -> bool:
    """Whether whoever made that noise has not moved since."""
    turns = [status.last_turn for status in known.public.statuses]
    return any(turn is not None and turn.sector == noise for turn in turns)


def _ahead_of(known: Knowledge, noise: int) -> int:
    """A few steps from the noise towards its nearest pod."""
    steps = known.exits().steps
    for _ in range(LEAD):
        nearer = [sector for sector in known.zone.neighbours[noise] if steps[sector] < steps[noise]]
        noise = nearer[0] if nearer else noise
    return noise


def _out_of_sight(known: Knowledge, moves: list[int]) -> list[int]:
    """The moves that keep clear of where a known alien has just been heard."""
    for status in known.public.statuses:
        recent = status.last_heard != NOWHERE and known.public.round - status.last_heard_round <= 1
        if status.aboard and status.shown_alien and recent:
            steps = known.zone.steps_from(status.last_heard)
            moves = [move for move in moves if steps[move - SECTOR] > ALIEN_REACH]
    return moves


def _chosen_pod(known: Knowledge, tastes: Rng) -> int:
    zone = known.zone
    costs: list[tuple[float, int]] = []
    for pod in zone.pods:
        steps, taste = zone.steps_from(pod), POD_TASTE * tastes.random()
        head_start = min(steps[zone.alien_starts[0]], 20)
        if pod in known.exits().pods:
            costs.append((float(steps[known.me.sector] - head_start) + taste, pod))
    return min(costs)[1]


def _nearest(moves: list[int], steps: vec[i64], rng: Rng) -> int:
    fewest = min([int(steps[move - SECTOR]) for move in moves])
    return rng.choice([move for move in moves if steps[move - SECTOR] == fewest])


def _act(analysis: Analysis, legal: list[int]) -> int:
    if analysis.known.me.human:
        return SEDATE if SEDATE in legal else PASS
    return (
        ATTACK if ATTACK in legal and _latest_noise(analysis) == analysis.known.me.sector else PASS
    )


def _latest_noise(analysis: Analysis) -> int:
    """Where someone was last heard who did not sound like an alien."""
    known = analysis.known
    sector: int = NOWHERE
    latest = 0
    for seat, status in enumerate(known.public.statuses):
        prey = known.variant.arena or analysis.beliefs().human_chances[seat] > 0.5
        if prey and status.aboard and seat != known.seat and status.last_heard_round > latest:
            sector, latest = status.last_heard, status.last_heard_round
    return sector
