"""How the scripted squad weighs haste against safety in each kind of fight, in lives."""

from dataclasses import dataclass
from typing import Final

from xenogym.envs.aliens1989.model.components import Mission
from xenogym.envs.aliens1989.rules.knowledge import Knowledge


@dataclass(frozen=True)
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
    splash: float  # lost for each Alien beside him
    body: float  # gained for picking up a Marine
    stun: float  # the share of a kill that a Stun is worth
    second_shot: float  # the share of a later shot's worth that an earlier one leaves
    blast_caution: float  # multiplies a grenade's risk
    queen: float = 0.0  # lost for being within her reach


CROSSING: Final = Style(
    step=0.042,
    quick_step=0.16,
    ambush=0.95,
    threat=0.8,
    safe_lead=3.0,
    stray=0.015,
    lag=0.0064,
    radius=1.4,
    apart=0.016,
    crowd=0.0045,
    splash=0.03,
    body=0.38,
    stun=0.2,
    second_shot=0.6,
    blast_caution=1.5,
)
# In the ducts, patience pays: a squad that hurries is sprayed with acid at every corner.
RETREATING: Final = Style(
    step=0.012,
    quick_step=0.23,
    ambush=0.48,
    threat=0.2,
    safe_lead=22.0,
    stray=0.012,
    lag=0.001,
    radius=1.7,
    apart=0.0009,
    crowd=0.0058,
    splash=0.135,
    body=0.42,
    stun=0.42,
    second_shot=0.53,
    blast_caution=2.9,
)
HOLDING: Final = Style(
    step=0.055,
    quick_step=1.0,
    ambush=0.28,
    threat=0.55,
    safe_lead=5.0,
    stray=0.018,
    lag=0.0006,
    radius=2.3,
    apart=0.012,
    crowd=0.005,
    splash=0.03,
    body=0.12,
    stun=0.7,
    second_shot=0.5,
    blast_caution=1.0,
)
# Against the countdown, a squad that waits for its stragglers does not get home.
RAIDING: Final = Style(
    step=0.035,
    quick_step=0.35,
    ambush=0.27,
    threat=0.44,
    safe_lead=20.0,
    stray=0.013,
    lag=0.003,
    radius=4.5,
    apart=0.004,
    crowd=0.003,
    splash=0.08,
    body=0.38,
    stun=0.28,
    second_shot=0.45,
    blast_caution=1.0,
    queen=0.69,
)
RESCUING: Final = Style(
    step=0.08,
    quick_step=0.16,
    ambush=0.27,
    threat=0.32,
    safe_lead=6.5,
    stray=0.027,
    lag=0.003,
    radius=3.5,
    apart=0.007,
    crowd=0.003,
    splash=0.054,
    body=0.55,
    stun=0.32,
    second_shot=0.33,
    blast_caution=1.6,
    queen=0.4,
)


def style_for(known: Knowledge) -> Style:
    if known.variant.last_stand:
        return HOLDING
    if known.map.is_lair:
        return RESCUING if known.public.mission() is Mission.RESCUE else RAIDING
    return RETREATING if known.map.is_operations else CROSSING
