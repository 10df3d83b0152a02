"""Beginners. The Hero wanders and fights whatever he meets; Evil plays whatever it can."""

from xenogym.envs.alone.encoding.hero_features import recovered
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.components import NONE
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.position import Ask
from xenogym.envs.core.engine.rng import Rng


def as_hero(known: Knowledge, legal: list[int], rng: Rng) -> int:
    if known.task.ask is not Ask.ACTION:
        return actions.DECLINE if actions.DECLINE in legal else rng.choice(legal)
    outlook = known.outlook()
    for action in legal:
        if actions.RECOVER_LIFE <= action < actions.FIGHT and recovered(known, action) > 0:
            return action
    if actions.INTERACT in legal and (outlook.here.room != NONE or not outlook.here.lit):
        return actions.INTERACT
    fights = [one for one in legal if actions.timing_of(one) == printed.ON_FIGHT]
    close = [one for one in fights if outlook.aim(one)[0] == 0]
    if close:
        return rng.choice(close)
    if not known.notebook.clues and not known.forgets:
        return actions.LOCATE
    ways = [action for action in legal if action < actions.MOVE_AND_BLOCK]
    if rng.below(5) == 0:
        return rng.choice(ways)
    return min([(outlook.steps_to_goal(way), way) for way in ways])[1]


def as_evil(known: Knowledge, legal: list[int], rng: Rng) -> int:
    ask, world = known.task.ask, known.play.world
    if ask is Ask.REACTION:
        return rng.choice(legal) if rng.below(2) else actions.PASS
    if ask is Ask.DESTINATION or ask is Ask.SPAWN_POINT:
        return min([(world.from_hero(action - actions.SECTOR), action) for action in legal])[1]
    return rng.choice(legal)
