"""The action ids. A name that covers a run of ids is the first of them."""

from typing import Final

DONE: Final = 0
ROLL: Final = 1
ADD: Final = 2
REMOVE: Final = 3
ZONE: Final = 4
SOLDIER: Final = 17
PICK: Final = 25
CARD: Final = 31
BUY_ENEMY: Final = 69
BUY_CRISIS: Final = 70
ACTIONS: Final = 71

MOST_CHOICES: Final = 48  # every card, every soldier, and two more


def is_zone(action: int) -> bool:
    return ZONE <= action < SOLDIER


def is_soldier(action: int) -> bool:
    return SOLDIER <= action < PICK


def is_pick(action: int) -> bool:
    return PICK <= action < CARD


def is_card(action: int) -> bool:
    return CARD <= action < BUY_ENEMY
