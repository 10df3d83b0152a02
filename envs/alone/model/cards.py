"""What is written on the cards and tables, once their files are read."""

from enum import Enum, auto
from typing import Final, NamedTuple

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


class Effect(NamedTuple):
    verb: Verb
    subject: int  # a kind of creature, a buff or a modifier
    number: int


class Species(NamedTuple):
    """One row of the creature table."""

    dice_dark: int
    dice_lit: int
    fear_dark: int
    fear_lit: int
    speed: int
    spawn_distance: int


class Use(Enum):
    AMMO = "ammo"
    MELEE = "melee"
    ARMOUR = "armour"
    FREE = "free"


class Item(NamedTuple):
    name: str
    use: Use
    material: str
    charges: int
    copies: int
    dice: int
    effects: list[Effect]


class Character(NamedTuple):
    name: str
    ability: list[Effect]


class Card(NamedTuple):
    """A reaction. Evil plays one of its branches."""

    name: str
    copies: int
    timings: list[int]
    branches: list[list[Effect]]
    danger: list[Effect]


class Boss(NamedTuple):
    kind: int
    wounds: int
    guards_room: bool  # or else starts as far from the room as the Hero is
    ranged: bool
    roam: int
    first_sabotage: int
    round_sabotage: int


class Mission(NamedTuple):
    title: str
    room: int
    always: list[Effect]
    end: list[Effect]
    start: list[Effect]
    reward: list[Effect]
    work: int = 1
    needs_boss_dead: bool = False
    needs_empty_room: bool = False
    boss: Boss | None = None


class Numbers(NamedTuple):
    """The single numbers in the file of tables."""

    recover_points: int
    unarmed_dice: int
    wounds_to_kill: int
    mine_wounds: int
    explore_range: int
    scan_range: int
    upgrade_charges: int
    reaction_slots: int
    danger_a_round: int
    creatures_a_floor: int
    last_round: int


class Difficulty(NamedTuple):
    name: str
    ammo: int
    items: int
    extra_rounds: int
    recovery: int
    recovers_both: bool


class Chapter(NamedTuple):
    """One game, alone or in a campaign. What is NONE or empty is drawn at random."""

    difficulty: int
    character: int
    rooms: list[int]
    required: list[int]  # starting missions that must be done before the final one can be
