"""The fixed facts of the box."""

from enum import Enum, auto
from typing import Final

BOARDS: Final = 4  # The table has room for two rows of two.
BOARD_SIDE: Final = 12  # squares along the edge of one board
SIDE: Final = 2 * BOARD_SIDE
SQUARES: Final = SIDE * SIDE
STEP_BIAS: Final = SIDE + 2  # more than the difference between any two neighbouring squares

NAMES: Final = ["hicks", "ripley", "vasquez", "hudson", "frost", "gorman", "newt"]
RIPLEY: Final = 1
NEWT: Final = 6
MOST_PLAYERS: Final = 6
HOLDING: Final = -2  # in place of a character for the Aliens to go for

MARINE_DIE: Final = 10
ALIEN_DIE: Final = 6
BREAKS_ON: Final = 4
ALIEN_SPEED: Final = 6
ONE_ROUND: Final = ALIEN_SPEED + 1  # the steps from which an Alien can attack in its next move
MOST_SPEED: Final = 5
SPAN: Final = 2 * MOST_SPEED + 1  # the width of the square that a move can reach
DEFENSIVE_RANGE: Final = 4
EQUIP_RANGE: Final = 2
MOST_DRAWS: Final = 2
RECYCLED_BY_REST: Final = 3
BURST_COST: Final = 1
BARRICADES: Final = 12
MOST_FIGURES: Final = 32
MOST_TUNNELS: Final = 4
MOST_FACEHUGGERS: Final = 2
SPAWN_POINTS: Final = 4
SPAWN_LETTERS: Final = "ABCD"
MISSION_BLIPS: Final = 4
THREAT_LEVELS: Final = [1, 2, 3]
CRATES: Final = 8
START_AREA: Final = 14  # squares
MOST_SITES: Final = 8  # of each kind on a board
MOST_SENTRIES: Final = 2
SENTRY_NOTCHES: Final = 9
SENTRY_KILLS_ON: Final = 7
WILL_GAINED: Final = 2
MOST_WILL: Final = 5

# A character's figures, in the order of a card
SPEED: Final = 0
AIM: Final = 1
TECH: Final = 2
DEFENCE: Final = 3
MELEE: Final = 4
REST: Final = 5
STAT_COUNT: Final = 6
STATS: Final = ["speed", "aim", "tech", "defence", "melee", "rest"]

# Gear slots. Equipment goes in the last two.
MAIN: Final = 0
BACKUP: Final = 1
SLOTS: Final = 4

# Rolls that can be made again, as bits
TECH_ROLL: Final = 1
DEFENCE_ROLL: Final = 2
DEATH_ROLL: Final = 4

NORTH: Final = 0
EAST: Final = 1
SOUTH: Final = 2
WEST: Final = 3
# GD-34: Aliens prefer to step north, east, south or west, in that order, and then diagonally.
DIRECTIONS: Final = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)]
COMPASS: Final = ["north", "east", "south", "west"]
AT_ENTRY: Final = 4  # A barricade's place is the direction of a door, or else this.


class CardType(Enum):
    WEAPON = "weapon"
    EQUIPMENT = "equipment"
    EVENT = "event"
    HAZARD = "hazard"


class Goal(Enum):
    NEWT = "newt"
    ESCAPE = "escape"
    SURVIVE = "survive"
    RESCUE = "rescue"
    RESUPPLY = "resupply"
    HUNT = "bug_hunt"


class Status(Enum):
    ABSENT = auto()
    STANDING = auto()
    DOWN = auto()
    EXITED = auto()
    CAPTIVE = auto()
    DEAD = auto()


class Prompt(Enum):
    NONE = auto()
    FIRST_HERO = auto()
    ORDER_GRUNT = auto()
    LEFTOVER_GRUNT = auto()
    PROMOTE = auto()
    ACT = auto()
    BEARER = auto()
    MOVE_ON = auto()
    BURST = auto()
    RECYCLE = auto()
    COMPUTER = auto()
    DEFENSIVE_FIRE = auto()
    REACT = auto()
    SIDE_MISSION = auto()
    HIVE_ALIEN = auto()
    HIVE_BOARD = auto()
    HIVE_ENTRY = auto()
    VICTIM = auto()
    SAVE_CARD = auto()
    GUN_BOARD = auto()
    GUN_SQUARE = auto()
    GUN_FACING = auto()
    START_SQUARE = auto()
    START_GEAR = auto()
