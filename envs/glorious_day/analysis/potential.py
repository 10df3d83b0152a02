"""A rough guess at who is winning, for reward shaping and for searches of limited depth."""

from typing import Final

from xenogym.envs.glorious_day.model.components import NAMES, Status
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.queries.progress import survivors

PLENTY: Final = 40.0  # endurance cards


def potential(known: Knowledge) -> float:
    """The squad's lives, with those who are down at half, and its endurance."""
    lives = float(survivors(known.public)) - 0.5 * float(known.public.count(Status.DOWN))
    cards = float(known.piles.endurance() + known.piles.deck) / (2.0 * PLENTY)
    for_marines = 1.6 * lives / float(len(NAMES)) + 0.4 * min(cards, 1.0) - 1.0
    return -for_marines if known.is_hive else for_marines
