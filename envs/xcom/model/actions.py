"""The action ids. A name that covers a run of ids is the first of them."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.parts.action_layout import ActionLayout
from xenogym.envs.xcom.model.components import (
    CARDS,
    CONTINENT_ASSET,
    FIRST_ASSET,
    FIRST_TECH,
    HAND_SIZE,
    SOLDIER_KINDS,
    ZONES,
)

ACTIONS: Final = ActionLayout()
DONE: Final[i64] = ACTIONS.add("Done: pass, stop, keep or accept.")
ROLL: Final[i64] = ACTIONS.add("Roll.")
ADD: Final[i64] = ACTIONS.add("Add a unit, take a credit from the fund, or build an interceptor.")
REMOVE: Final[i64] = ACTIONS.add("Take a unit back, or abandon the old mission.")
ZONE: Final[i64] = ACTIONS.add(
    "A zone: North America, South America, Europe, Africa, Asia, Australia, orbit, labs 1 to 3, "
    "the base, the mission, the final mission.",
    ZONES,
)
SOLDIER: Final[i64] = ACTIONS.add(
    "A soldier, as `17 + 2 * class + elite`: Assault, Heavy, Sniper, Support.", SOLDIER_KINDS
)
PICK: Final[i64] = ACTIONS.add(
    "Pick from the sorted hand, the two cards drawn, the enemies in the base, or the actions to "
    "scramble.",
    HAND_SIZE,
)
# The four runs of cards follow `Public.cards`, so a card's action is `CARD` plus its number.
CARD: Final[i64] = ACTIONS.add("Emergency Funding. Never legal: the Fund action uses id 2.")
ACTIONS.add("Use an asset, in the order of the file.", CONTINENT_ASSET - FIRST_ASSET)
ACTIONS.add("Use the continent's asset.")
ACTIONS.add("Use a technology, in the order of the file.", CARDS - FIRST_TECH)
BUY_ENEMY: Final[i64] = ACTIONS.add("Invader: buy an enemy.")
BUY_CRISIS: Final[i64] = ACTIONS.add("Invader: buy a crisis.")

MOST_CHOICES: Final = CARDS + SOLDIER_KINDS + 2  # Done and Roll are the other two.


def is_zone(action: i64) -> bool:
    return ZONE <= action < SOLDIER


def is_soldier(action: i64) -> bool:
    return SOLDIER <= action < PICK


def is_pick(action: i64) -> bool:
    return PICK <= action < CARD


def is_card(action: i64) -> bool:
    return CARD <= action < BUY_ENEMY
