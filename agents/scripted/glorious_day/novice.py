"""A beginner: runs for the goal alone, shoots what is close, and rests only on an empty deck."""

from typing import Final

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.glorious_day.analysis.goals import objective
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import Prompt
from xenogym.envs.glorious_day.model.grid import distance
from xenogym.envs.glorious_day.rules.knowledge import Knowledge

CLOSE: Final = 5
IMPULSE: Final = 0.3  # how often a hive spends its will


def choose(known: Knowledge, legal: list[int], rng: Rng) -> int:
    if known.is_hive:
        return rng.choice(legal) if rng.random() < IMPULSE else actions.PASS
    if not known.has_actor():
        picks = [action for action in legal if actions.PICK <= action < actions.PICK_OTHER]
        return rng.choice(picks) if picks else legal[0]
    play, here = known.play, known.play.actor().square
    for action in legal:
        shoots = actions.FIRE <= action < actions.AIM
        if shoots and distance(here, known.targets()[actions.fired_at(action)].square) <= CLOSE:
            return action
    if actions.REST in legal and not play.piles.deck_size():
        return actions.REST
    plan = objective(play, play.actor())
    steps = known.site.grid.steps_to(plan.square)
    if actions.INTERACT in legal and steps[here] <= 1:
        return actions.INTERACT
    ways = [
        (int(steps[square]), square)
        for square, path in known.paths().items()
        if not path.covered and (plan.may_leave or square != known.site.exit)
    ]
    if ways and (min(ways)[0] < steps[here] or (here == known.site.exit and plan.may_leave)):
        return actions.move_to(here, min(ways)[1])
    return actions.AIM if known.prompt is Prompt.ACT and actions.AIM in legal else actions.PASS
