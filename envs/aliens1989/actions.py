"""Action ids. Those that are left out are kept for the Expansion."""

from typing import Final

ACTIONS: Final = 128
SLOTS: Final = 8  # the nearest Aliens in sight, which are all that a Marine can aim at
MOST_AIM: Final = 3

# Both sides
END: Final = 0
STEP: Final = 1  # plus the direction; also a push or a retreat

# Marines
MELEE: Final = 9  # plus the direction
MELEE_HERE: Final = 17
FIRE: Final = 18  # see `fire`
LAUNCH: Final = 66  # plus the slot
PICK: Final = 98  # plus the place in a list of Marines, squares or manoeuvres
MOST_PICKS: Final = 16
HAND_GRENADE: Final = 117
CUT: Final = 118
PASS_BODY: Final = 122

# Aliens
ALIEN_PICK: Final = 9  # plus the place in a list of Aliens, squares or tactics


def fire(slot: int, double: bool, aim: int) -> int:
    return FIRE + 6 * slot + 3 * int(double) + aim - 1


def fire_slot(action: int) -> int:
    return (action - FIRE) // 6


def is_double(action: int) -> bool:
    return (action - FIRE) % 6 >= 3


def fire_aim(action: int) -> int:
    return (action - FIRE) % 3 + 1
