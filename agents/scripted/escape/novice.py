"""A beginner: runs straight for the nearest pod, or chases the latest noise and believes it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.rng import Rng
from xenogym.envs.escape.actions import ATTACK, DISCARD, PASS, SECTOR, SEDATE
from xenogym.envs.escape.knowledge import Knowledge
from xenogym.envs.escape.public import Phase
from xenogym.envs.escape.zone import NOWHERE

WANDERS: Final = 0.2  # how often a human takes a step without counting


def choose(known: Knowledge, legal: list[int], rng: Rng) -> int:
    phase = known.public.phase
    if phase is Phase.MOVE:
        return _move(known, legal, rng)
    if phase is Phase.ACT:
        return _act(known, legal)
    if phase is Phase.END:
        return PASS if PASS in legal else rng.choice([one for one in legal if one >= DISCARD])
    return rng.choice(legal)


def _move(known: Knowledge, legal: list[int], rng: Rng) -> int:
    moves = [action for action in legal if action >= SECTOR]
    if not moves:
        return PASS
    if known.me.human:
        wanders = rng.random() < WANDERS
        return rng.choice(moves) if wanders else _nearest(moves, known.exits().steps, rng)
    noise = _latest_noise(known)
    if noise == NOWHERE:
        return rng.choice(moves)
    return _nearest(moves, known.zone.steps_from(noise), rng)


def _nearest(moves: list[int], steps: vec[i64], rng: Rng) -> int:
    fewest = min([int(steps[move - SECTOR]) for move in moves])
    return rng.choice([move for move in moves if steps[move - SECTOR] == fewest])


def _act(known: Knowledge, legal: list[int]) -> int:
    if known.me.human:
        return SEDATE if SEDATE in legal else PASS
    noise = _latest_noise(known)
    close = noise != NOWHERE and known.zone.steps_from(noise)[known.me.sector] <= 1
    return ATTACK if close and ATTACK in legal else PASS


def _latest_noise(known: Knowledge) -> int:
    """Where someone who may be prey was last heard."""
    sector: int = NOWHERE
    latest = 0
    for status in known.public.statuses:
        prey = status.aboard and (known.rules.arena or not status.shown_alien)
        if prey and status is not known.status and status.last_heard_round > latest:
            sector, latest = status.last_heard, status.last_heard_round
    return sector
