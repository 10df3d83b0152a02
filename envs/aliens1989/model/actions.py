"""Action ids. A slot is the place of an Alien among the nearest that the Marine can see."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIRECTIONS, MOST_ALIENS
from xenogym.envs.core.parts.action_layout import ActionLayout

SLOTS: Final = 8  # the nearest Aliens in sight, which are all that a Marine can aim at
MOST_AIM: Final = 3
MOST_PICKS: Final = 16
MOST_CHOICES: Final = 75  # every action that one activation of the base game can offer at once

ACTIONS: Final = ActionLayout()
END: Final = ACTIONS.add("End the activation or the move, wait, or decline to retreat.")
STEP: Final = ACTIONS.add("Step, push or retreat: north, then clockwise.", len(DIRECTIONS))
MELEE: Final = ACTIONS.add("Marines: melee in each direction.", len(DIRECTIONS))
MELEE_HERE: Final = ACTIONS.add("Marines: melee the Alien in his own square.")
FIRE: Final = ACTIONS.add(
    "Marines: fire, as `18 + 6 * slot + 3 * double + aim - 1`. For Ripley's twin weapon, a double"
    " is her flame unit.",
    SLOTS * 2 * MOST_AIM,
)
LAUNCH: Final = ACTIONS.add("Marines: launch a grenade at a slot, and then pick its square.", SLOTS)
THROW: Final = ACTIONS.add("Marines: throw a grenade at a slot, and then pick its square.", SLOTS)
LIGHT: Final = ACTIONS.add(
    "Marines: light a fire, as `82 + 2 * direction + range - 1`.", 2 * len(DIRECTIONS)
)
PICK: Final = ACTIONS.add(
    "Marines, when asked to pick from a list: a Marine, a square, an area, a weapon or a plan."
    " In the duel: Sweep, Defend or Open.",
    MOST_PICKS,
)


def _acting(about: str, after: int) -> int:
    """No prompt both offers a list and lets a Marine act, so these tasks share the picks' ids."""
    return ACTIONS.add(f"Marines, when acting and not picking: {about}.", start=after + 1)


DRAW: Final = _acting("draw the pistol", after=PICK - 1)
EJECT: Final = _acting("eject", after=DRAW)
CALL_ELEVATOR: Final = _acting("call the Elevator", after=EJECT)
WELD: Final = _acting("weld the Door", after=CALL_ELEVATOR)
READY_GRENADE: Final = _acting("ready a grenade to throw", after=WELD)
LAST_GRENADE: Final = _acting("try to set off a last grenade", after=READY_GRENADE)
BLOW_UP_BURKE: Final = _acting("launch a grenade at Burke", after=LAST_GRENADE)
SEARCH_BODY: Final = _acting("search the body for the pouch", after=BLOW_UP_BURKE)
TAKE_CLIP: Final = _acting("take a clip", after=SEARCH_BODY)
TAKE_POUCH: Final = _acting("take the pouch", after=TAKE_CLIP)
GIVE_CLIP: Final = _acting("hand out a clip", after=TAKE_POUCH)
LOAD_CLIP: Final = _acting("load the rifle", after=GIVE_CLIP)
PULL_UP: Final = _acting("stop running", after=LOAD_CLIP)

AIM: Final = ACTIONS.add("Marines: keep aiming.")
RELOAD: Final = ACTIONS.add("Marines: reload.")
BACKUP: Final = ACTIONS.add("Marines: switch to a backup weapon.")
HAND_GRENADE: Final = ACTIONS.add("Marines: arm a hand grenade.")
CUT: Final = ACTIONS.add("Marines: cut the Door.")
WORK_DOOR: Final = ACTIONS.add("Marines: shut or open the Door.")
FREE_CAPTIVE: Final = ACTIONS.add("Marines: free the captive.")
GIVE_WEAPON: Final = ACTIONS.add("Marines: arm the freed Marine.")
PASS_BODY: Final = ACTIONS.add("Marines: hand over the body, or take it.")
GO_UP: Final = ACTIONS.add("Marines: send the Elevator up.")
CHECK_AMMO: Final = ACTIONS.add("Marines: check the ammunition.")
COCK: Final = ACTIONS.add("Marines: cock the weapon.")
RUN: Final = ACTIONS.add("Marines: break into a run.")
INITIATIVE: Final = ACTIONS.add("Marines: roll for initiative.")

ELSEWHERE: Final = ACTIONS.add(
    "Marines, when asked for a start: pick a square that the map does not list.", start=AIM
)

# The Aliens' seat never melees or fires, so its picks share those ids.
ALIEN_PICK: Final = ACTIONS.add(
    "Aliens: pick an Alien, a drop, the Queen's square or her tactic.", MOST_ALIENS, start=MELEE
)


def fire(slot: int, double: bool, aim: int) -> int:
    return FIRE + 2 * MOST_AIM * slot + MOST_AIM * int(double) + aim - 1


def fire_slot(action: int) -> int:
    return (action - FIRE) // (2 * MOST_AIM)


def is_double(action: int) -> bool:
    """A machine gun's double or, for Ripley's two weapons in one, her flame unit."""
    return (action - FIRE) % (2 * MOST_AIM) >= MOST_AIM


def fire_aim(action: int) -> int:
    return (action - FIRE) % MOST_AIM + 1
