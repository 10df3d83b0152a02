"""Beginners. The Hero wanders and fights whatever he meets; Evil plays whatever it can."""

from mypy_extensions import i64

from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NONE


def as_hero(analysis: HeroAnalysis, legal: list[int], rng: Rng) -> i64:
    known, here = analysis.known, analysis.known.notebook.sector()
    if known.question.prompt is not Prompt.ACTION:
        return actions.DECLINE if actions.DECLINE in legal else rng.choice(legal)
    for action in legal:
        if actions.RECOVER_LIFE <= action < actions.FIGHT and analysis.recovered(action) > 0:
            return action
    if actions.INTERACT in legal and (here.room != NONE or not here.lit):
        return actions.INTERACT
    fights = [action for action in legal if actions.timing_of(action) == printed.ON_FIGHT]
    close = [fight for fight in fights if analysis.range_of(fight) == 0]
    if close:
        return rng.choice(close)
    if not known.notebook.clues and not known.variant.forgetful:
        return actions.LOCATE
    moves = [action for action in legal if action < actions.MOVE_AND_BLOCK]
    if rng.below(5) == 0:
        return rng.choice(moves)
    bearings = analysis.bearings()
    return min([(bearings.to_goal(actions.direction_of(move)), move) for move in moves])[1]


def as_evil(known: EvilKnowledge, legal: list[int], rng: Rng) -> i64:
    prompt = known.question.prompt
    if prompt is Prompt.REACTION:
        return rng.choice(legal) if rng.below(2) else actions.PASS
    if prompt is Prompt.DESTINATION or prompt is Prompt.SPAWN_POINT:
        return min([(known.map.from_hero(action - actions.SECTOR), action) for action in legal])[1]
    return rng.choice(legal)
