"""The legal actions that are worth scoring."""

from typing import Final

from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.model.actions import SECTOR
from xenogym.envs.escape.rules.public import Prompt

MAX_CHOICES: Final = 36  # the moves of a fed alien in the open
MOST_SECTORS: Final = 16  # for a lie or a Spotlight, the player's own included
ALIENS_TO_LIGHT: Final = 11
HUMANS_TO_LIGHT: Final = 4


def shortlist(analysis: Analysis, legal: list[int]) -> list[int]:
    """Cut a choice of any sector down to the most plausible ones."""
    prompt = analysis.known.public.prompt
    if len(legal) <= MOST_SECTORS or (prompt is not Prompt.NOISE and prompt is not Prompt.AIM):
        return legal
    beliefs = analysis.beliefs()
    if prompt is Prompt.AIM:
        sectors = list(beliefs.aliens.likeliest(ALIENS_TO_LIGHT))
        sectors += beliefs.humans.likeliest(HUMANS_TO_LIGHT)
    else:
        dangerous, own = analysis.model.dangerous, beliefs.own
        roles = 1 if own.human.ruled_out or own.alien.ruled_out else 2
        from_each_role = (MOST_SECTORS - 1) // roles
        sectors = list(own.human.weighed(dangerous).likeliest(from_each_role))
        sectors += own.alien.weighed(dangerous).likeliest(from_each_role)
    return sorted({SECTOR + sector for sector in [analysis.known.me.sector, *sectors]})
