"""What is written on the cards and tables, once their files are read.

These are classes, and not named tuples, since compiled code then reads their fields directly.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

# In place of a kind of creature
ANY: Final = -1
IT: Final = -2  # the creature that the card last moved or spawned

# In place of a number
SPEED: Final = -1
HITS: Final = -1


class Verb(Enum):
    MOVE = auto()
    SPAWN = auto()
    REMOVE = auto()
    PULL = auto()
    QUIET = auto()
    STRIKE = auto()
    MEND = auto()
    BUFF_IT = auto()
    BUFF_ALL = auto()
    LIFE = auto()
    SELF_CONTROL = auto()
    ADRENALINE = auto()
    DRAIN = auto()
    CANCEL = auto()
    CONCEAL = auto()
    DANGER = auto()
    DARK_SOME = auto()
    DARK_ALL = auto()
    DARK_IT = auto()
    LIGHT_TARGET = auto()
    LIGHT_NEAR = auto()
    LIGHT_ALL = auto()
    REVEAL = auto()
    STUN = auto()
    MINE = auto()
    SCAN = auto()
    GUIDE = auto()
    PICK = auto()
    UPGRADE = auto()
    ALLY = auto()
    MOD_ACTION = auto()
    MOD = auto()


@final
@mypyc_attr(serializable=True, acyclic=True)
class Effect:
    """Unlike a card, it is pickled with a game in which it waits on the agenda."""

    def __init__(self, verb: Verb, subject: i64, number: i64) -> None:
        self.verb = verb
        self.subject = subject  # a kind of creature, a buff or a modifier
        self.number = number


@final
@dataclass(frozen=True)
class Species:
    """One row of the creature table."""

    number: i64  # The nightmare table's rows follow those of the usual one.
    dice_dark: i64
    dice_lit: i64
    fear_dark: i64
    fear_lit: i64
    speed: i64
    spawn_distance: i64

    def dice(self, lit: bool) -> i64:
        return self.dice_lit if lit else self.dice_dark

    def fear(self, lit: bool) -> i64:
        return self.fear_lit if lit else self.fear_dark


class Use(Enum):
    AMMO = "ammo"
    MELEE = "melee"
    ARMOUR = "armour"
    FREE = "free"


@final
@dataclass(frozen=True)
class Item:
    name: str
    use: Use
    material: str
    charges: i64
    copies: i64
    dice: i64
    effects: list[Effect]


@final
@dataclass(frozen=True)
class Character:
    name: str
    ability: list[Effect]


@final
@dataclass(frozen=True)
class Card:
    """A reaction. Evil plays one of its branches."""

    name: str
    copies: i64
    timings: list[int]
    branches: list[list[Effect]]
    danger: list[Effect]


@final
@dataclass(frozen=True)
class Boss:
    kind: i64
    wounds: i64
    guards_room: bool  # or else starts as far from the room as the Hero is
    ranged: bool
    roam: i64
    first_sabotage: i64
    round_sabotage: i64


@final
@dataclass(frozen=True)
class Mission:
    title: str
    room: i64
    always: list[Effect]
    end: list[Effect]
    start: list[Effect]
    reward: list[Effect]
    work: i64 = 1
    needs_boss_dead: bool = False
    needs_empty_room: bool = False
    boss: Boss | None = None


@final
@dataclass(frozen=True)
class Numbers:
    """The single numbers in the file of tables."""

    recover_points: i64
    unarmed_dice: i64
    wounds_to_kill: i64
    mine_wounds: i64
    explore_range: i64
    scan_range: i64
    upgrade_charges: i64
    reaction_slots: i64
    danger_a_round: i64
    creatures_a_floor: i64
    last_round: i64


@final
@dataclass(frozen=True)
class Difficulty:
    name: str
    ammo: i64
    items: i64
    extra_rounds: i64
    recovery: i64
    recovers_both: bool


@final
@dataclass(frozen=True)
class Chapter:
    """One game, alone or in a campaign. What is NONE or empty is drawn at random."""

    difficulty: i64
    character: i64
    rooms: list[int]
    required: list[int]  # starting missions that must be done before the final one can be
