"""The scenario, options and data files of one game, as plain attributes that are quick to read."""

from dataclasses import dataclass
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.aliens1989.model.battle_map import BattleMap
from xenogym.envs.aliens1989.model.components import (
    DIE,
    LAST_TURN,
    RANGE_BANDS,
    WEAPONS,
    Control,
    Mission,
    Weapon,
)
from xenogym.envs.aliens1989.model.expansion_variant import ExpansionNumbers, OptionalRules
from xenogym.envs.aliens1989.model.odds import Harm, Rolls
from xenogym.envs.aliens1989.model.old_rules import OldRules
from xenogym.envs.aliens1989.model.shelters import Shelters
from xenogym.envs.core.parts.variant import BaseVariant

BANDS: Final = b"\0\0\1\2\2\3\3"  # by range; anything longer is the last band


@final
@dataclass(frozen=True)
class Card:
    """A character card. Marines are numbered by their index in the scenario's cast."""

    key: str
    name: str
    actions: i64
    melee: i64
    skill: i64
    top: Weapon | None
    bottom: Weapon | None
    points: i64
    torch: bool


@final
class Memos:
    """What all the games of a variant share, each entry filled in when it is first wanted.

    An entry follows from the variant and its index alone, so it never goes stale or tells a secret.
    """

    def __init__(self, marines: i64, missions: i64) -> None:
        self.rolls: list[Rolls | None] = [None] * (marines * len(WEAPONS) * 2)
        """By Marine, then by weapon, and then by whether he is wounded."""
        self.colours: list[tuple[str, ...] | None] = [None] * turn_index(missions, 0)
        """By `turn_index`, the Aliens that the chart brings."""
        self.ambushes = vec[vec[float]]([vec[float]()] * turn_index(missions, 0))
        """By `turn_index`, how many of those are expected to attack each square at once."""
        self.shelters: list[Shelters | None] = [None] * (2 * turn_index(missions, 0))
        """By `turn_index`, and then by whether the Door is closed."""
        self.tasks: list[int] | None = None
        """The tasks that the optional rules in force can offer."""


def turn_index(part: i64, turn: i64) -> i64:
    """Even on the last turn, the chart is asked about the next."""
    return part * (LAST_TURN + 2) + turn


@final
class Variant(BaseVariant):
    """Every scenario but the duel. `content/build_variant.py` sets all the attributes."""

    old: OldRules
    memos: Memos

    # The scenario
    missions: list[Mission]
    maps: list[BattleMap]  # one for each mission
    last_stand: bool
    petty: bool
    campaign: bool  # it has more than one battle
    branching: bool  # the survivors choose the next battle
    film_points: i64  # the score to beat in a campaign
    level: i64
    expansion: ExpansionNumbers
    optional: OptionalRules
    expanded: bool  # anything beyond the base game is in play

    # The base game's options
    control: Control
    per_marine: bool
    fog: bool
    chooses_setup: bool
    omit_red: bool
    bonus_bugs: i64
    mg_double: bool
    hand_grenades: bool
    launchers: bool
    frost_rule: bool
    dietrich_rule: bool
    wheres_apone: bool
    extra_blue: bool
    extra_red: bool
    switches: bytearray  # 1 for each of SWITCHES that is on

    # The cast. A name is that Marine's number, or NOBODY if he is not in the scenario.
    cards: list[Card]
    apone: i64
    ripley: i64
    newt: i64
    burke: i64
    hicks: i64
    drake: i64
    dietrich: i64
    ferro: i64
    spunkmeyer: i64
    bishop: i64
    pouch_bearers: list[int]
    order: list[int]  # the preset order of play
    marine_seats: i64
    alien_seat: i64  # NOBODY if the rules move the Aliens

    # The combat tables
    alien_actions: i64
    most_aliens: i64
    wounded_penalty: i64
    shared_square_penalty: i64
    acid: str
    grenade: list[str]  # by range
    acid_harm: Harm
    grenade_harm: list[Harm]
    alien_attack: str
    hit_numbers: list[list[int]]  # for each weapon, its rows of range bands laid end to end

    # The turn charts
    first_drop: i64
    normal_drop: i64
    red_drop: i64
    red_every: i64
    free_turns: i64
    starred_turn: i64
    appeal_turns: i64
    cutting_turns: i64
    breaking_turns: i64
    last_stand_turns: i64
    operations_chart: dict[int, list[str]]  # for each turn, the colour of each Alien that appears

    def hit_number(self, weapon: i64, aim: i64, distance: i64) -> i64:
        """The table's cell for the weapon at this index in WEAPONS."""
        band = BANDS[distance] if distance < len(BANDS) else RANGE_BANDS - 1
        return self.hit_numbers[weapon][(aim - 1) * RANGE_BANDS + band]


def look_up(table: str, roll: i64) -> str:
    """A table's letter for a roll. Its last letter stands for anything higher."""
    return table[min(roll, DIE - 1)]
