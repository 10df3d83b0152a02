"""How the scripted squad weighs haste against safety in each kind of fight, in lives."""

from dataclasses import dataclass
from typing import Final

from xenogym.envs.aliens1989.knowledge import Knowledge


@dataclass
class Style:
    step: float  # gained for a step towards the goal
    quick_step: float  # the share of that for a Marine with 3 Actions, who can spare one
    ambush: float  # lost for each Alien due to appear within its first move
    threat: float  # lost for each Alien that could reach only this Marine
    safe_lead: float  # the steps that he may be ahead of the last Marine
    stray: float  # lost for each step beyond that
    lag: float  # lost times the square of the steps behind the squad's middle
    radius: float  # how far from the middle he may be
    apart: float  # lost for each square beyond that
    crowd: float  # lost for each neighbour, who would share any acid
    body: float  # gained for picking up a Marine
    stun: float  # the share of a kill that a Stun is worth
    second_shot: float  # the share of a later shot's worth that an earlier one leaves
    blast_caution: float  # multiplies a grenade's risk


# STYLES
CROSSING: Final = Style(
    0.044, 0.2, 0.75, 0.8, 5.0, 0.02, 0.006, 1.7, 0.02, 0.005, 0.35, 0.25, 0.37, 2.0
)
RETREATING: Final = Style(
    0.06, 0.6, 0.5, 0.5, 6.0, 0.02, 0.001, 4.0, 0.002, 0.005, 0.35, 0.4, 0.37, 2.0
)
HOLDING: Final = Style(0.015, 0.6, 0.5, 0.4, 5.0, 0.02, 0.001, 3.0, 0.01, 0.005, 0.1, 0.4, 0.5, 2.0)
# END


def style_for(known: Knowledge) -> Style:
    if known.rules.last_stand:
        return HOLDING
    return RETREATING if known.site.is_operations else CROSSING
