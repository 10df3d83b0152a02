"""How the scripted squad weighs haste against safety."""

from dataclasses import dataclass
from typing import Final

URGENT: Final = 5.0
NEVER: Final = -9.0


@dataclass
class Style:
    """What things are worth, in Aliens that are about to attack."""

    step: float = 0.56  # towards the objective, for each move a round that the clock demands
    hurry: float = 0.91  # how much faster that grows once the clock demands over a move a round
    idle_step: float = 0.025
    lead: float = 0.021  # lost for each step beyond `safe_lead`
    safe_lead: float = 2.0
    apart: float = 0.051
    front: float = 0.072
    most_lead: float = 16.0  # steps ahead of the last, beyond which a step is worth less
    waiting: float = 0.32  # the share of its worth that it then loses
    ward: float = 7.1  # multiplies the danger to one who is wanted and unarmed
    ward_lead: float = 1.7  # steps that a guard may be ahead of that ward
    early_lead: float = 7.8  # the same, if the ward has yet to move this round
    guarding: float = 0.9  # as `waiting`, beyond those
    protection: float = 1.1  # more for shooting an Alien that can reach the ward
    escort: float = 0.21  # lost for each step beyond `escort_range` from the ward
    escort_range: float = 6.0
    shelter: float = 0.15  # gained by the ward, for each hit that friends nearby could land
    support: float = 0.049
    card: float = 0.015
    scarce_card: float = 0.2  # more, when the deck is empty
    low_deck: float = 3.6
    shot: float = 0.88
    swarm: float = 0.25  # more for each further Alien in the swarm
    far_shot: float = 0.21  # the share of that for one that cannot attack yet
    rescue: float = 1.4
    aim: float = 0.0074
    computer: float = 0.75
    seal: float = 0.58
    unbar: float = 0.5
    bar: float = 0.082  # a door, for each figure that is close behind it
    scan: float = 0.03  # a look at the blips, on a computer
    leave: float = 2.6

    # Drawing and keeping cards
    draw: float = 1.2  # multiplies the mean promise of a card
    full_hand: float = 0.2  # how fast that falls with each card in hand
    hazard: float = 0.41  # the share of its usual harm that a drawn hazard does
    keep: float = 0.012  # the promise below which a card is recycled
    patience: float = 0.49  # the share of its promise that a card must bring to be played now
    replacement: float = 0.32  # but never more than this, since another can be drawn
    action: float = 0.3
    usual_move: float = 0.63
    usual_attack: float = 0.51
    usual_dial: float = 0.1
    usual_defence: float = 0.13
    usual_hit: float = 0.43
    usual_recycle: float = 0.035
    new_blip: float = 0.6

    # Playing events
    extra_move: float = 0.62  # one more move, as a multiple of the best one's value
    extra_attack: float = 1.4
    dial: float = 0.0058  # a point, for each Alien within reach
    steady: float = 0.78  # multiplies what a point adds to the shot at hand
    guard: float = 0.012  # a point of Defence, for each Alien within reach
    life: float = 1.9  # a grunt who does not fall
    salvage: float = 0.04

    # Gear
    weapon: float = 0.72  # for each hit that it adds
    second_weapon: float = 0.15  # the share of its strength that one adds beside a better one
    armour: float = 0.31  # a point of Defence
    gadget: float = 0.076
    gear_in_hand: float = 0.75  # the share of its gain that gear has before it is equipped
    swap: float = 0.1
    starting_gear: float = 0.12  # the least gain for which a card is taken out of the deck


STYLE: Final = Style()
