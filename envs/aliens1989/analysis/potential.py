"""A rough guess at how a battle stands, for shaping rewards."""

from typing import Final

from xenogym.envs.aliens1989.analysis.goals import is_homeward
from xenogym.envs.aliens1989.model.components import Health, Hold, Mission
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE

# In lives
GRABBED: Final = 0.45
IN_COMBAT: Final = 0.75
LYING: Final = 0.6
WOUND_COST: Final = 0.05
WHOLE_WAY_COST: Final = 0.3
ALIEN_COST: Final = 0.1
COCOONED: Final = 0.4
LIVING_QUEEN_SHARE: Final = 0.5  # what is left of the squad's prospects in a Hunt while she lives

LONG_WAY: Final = 40.0


def potential(known: Knowledge) -> float:
    """The share of the squad that is likely to get out, from -1 to 1."""
    lives = -ALIEN_COST * float(sum(alien.victim == NOBODY for alien in known.aliens))
    outbound = known.map.is_lair and not is_homeward(known)
    for marine in known.marines:
        lives += _life(known, marine, outbound)
    if known.public.mission() is Mission.HUNT and not known.public.story.queen_dead:
        lives *= LIVING_QUEEN_SHARE
    standing = 2.0 * max(lives, 0.0) / float(len(known.marines)) - 1.0
    return -standing if known.is_alien else standing


def _life(known: Knowledge, marine: Marine, outbound: bool) -> float:
    if marine.doomed or marine.cocooned:
        return 0.0 if marine.doomed else COCOONED
    if marine.escaped or marine.aside or marine.health is Health.DEAD:
        return float(marine.health is not Health.DEAD)
    life = LYING if marine.is_lying() else 1.0
    if marine.hold is not Hold.FREE:
        life = GRABBED if marine.hold is Hold.GRABBED else IN_COMBAT
    if marine.health is not Health.HEALTHY:
        life -= WOUND_COST
    if known.variant.last_stand or known.map.is_ship:
        return life
    is_far = outbound or marine.square == NOWHERE
    steps = LONG_WAY if is_far else float(known.map.to_exit[marine.square])
    return life * (1.0 - WHOLE_WAY_COST * min(steps / LONG_WAY, 1.0))
