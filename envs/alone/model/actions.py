"""The ids of the actions. The Hero's come first, and then Evil's."""

from typing import Final

from xenogym.envs.alone.model import components as printed

MOVE: Final = 0
MOVE_AND_BLOCK: Final = 4
EXPLORE: Final = 8
LOCATE: Final = 12
SEARCH: Final = 15
INTERACT: Final = 16
WAIT: Final = 17
BULLET_TIME: Final = 18
RECOVER_LIFE: Final = 19
RECOVER_SELF_CONTROL: Final = 20
ITEM: Final = 21
FIGHT: Final = 33
DECLINE: Final = 117

PASS: Final = 118
SECTOR: Final = 119
TOKEN: Final = 167
FACE_UP: Final = 183
FACE_DOWN: Final = 211
OPTION: Final = 239
ACTIONS: Final = 243

# The ways to fight
UNARMED: Final = 0
MELEE: Final = 1
SHOOT: Final = 2
MODES: Final = 14


def fight(target: int, mode: int) -> int:
    return FIGHT + MODES * target + mode


def shoot(ammo: int, charges: int) -> int:
    """The mode for spending `charges` of the first, second or third kind of ammo."""
    return SHOOT + printed.MOST_CHARGES_A_SHOT * ammo + charges - 1


def target_of(action: int) -> int:
    return (action - FIGHT) // MODES


def mode_of(action: int) -> int:
    return (action - FIGHT) % MODES


def timing_of(action: int) -> int:
    """Which of the seven actions this is, or NONE for the Hero's other choices."""
    if action < EXPLORE:
        return printed.ON_MOVE
    if action < LOCATE:
        return printed.ON_EXPLORE
    if action < SEARCH:
        return printed.ON_LOCATE
    if action == SEARCH:
        return printed.ON_SEARCH
    if action == INTERACT:
        return printed.ON_INTERACT
    if action == WAIT:
        return printed.ON_WAIT
    return printed.ON_FIGHT if FIGHT <= action < DECLINE else printed.NONE
