"""Action ids."""

from typing import Final

ACTIONS: Final = 128
SLOTS: Final = 8  # the nearest Aliens in sight, which are all that a Marine can aim at
MOST_AIM: Final = 3
MOST_CHOICES: Final = 75  # every action that one activation of the base game can offer at once

# Both sides
END: Final = 0
STEP: Final = 1  # plus the direction; also a push or a retreat

# Marines
MELEE: Final = 9  # plus the direction
MELEE_HERE: Final = 17
FIRE: Final = 18  # see `fire`
LAUNCH: Final = 66  # plus the slot
THROW: Final = 74  # plus the slot
LIGHT: Final = 82  # plus twice the direction, plus 1 for the farther square
PICK: Final = 98  # plus the place in a list of Marines, squares, weapons, plans or manoeuvres
MOST_PICKS: Final = 16

# A Marine's tasks. He is never asked to pick while he acts, so the first ones share those ids.
NO_TASK: Final = -1
DRAW: Final = 98
EJECT: Final = 99
CALL_ELEVATOR: Final = 100
WELD: Final = 101
READY_GRENADE: Final = 102
LAST_GRENADE: Final = 103
BLOW_UP_BURKE: Final = 104
SEARCH_BODY: Final = 105
TAKE_CLIP: Final = 106
TAKE_POUCH: Final = 107
GIVE_CLIP: Final = 108
LOAD_CLIP: Final = 109
PULL_UP: Final = 110
AIM: Final = 114
RELOAD: Final = 115
BACKUP: Final = 116
HAND_GRENADE: Final = 117
CUT: Final = 118
WORK_DOOR: Final = 119
FREE_CAPTIVE: Final = 120
GIVE_WEAPON: Final = 121
PASS_BODY: Final = 122
GO_UP: Final = 123
CHECK_AMMO: Final = 124
COCK: Final = 125
RUN: Final = 126
INITIATIVE: Final = 127

# Aliens
ALIEN_PICK: Final = 9  # plus the place in a list of Aliens, squares or tactics


def fire(slot: int, double: bool, aim: int) -> int:
    return FIRE + 6 * slot + 3 * int(double) + aim - 1


def fire_slot(action: int) -> int:
    return (action - FIRE) // 6


def is_double(action: int) -> bool:
    """A machine gun's double or, for Ripley's two weapons in one, her flame unit."""
    return (action - FIRE) % 6 >= 3


def fire_aim(action: int) -> int:
    return (action - FIRE) % 3 + 1
