"""Players for Ripley against the Queen."""

from typing import cast

from xenogym.envs.aliens1989.duel.model.variant import DEFEND, SWEEP
from xenogym.envs.aliens1989.duel.rules.position import OPEN, Duel, Stage
from xenogym.envs.aliens1989.duel.state import DuelState
from xenogym.envs.aliens1989.game import Aliens1989
from xenogym.envs.aliens1989.model.actions import END, PICK, STEP
from xenogym.envs.core.engine.rng import Rng

TIE = 1e-12


def exact(state: DuelState, rng: Rng) -> int:
    """Ripley plays the solution, and the Queen whatever leaves that solution worst off."""
    duel = state.duel
    values = cast(Aliens1989, state.game).duel_solution.action_values(duel)
    best = min(values) if duel.queen_decides() else max(values)
    legal = duel.legal_actions()
    return rng.choice([one for one, value in zip(legal, values) if abs(value - best) < TIE])


def bold(duel: Duel, rng: Rng) -> int:
    """Ripley walks straight to the Airlock and never retreats. The Queen acts at random."""
    legal, rules = duel.legal_actions(), duel.rules
    if duel.queen_decides():
        return rng.choice(legal)
    if duel.stage is Stage.RETREAT:
        return END
    steps, here = rules.grid.steps[duel.ripley], rules.to_airlock(duel.ripley)
    onward = [
        one for one in legal if STEP <= one < PICK and rules.to_airlock(steps[one - STEP]) < here
    ]
    if onward:
        return rng.choice(onward)
    if duel.stunned:
        return OPEN if OPEN in legal else END
    return PICK + (DEFEND if duel.airlock_open else SWEEP)
