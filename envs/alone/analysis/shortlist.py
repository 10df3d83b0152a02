"""The choices that are worth a bot's scoring."""

from typing import Final

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.rules.knowledge import Knowledge

MOST_CHOICES: Final = 32
MOST_SECTORS: Final = 12


def shortlist(known: Knowledge, legal: list[int]) -> list[int]:
    """The Hero's likeliest kills and Evil's best sectors, with everything else."""
    if known.is_hero:
        many = [action for action in legal if actions.FIGHT <= action < actions.DECLINE]
        room = MOST_CHOICES - (len(legal) - len(many))
    else:
        many = [action for action in legal if actions.SECTOR <= action < actions.TOKEN]
        room = MOST_SECTORS
    if len(many) <= room:
        return legal[:MOST_CHOICES]
    ranked = sorted([(-_merit(known, action), action) for action in many])
    dropped = [action for _, action in ranked[max(room, 0) :]]
    return [action for action in legal if action not in dropped][:MOST_CHOICES]


def _merit(known: Knowledge, action: int) -> float:
    if not known.is_hero:
        return known.appraisal().value(known.task, action)
    outlook = known.outlook()
    return outlook.kill_chance(action) - float(known.notebook.ranges[outlook.aim(action)[0]])
