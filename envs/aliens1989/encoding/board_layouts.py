"""The pieces of the board: the window on the map, the squad, and what the Expansion adds."""

from typing import Final

from xenogym.envs.aliens1989.encoding.layouts import WEAPON_NAMES
from xenogym.envs.aliens1989.model.actions import MOST_PICKS, SLOTS
from xenogym.envs.core.engine.layout import Layout

RADIUS: Final = 8
SIDE: Final = 2 * RADIUS + 1
PLANE: Final = (SIDE, SIDE)
ARMS_NAMES: Final = [*WEAPON_NAMES, "hand_grenade"]

# Each plane is a window on the map, centred on the piece that is acting. `raw` has none of them,
# since its evidence holds the whole map.
BOARD: Final = Layout()
GROUND: Final = BOARD.add(
    "ground",
    "The map. Squares beyond its edge are obstacles.",
    shape=PLANE,
    planes=("obstacle", "stairwell", "furniture", "exit", "in_sight"),
    derived=True,
)
PATH: Final = BOARD.add(
    "path", "The steps from each square to the exit.", high=64, shape=PLANE, derived=True
)
AMBUSH_MAP: Final = BOARD.add_fraction(
    "ambush", "Twice the Aliens due on or beside each square next turn.", shape=PLANE, derived=True
)
MARINES: Final = BOARD.add(
    "marines",
    "Where the Marines are.",
    shape=PLANE,
    planes=("free", "under_attack", "lying"),
    derived=True,
)
ALIEN_MAP: Final = BOARD.add(
    "alien_map",
    "Where the Aliens that you know of are.",
    shape=PLANE,
    planes=("up", "stunned", "blip"),
    derived=True,
)
REACH: Final = BOARD.add(
    "reach", "A known Alien can get here next turn.", shape=PLANE, derived=True
)
BLASTS: Final = BOARD.add("blasts", "An armed hand grenade lies here.", shape=PLANE, derived=True)
OFFSETS: Final = BOARD.add(
    "offsets",
    "Each Marine's offset from the centre, plus 32, or 0 if it is unknown.",
    high=64,
    shape=(MOST_PICKS,),
    columns=("column", "row"),
    derived=True,
)
STATES: Final = BOARD.add(
    "states",
    "Each Marine's condition.",
    shape=(MOST_PICKS,),
    columns=(
        "healthy",
        "wounded",
        "incapacitated",
        "dead",
        "in_combat",
        "grabbed",
        "carrying",
        "out",
    ),
)
ARMS: Final = BOARD.add(
    "arms", "What each Marine is armed with.", shape=(MOST_PICKS,), columns=ARMS_NAMES
)
ORDER: Final = BOARD.add(
    "order",
    "Each Marine's place in the order of play, from 1.",
    high=MOST_PICKS,
    shape=(MOST_PICKS,),
)
SLOT_OFFSETS: Final = BOARD.add(
    "slot_offsets",
    "Each slot's offset from the centre, plus 32.",
    high=64,
    shape=(SLOTS,),
    columns=("column", "row"),
)
SLOT_ODDS: Final = BOARD.add_fraction(
    "slot_odds",
    "The chance to kill the Alien in each slot.",
    shape=(SLOTS,),
    columns=("aim_1", "aim_2", "aim_3"),
    derived=True,
)
SLOT_ACID: Final = BOARD.add(
    "slot_acid",
    "The Marines whom the acid of the Alien in each slot would reach.",
    high=4,
    shape=(SLOTS,),
    derived=True,
)

# It follows BOARD if the Expansion or an optional rule is in play.
EXPANSION_BOARD: Final = Layout()
MISSION: Final = EXPANSION_BOARD.add(
    "mission",
    "Which of the Expansion's battles this is.",
    columns=("drop_ship", "rescue", "assault", "hunt"),
)
CHOOSING: Final = EXPANSION_BOARD.add(
    "choosing",
    "What you are asked, if `decision` does not list it.",
    columns=("weapon", "bearer", "plan"),
)
CREATURES: Final = EXPANSION_BOARD.add(
    "creatures",
    "Where the lair's creatures are.",
    shape=PLANE,
    planes=("facehugger", "queen", "asleep"),
    derived=True,
)
HAZARDS: Final = EXPANSION_BOARD.add(
    "hazards",
    "The squares to be wary of.",
    shape=PLANE,
    planes=("fire", "unentered_room"),
    derived=True,
)
GOAL: Final = EXPANSION_BOARD.add(
    "goal",
    "The steps to the captives, the next room, the Queen or the way out.",
    high=120,
    shape=PLANE,
    derived=True,
)
FATES: Final = EXPANSION_BOARD.add(
    "fates",
    "What has become of each Marine.",
    shape=(MOST_PICKS,),
    columns=("cocooned", "doomed", "elsewhere", "may_hold_ammo"),
)
AMMO: Final = EXPANSION_BOARD.add(
    "ammo",
    "What each Marine has left, plus 1, or 0 if it is unknown.",
    high=32,
    shape=(MOST_PICKS,),
    columns=("shots", "fuel", "grenades"),
)
KIT: Final = EXPANSION_BOARD.add(
    "kit",
    "Each Marine's spares, the Actions he has spent on a task, and two flags.",
    high=8,
    shape=(MOST_PICKS,),
    columns=("reloads", "clips", "progress", "uncocked", "running"),
)
ROOM_CARDS: Final = EXPANSION_BOARD.add(
    "room_cards",
    "The Room cards that are left.",
    high=6,
    columns=("alien", "facehugger", "queen", "empty"),
)
SENTRY_CARDS: Final = EXPANSION_BOARD.add(
    "sentry_cards", "The Sentry cards that are left.", high=10, columns=("alien", "empty")
)
QUEEN_HITS: Final = EXPANSION_BOARD.add(
    "queen", "The hits on the Queen, or 16 once she is dead.", high=16
)
REACTOR: Final = EXPANSION_BOARD.add(
    "reactor", "How near the reactor is to exploding.", high=40, columns=("damage", "countdown")
)
WAITS: Final = EXPANSION_BOARD.add(
    "waits",
    "The turns until each Elevator car and the APC come, and the Door's strength.",
    high=15,
    columns=("first_car", "second_car", "apc", "door_strength"),
)

# Version 1 of the observation adds the pieces below.
BOARD_V1: Final = BOARD.next_version()
UNSOLVED: Final = BOARD_V1.add(
    "unsolved", "A compass square whose way on has not been found.", shape=PLANE, derived=True
)
CARRIED: Final = BOARD_V1.add("carried", "Which Marines are being carried.", shape=(MOST_PICKS,))

EXPANSION_BOARD_V1: Final = EXPANSION_BOARD.next_version()
COUNTERS: Final = EXPANSION_BOARD_V1.add(
    "counters",
    "Where the optional rules' counters are. A sentry gun is shown while it has shots.",
    shape=PLANE,
    planes=("dropped_ammo", "burning_ammo", "sentry_gun", "declared_shot", "struck_alien"),
    derived=True,
)
DOINGS: Final = EXPANSION_BOARD_V1.add(
    "doings",
    "More facts about each Marine. One who is tucked is second in a square of the Elevator.",
    shape=(MOST_PICKS,),
    columns=(
        "cut_loose",
        "tucked",
        "twin_weapon",
        "has_initiative",
        "bears_ammo",
        "aiming",
        "reloading",
        "readying_grenade",
    ),
)
