"""The ids of the actions. The Hero's come first, and then Evil's."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.geometry import SECTORS
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.parts.action_layout import ActionLayout

# The ways to fight
UNARMED: Final = 0
MELEE: Final = 1
SHOOT: Final = 2
MODES: Final = SHOOT + printed.AMMO_KINDS * printed.MOST_CHARGES_A_SHOT

ACTIONS: Final = ActionLayout()
MOVE: Final[i64] = ACTIONS.add("Move north, east, south or west.", 4)
MOVE_AND_BLOCK: Final[i64] = ACTIONS.add("The same, and block the door behind him.", 4)
EXPLORE: Final[i64] = ACTIONS.add("Explore; or choose the sector that a hit reveals.", 4)
LOCATE: Final[i64] = ACTIONS.add(
    "Locate blue and green, blue and red, or green and red; or aim at one of a kind.", 3
)
AIM: Final[i64] = LOCATE  # A kind has three tokens, so three ids are enough.
SEARCH: Final[i64] = ACTIONS.add("Search.")
INTERACT: Final[i64] = ACTIONS.add("Interact.")
WAIT: Final[i64] = ACTIONS.add("Wait.")
BULLET_TIME: Final[i64] = ACTIONS.add("Bullet time.")
RECOVER_LIFE: Final[i64] = ACTIONS.add(
    "Recover life or self-control, by adrenaline or as the reward.", 2
)
RECOVER_SELF_CONTROL: Final[i64] = RECOVER_LIFE + 1
ITEM: Final[i64] = ACTIONS.add("Use, pick, dismantle, improve or charge an item.", printed.ITEMS)
FIGHT: Final[i64] = ACTIONS.add(
    f"Fight, as `{ACTIONS.size} + {MODES} * target + mode`.", printed.TARGETS * MODES
)
DECLINE: Final[i64] = ACTIONS.add("Decline to upgrade.")

PASS: Final[i64] = ACTIONS.add("Evil: pass.")
SECTOR: Final[i64] = ACTIONS.add(
    f"Evil: a sector, as `{ACTIONS.size} + 24 * floor + 4 * row + column`.", SECTORS
)
TOKEN: Final[i64] = ACTIONS.add(
    "Evil: a token, three of each kind and then the boss.", printed.TOKENS
)
FACE_UP: Final[i64] = ACTIONS.add("Evil: play a card face up, seven to a deck.", printed.CARDS)
FACE_DOWN: Final[i64] = ACTIONS.add("Evil: play it face down.", printed.CARDS)
OPTION: Final[i64] = ACTIONS.add("Evil: a deck, or a card's first or second choice.", printed.DECKS)


def direction_of(action: i64) -> i64:
    """The direction of a Move or an Explore."""
    return (action - MOVE) % 4


def blocks_door(action: i64) -> bool:
    return MOVE_AND_BLOCK <= action < EXPLORE


def fight(target: i64, mode: i64) -> i64:
    return FIGHT + MODES * target + mode


def shoot(ammo: i64, charges: i64) -> i64:
    """The mode for spending `charges` of the first, second or third kind of ammo."""
    return SHOOT + printed.MOST_CHARGES_A_SHOT * ammo + charges - 1


def target_of(action: i64) -> i64:
    return (action - FIGHT) // MODES


def mode_of(action: i64) -> i64:
    return (action - FIGHT) % MODES


def timing_of(action: i64) -> i64:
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
    return printed.ON_FIGHT if FIGHT <= action < DECLINE else NONE


def provokes(action: i64) -> bool:
    """Move, Search and Interact give the creatures with him an opportunity attack (AL-29)."""
    return action < EXPLORE or action in (SEARCH, INTERACT)
