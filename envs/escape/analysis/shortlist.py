"""The legal actions that are worth scoring."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.inference.distribution import Distribution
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
    beliefs, actions = analysis.beliefs(), [int(SECTOR + analysis.known.me.sector)]
    if prompt is Prompt.AIM:
        _add_likeliest(actions, beliefs.aliens.listed(), ALIENS_TO_LIGHT)
        _add_likeliest(actions, beliefs.humans.listed(), HUMANS_TO_LIGHT)
    else:
        own = beliefs.own_on_dangerous()
        roles = 1 if own.human.ruled_out or own.alien.ruled_out else 2
        from_each_role = (MOST_SECTORS - 1) // roles
        _add_likeliest(actions, own.human, from_each_role)
        _add_likeliest(actions, own.alien, from_each_role)
    actions.sort()
    return actions


def _add_likeliest(actions: list[int], chances: Distribution, most: i64) -> None:
    for sector in chances.likeliest(most).sectors:
        if (action := SECTOR + int(sector)) not in actions:
            actions.append(action)
