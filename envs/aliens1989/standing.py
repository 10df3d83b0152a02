"""A rough guess at how a battle stands, for shaping rewards."""

from typing import Final

from xenogym.envs.aliens1989.components import NO_ONE, NOWHERE, Health, Hold
from xenogym.envs.aliens1989.knowledge import Knowledge
from xenogym.envs.aliens1989.pieces import Marine

# In lives
GRABBED: Final = 0.45
IN_COMBAT: Final = 0.75
LYING: Final = 0.6
WOUND_COST: Final = 0.05
WHOLE_WAY_COST: Final = 0.3
ALIEN_COST: Final = 0.1

LONG_WAY: Final = 40.0


def potential(known: Knowledge) -> float:
    """The share of the squad that is likely to get out, from -1 to 1."""
    lives = -ALIEN_COST * float(sum(alien.victim == NO_ONE for alien in known.aliens))
    for marine in known.marines:
        lives += _life(known, marine)
    standing = 2.0 * max(lives, 0.0) / float(len(known.marines)) - 1.0
    return -standing if known.is_alien else standing


def _life(known: Knowledge, marine: Marine) -> float:
    if marine.escaped or marine.health is Health.DEAD:
        return float(marine.escaped)
    life = LYING if marine.is_lying() else 1.0
    if marine.hold is not Hold.FREE:
        life = GRABBED if marine.hold is Hold.GRABBED else IN_COMBAT
    if marine.health is not Health.HEALTHY:
        life -= WOUND_COST
    if known.rules.last_stand:
        return life
    steps = LONG_WAY if marine.square == NOWHERE else float(known.site.to_exit[marine.square])
    return life * (1.0 - WHOLE_WAY_COST * min(steps / LONG_WAY, 1.0))
