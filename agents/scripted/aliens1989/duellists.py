"""Players for Ripley against the Queen."""

from typing import Final

from xenogym.envs.aliens1989.duel.analysis.analysis import Analysis
from xenogym.envs.aliens1989.duel.model.variant import DEFEND, OPEN, SWEEP
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.duel.rules.public import Prompt
from xenogym.envs.aliens1989.model.actions import END, PICK, STEP
from xenogym.envs.core.engine.rng import Rng

TIE: Final = 1e-12


def exact(analysis: Analysis, legal: list[int], rng: Rng) -> int:
    """Ripley plays the solution, and the Queen whatever leaves that solution worst off."""
    values = analysis.action_values()
    best = min(values) if analysis.known.is_queen else max(values)
    return rng.choice([action for action, value in zip(legal, values) if abs(value - best) < TIE])


def bold(known: Knowledge, legal: list[int], rng: Rng) -> int:
    """Ripley walks straight to the Airlock and never retreats. The Queen acts at random."""
    variant, public = known.variant, known.public
    if known.is_queen:
        return rng.choice(legal)
    if public.prompt is Prompt.RETREAT:
        return END
    steps, here = variant.grid.steps[public.ripley], variant.to_airlock(public.ripley)
    onward = [
        action
        for action in legal
        if STEP <= action < PICK and variant.to_airlock(steps[action - STEP]) < here
    ]
    if onward:
        return rng.choice(onward)
    if public.stunned:
        return OPEN if OPEN in legal else END
    return PICK + (DEFEND if public.airlock_open else SWEEP)
