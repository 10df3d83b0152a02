"""The ids of the actions. The hive's share their ids with the first few of the Marines'."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.parts.action_layout import ActionLayout
from xenogym.envs.glorious_day.model.components import (
    AT_ENTRY,
    BOARD_SIDE,
    BOARDS,
    COMPASS,
    MISSION_BLIPS,
    MOST_DRAWS,
    MOST_SPEED,
    MOST_TUNNELS,
    NAMES,
    SIDE,
    SLOTS,
    SPAN,
    SPAWN_POINTS,
)

TARGETS: Final = 12
WEAPON_SLOTS: Final = 2
CARD_KINDS: Final = 20  # A deck with more has ids for the rest from `MORE_CARDS` on.
MOST_CARD_KINDS: Final = 100

ACTIONS: Final = ActionLayout()
PASS: Final[i64] = ACTIONS.add("Pass: end, decline, or let the Aliens follow the rules.")
MOVE: Final[i64] = ACTIONS.add("Move, as `1 + 11 * (rows + 5) + columns + 5`.", SPAN * SPAN)
FIRE: Final[i64] = ACTIONS.add(
    "Fire, as `122 + 12 * weapon slot + target`.", WEAPON_SLOTS * TARGETS
)
AIM: Final[i64] = ACTIONS.add("Aim.")
REST: Final[i64] = ACTIONS.add("Rest, drawing 0, 1 or 2 cards.", MOST_DRAWS + 1)
BARRICADE: Final[i64] = ACTIONS.add(
    "Barricade or clear the door to the north, east, south or west, or an entry.", AT_ENTRY + 1
)
INTERACT: Final[i64] = ACTIONS.add("Interact.")
GEAR_ACTION: Final[i64] = ACTIONS.add("Take the action on a gear card.")
CARD: Final[i64] = ACTIONS.add("Equip, play, recycle or save a kind of card.", CARD_KINDS)
UNEQUIP: Final[i64] = ACTIONS.add(
    "Take the card in a slot back to hand, or at set-up to the deck.", SLOTS
)
PICK: Final[i64] = ACTIONS.add("Pick a character.", len(NAMES))
PICK_OTHER: Final[i64] = ACTIONS.add("Pick a mission blip; or Rescue, Resupply.", MISSION_BLIPS)

HOLD: Final[i64] = ACTIONS.add("Hive: hold.", start=PASS + 1)
HUNT: Final[i64] = ACTIONS.add("Hive: go for a character.", len(NAMES), start=HOLD + 1)
ENTRY: Final[i64] = ACTIONS.add(
    "Hive: come in at A to D, or by a tunnel.", SPAWN_POINTS + MOST_TUNNELS, start=HUNT + len(NAMES)
)

SQUARE: Final[i64] = ACTIONS.add(
    "Set-up: a square of the start area or of a board, the nearest to the start first.",
    BOARD_SIDE * BOARD_SIDE,
    start=PASS + 1,
)
FACING: Final[i64] = ACTIONS.add(
    "Set-up: face a gun north, east, south or west.", len(COMPASS), start=BARRICADE
)
GUN_BOARD: Final[i64] = ACTIONS.add("Set-up: a board for a gun.", BOARDS, start=PICK_OTHER)

MORE_CARDS: Final[i64] = ACTIONS.size
BARRICADE_ENTRY: Final[i64] = BARRICADE + AT_ENTRY
PLAY_RESCUE: Final[i64] = PICK_OTHER
PLAY_RESUPPLY: Final[i64] = PICK_OTHER + 1


def with_more_cards(kinds: i64) -> ActionLayout:
    """The ids for a deck with this many kinds of card beyond `CARD_KINDS`."""
    layout = ACTIONS.copy()
    if kinds:
        layout.add("Equip, play, recycle or save one of the further kinds of card.", kinds)
    return layout


def is_card(action: i64) -> bool:
    return CARD <= action < UNEQUIP or action >= MORE_CARDS


def use_card(card: i64) -> i64:
    return CARD + card if card < CARD_KINDS else MORE_CARDS + card - CARD_KINDS


def card_of(action: i64) -> i64:
    return action - CARD if action < MORE_CARDS else action - MORE_CARDS + CARD_KINDS


def is_move(action: i64) -> bool:
    return MOVE <= action < FIRE


def move_to(origin: i64, target: i64) -> i64:
    rows, columns = target // SIDE - origin // SIDE, target % SIDE - origin % SIDE
    return MOVE + SPAN * (rows + MOST_SPEED) + columns + MOST_SPEED


def destination(origin: i64, action: i64) -> i64:
    offset: i64 = action - MOVE
    rows, columns = offset // SPAN - MOST_SPEED, offset % SPAN - MOST_SPEED
    return origin + rows * SIDE + columns


def is_shot(action: i64) -> bool:
    return FIRE <= action < AIM


def fire(slot: i64, target: i64) -> i64:
    return FIRE + TARGETS * slot + target


def fired_slot(action: i64) -> i64:
    return (action - FIRE) // TARGETS


def fired_at(action: i64) -> i64:
    return (action - FIRE) % TARGETS
