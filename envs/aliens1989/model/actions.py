"""Action ids. A slot is the place of an Alien among the nearest that the Marine can see."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIRECTIONS, MOST_ALIENS
from xenogym.envs.core.parts.action_layout import ActionLayout

SLOTS: Final = 8  # the nearest Aliens in sight, which are all that a Marine can aim at
MOST_AIM: Final = 3
MOST_PICKS: Final = 16
MOST_CHOICES: Final = 75  # every action that one activation of the base game can offer at once

ACTIONS: Final = ActionLayout()
END: Final[i64] = ACTIONS.add("End the activation or the move, wait, or decline to retreat.")
STEP: Final[i64] = ACTIONS.add("Step, push or retreat: north, then clockwise.", len(DIRECTIONS))
MELEE: Final[i64] = ACTIONS.add("Marines: melee in each direction.", len(DIRECTIONS))
MELEE_HERE: Final[i64] = ACTIONS.add("Marines: melee the Alien in his own square.")
FIRE: Final[i64] = ACTIONS.add(
    "Marines: fire, as `18 + 6 * slot + 3 * double + aim - 1`. For Ripley's twin weapon, a double"
    " is her flame unit.",
    SLOTS * 2 * MOST_AIM,
)
LAUNCH: Final[i64] = ACTIONS.add(
    "Marines: launch a grenade at a slot, and then pick its square.", SLOTS
)
THROW: Final[i64] = ACTIONS.add(
    "Marines: throw a grenade at a slot, and then pick its square.", SLOTS
)
LIGHT: Final[i64] = ACTIONS.add(
    "Marines: light a fire, as `82 + 2 * direction + range - 1`.", 2 * len(DIRECTIONS)
)
PICK: Final[i64] = ACTIONS.add(
    "Marines, when asked to pick from a list: a Marine, a square, an area, a weapon or a plan."
    " In the duel: Sweep, Defend or Open.",
    MOST_PICKS,
)


def _acting(about: str, after: i64) -> i64:
    """No prompt both offers a list and lets a Marine act, so these tasks share the picks' ids."""
    return ACTIONS.add(f"Marines, when acting and not picking: {about}.", start=after + 1)


DRAW: Final[i64] = _acting("draw the pistol", after=PICK - 1)
EJECT: Final[i64] = _acting("eject", after=DRAW)
CALL_ELEVATOR: Final[i64] = _acting("call the Elevator", after=EJECT)
WELD: Final[i64] = _acting("weld the Door", after=CALL_ELEVATOR)
READY_GRENADE: Final[i64] = _acting("ready a grenade to throw", after=WELD)
LAST_GRENADE: Final[i64] = _acting("try to set off a last grenade", after=READY_GRENADE)
BLOW_UP_BURKE: Final[i64] = _acting("launch a grenade at Burke", after=LAST_GRENADE)
SEARCH_BODY: Final[i64] = _acting("search the body for the pouch", after=BLOW_UP_BURKE)
TAKE_CLIP: Final[i64] = _acting("take a clip", after=SEARCH_BODY)
TAKE_POUCH: Final[i64] = _acting("take the pouch", after=TAKE_CLIP)
GIVE_CLIP: Final[i64] = _acting("hand out a clip", after=TAKE_POUCH)
LOAD_CLIP: Final[i64] = _acting("load the rifle", after=GIVE_CLIP)
PULL_UP: Final[i64] = _acting("stop running", after=LOAD_CLIP)

AIM: Final[i64] = ACTIONS.add("Marines: keep aiming.")
RELOAD: Final[i64] = ACTIONS.add("Marines: reload.")
BACKUP: Final[i64] = ACTIONS.add("Marines: switch to a backup weapon.")
HAND_GRENADE: Final[i64] = ACTIONS.add("Marines: arm a hand grenade.")
CUT: Final[i64] = ACTIONS.add("Marines: cut the Door.")
WORK_DOOR: Final[i64] = ACTIONS.add("Marines: shut or open the Door.")
FREE_CAPTIVE: Final[i64] = ACTIONS.add("Marines: free the captive.")
GIVE_WEAPON: Final[i64] = ACTIONS.add("Marines: arm the freed Marine.")
PASS_BODY: Final[i64] = ACTIONS.add("Marines: hand over the body, or take it.")
GO_UP: Final[i64] = ACTIONS.add("Marines: send the Elevator up.")
CHECK_AMMO: Final[i64] = ACTIONS.add("Marines: check the ammunition.")
COCK: Final[i64] = ACTIONS.add("Marines: cock the weapon.")
RUN: Final[i64] = ACTIONS.add("Marines: break into a run.")
INITIATIVE: Final[i64] = ACTIONS.add("Marines: roll for initiative.")

ELSEWHERE: Final[i64] = ACTIONS.add(
    "Marines, when asked for a start: pick a square that the map does not list.", start=AIM
)

# The Aliens' seat never melees or fires, so its picks share those ids.
ALIEN_PICK: Final[i64] = ACTIONS.add(
    "Aliens: pick an Alien, a drop, the Queen's square or her tactic.", MOST_ALIENS, start=MELEE
)


def fire(slot: i64, double: bool, aim: i64) -> i64:
    return FIRE + 2 * MOST_AIM * slot + MOST_AIM * i64(double) + aim - 1


def fire_slot(action: i64) -> i64:
    return (action - FIRE) // (2 * MOST_AIM)


def is_double(action: i64) -> bool:
    """A machine gun's double or, for Ripley's two weapons in one, her flame unit."""
    return (action - FIRE) % (2 * MOST_AIM) >= MOST_AIM


def fire_aim(action: i64) -> i64:
    return (action - FIRE) % MOST_AIM + 1
