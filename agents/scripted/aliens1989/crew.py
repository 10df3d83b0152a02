"""Spunkmeyer and Ferro, playing the Drop Ship as well as it can be played."""

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.analysis.drop_ship_odds import fight_of
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.rules.aiming import Targets
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions.drop_ship import DRAWING


def choose(analysis: Analysis, legal: list[int]) -> i64:
    melees = [action for action in legal if actions.MELEE <= action < actions.MELEE_HERE]
    if melees and actions.EJECT not in legal and _prefers_melee(analysis.known):
        return melees[0]
    for urgent in (actions.MELEE_HERE, actions.EJECT, actions.DRAW):
        if urgent in legal:
            return urgent
    shots = [action for action in legal if actions.FIRE <= action < actions.LAUNCH]
    if not shots:  # with nothing else to try, Ferro looks for a way out
        return actions.INITIATIVE if actions.INITIATIVE in legal else legal[0]
    targets, budget = analysis.targets(), analysis.known.actions
    misses = [
        _miss(targets, shot) * _all_miss(targets, shots, budget - actions.fire_aim(shot))
        for shot in shots
    ]
    return shots[misses.index(min(misses))]


def _prefers_melee(known: Knowledge) -> bool:
    """By the exact odds, which leave out the optional rules."""
    marine = known.acting_marine()
    if known.aliens[0].stunned or known.variant.optional.hard_melee:
        return False
    progress = marine.spent_on(actions.DRAW) if marine.weapon is None else DRAWING
    return fight_of(known.variant, marine.number).prefers_melee(progress, known.actions)


def _miss(targets: Targets, shot: i64) -> float:
    return 1.0 - kill_chance(targets.shot(shot)[2])


def _all_miss(targets: Targets, shots: list[int], budget: i64) -> float:
    """The chance that the Alien lives through the best use of these Actions."""
    affordable = [shot for shot in shots if actions.fire_aim(shot) <= budget]
    return min(
        [
            _miss(targets, action) * _all_miss(targets, shots, budget - actions.fire_aim(action))
            for action in affordable
        ]
        or [1.0]
    )
