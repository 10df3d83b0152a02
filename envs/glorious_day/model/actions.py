"""The ids of the actions. The hive has a table of its own over the first few."""

from typing import Final

from xenogym.envs.glorious_day.model.components import MOST_SPEED, SIDE

PASS: Final = 0
MOVE: Final = 1
FIRE: Final = 122
AIM: Final = 146
REST: Final = 147
BARRICADE_DOOR: Final = 150
BARRICADE_ENTRY: Final = 154
INTERACT: Final = 155
GEAR_ACTION: Final = 156
CARD: Final = 157
UNEQUIP: Final = 177
PICK: Final = 181
PICK_OTHER: Final = 188  # a mission blip, or a side mission
ACTIONS: Final = 192

SPAN: Final = 2 * MOST_SPEED + 1
TARGETS: Final = 12
CARD_KINDS: Final = UNEQUIP - CARD
PLAY_RESCUE: Final = PICK_OTHER
PLAY_RESUPPLY: Final = PICK_OTHER + 1

HOLD: Final = 1
HUNT: Final = 2
ENTRY: Final = 9


def move_to(origin: int, target: int) -> int:
    rows, columns = target // SIDE - origin // SIDE, target % SIDE - origin % SIDE
    return MOVE + SPAN * (rows + MOST_SPEED) + columns + MOST_SPEED


def destination(origin: int, action: int) -> int:
    rows, columns = (action - MOVE) // SPAN - MOST_SPEED, (action - MOVE) % SPAN - MOST_SPEED
    return origin + rows * SIDE + columns


def fire(slot: int, target: int) -> int:
    return FIRE + TARGETS * slot + target


def fired_slot(action: int) -> int:
    return (action - FIRE) // TARGETS


def fired_at(action: int) -> int:
    return (action - FIRE) % TARGETS
