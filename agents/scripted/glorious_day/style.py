"""How the scripted squad weighs haste against safety."""

from dataclasses import dataclass
from typing import Final


@dataclass
class Style:
    """What things are worth, in Aliens that are about to attack."""

    step: float = 0.6  # towards the objective, for each move a round that the clock demands
    hurry: float = 1.0  # how much faster that grows once the clock demands over a move a round
    idle_step: float = 0.025
    lead: float = 0.028  # lost for each step beyond `safe_lead`
    safe_lead: float = 2.1
    apart: float = 0.051
    front: float = 0.1
    most_lead: float = 7.0  # steps ahead of the last, beyond which a step is worth less
    waiting: float = 0.6  # the share of its worth that it then loses
    ward: float = 6.0  # multiplies the danger to one who is wanted and unarmed
    ward_lead: float = 1.5  # steps that a guard may be ahead of that ward
    early_lead: float = 5.0  # the same, if the ward has yet to move this round
    guarding: float = 1.2  # as `waiting`, beyond those
    protection: float = 1.0  # more for shooting an Alien that can reach the ward
    escort: float = 0.13  # lost for each step beyond `escort_range` from the ward
    escort_range: float = 2.5
    shelter: float = 0.27  # gained by the ward, for each hit that friends nearby could land
    support: float = 0.035
    card: float = 0.016
    scarce_card: float = 0.19  # more, when the deck is empty
    low_deck: float = 5.0
    shot: float = 0.85
    swarm: float = 0.21  # more for each further Alien in the swarm
    far_shot: float = 0.18  # the share of that for one that cannot attack yet
    rescue: float = 1.7
    aim: float = 0.012
    computer: float = 0.86
    seal: float = 0.5
    leave: float = 2.6


STYLE: Final = Style()
