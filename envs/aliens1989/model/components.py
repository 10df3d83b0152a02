"""The kinds of terrain, creature and weapon, and the cast of each scenario."""

from enum import Enum, IntEnum, auto
from typing import Final

from mypy_extensions import i64

NEVER: Final = -1  # in place of a turn
DIE: Final = 10  # read from 0 to 9
LAST_TURN: Final = 150
MOST_ALIENS: Final = 21  # the counters in the box
MOST_SENTRY_GUNS: Final = 4
RANGE_BANDS: Final = 5  # the columns of a weapon's table


class Terrain(Enum):
    FLOOR = "."
    WALL = "#"
    PILLAR = "o"
    STAIRWELL = "~"
    FURNITURE = "f"
    CORRIDOR = "c"
    DOOR = "d"
    AIRLOCK = "a"
    BURKES_ROOM = "b"
    DUCT = "-"
    COMPASS = "+"
    EXIT = "e"
    ELEVATOR = "l"
    BLAZE = "x"  # the fire that shuts a corridor in the Rescue of Newt


class Mission(Enum):
    """One battle of a scenario."""

    REACTOR = "reactor"
    OPERATIONS = "operations"
    DUEL = "duel"
    DROP_SHIP = "drop_ship"
    RESCUE = "rescue"
    ASSAULT = "assault"
    HUNT = "hunt"


class Creature(IntEnum):
    ALIEN = auto()
    FACEHUGGER = auto()
    QUEEN = auto()


class Weapon(Enum):
    FLAME = "flame"
    SHOTGUN = "shotgun"
    RIFLE = "rifle"
    MACHINE_GUN = "machine_gun"
    PISTOL = "pistol"


class Health(Enum):
    HEALTHY = auto()
    WOUNDED = auto()
    INCAPACITATED = auto()
    DEAD = auto()


class Hold(Enum):
    """What an Alien in a Marine's square has done to him."""

    FREE = auto()
    IN_COMBAT = auto()
    GRABBED = auto()


class Control(Enum):
    AUTO = "auto"
    TOURNAMENT = "tournament"
    HIVE = "hive"


WEAPONS: Final[list[Weapon]] = list(Weapon)
HEALTHS: Final[list[Health]] = list(Health)


def weapon_index(weapon: Weapon) -> i64:
    """Its place in WEAPONS, without a search."""
    if weapon is Weapon.FLAME or weapon is Weapon.SHOTGUN:
        return 0 if weapon is Weapon.FLAME else 1
    return 2 if weapon is Weapon.RIFLE else 3 if weapon is Weapon.MACHINE_GUN else 4


# Clockwise from north, as (columns, rows)
DIRECTIONS: Final = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]

REACTOR_SQUAD: Final = [
    "apone",
    "hicks",
    "vasquez",
    "drake",
    "hudson",
    "dietrich",
    "frost",
    "crowe",
    "wierzbowski",
]
SHIPS_CREW: Final = ["spunkmeyer", "ferro"]
CAPTIVES: Final = ["apone", "dietrich"]
ASSAULT_SQUAD: Final = ["hicks", "vasquez", "hudson", "gorman", "ripley", "burke", *SHIPS_CREW]
POUCH_BEARERS: Final = ["frost", "crowe", "hudson"]
OPERATIONS_SQUAD: Final = ["hicks", "vasquez", "hudson", "gorman", "ripley", "newt", "burke"]
# The usual order of play: the guns first, and the quickest Marines last, to clean up.
BASE_CAST: Final = [
    "burke",
    "newt",
    "ripley",
    "vasquez",
    "drake",
    "dietrich",
    "wierzbowski",
    "hudson",
    "frost",
    "crowe",
    "gorman",
    "apone",
    "hicks",
]
NEWCOMERS: Final = [*SHIPS_CREW, "bishop"]  # their cards are in the `expansion` file
FULL_ORDER: Final = [*BASE_CAST[:-2], *NEWCOMERS, *BASE_CAST[-2:]]

# The options that switch on a rule which lasts beyond the set-up
SWITCHES: Final = [
    "omit_red",
    "mg_double",
    "hand_grenades",
    "frost_rule",
    "dietrich_rule",
    "wheres_apone",
    "launchers",
    "ammo",
    "backup_weapons",
    "fires",
    "fire_through_marines",
    "extra_aim",
    "thrown_grenades",
    "elevator_delay",
    "eggs",
    "blow_up_burke",
    "smoke",
    "cocking",
    "friendly_fire",
    "simultaneous_fire",
    "weak_pistols",
    "exact_stuns",
    "wild_flame",
    "smartguns",
    "hidden_ammo",
    "hard_melee",
    "chain_of_command",
    "running",
    "door_sealing",
    "door_pounding",
    "door_firing",
    "last_grenade",
    "ferro_eject",
    "ammo_pouch",
    "ammo_bag",
    "apc_delay",
    "sentry_guns",
]
