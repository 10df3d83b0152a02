"""The scenario, options and data files of one game, as plain attributes that are quick to read."""

from dataclasses import dataclass
from typing import Final, final

from xenogym.envs.aliens1989.model.battle_map import BattleMap
from xenogym.envs.aliens1989.model.components import DIE, RANGE_BANDS, Control, Mission, Weapon
from xenogym.envs.aliens1989.model.expansion_variant import ExpansionNumbers, OptionalRules
from xenogym.envs.aliens1989.model.old_rules import OldRules
from xenogym.envs.core.parts.variant import BaseVariant

BLANK: Final = -100  # a hit number that no roll can meet
BANDS: Final = b"\0\0\1\2\2\3\3"  # by range; anything longer is the last band


@final
@dataclass(frozen=True)
class Card:
    """A character card. Marines are numbered by their index in the scenario's cast."""

    key: str
    name: str
    actions: int
    melee: int
    skill: int
    top: Weapon | None
    bottom: Weapon | None
    points: int
    torch: bool


@final
class Variant(BaseVariant):
    """Every scenario but the duel. `content/build_variant.py` sets all the attributes."""

    old: OldRules

    # The scenario
    missions: list[Mission]
    maps: list[BattleMap]  # one for each mission
    last_stand: bool
    petty: bool
    campaign: bool  # it has more than one battle
    branching: bool  # the survivors choose the next battle
    film_points: int  # the score to beat in a campaign
    level: int
    expansion: ExpansionNumbers
    optional: OptionalRules
    expanded: bool  # anything beyond the base game is in play

    # The base game's options
    control: Control
    per_marine: bool
    fog: bool
    chooses_setup: bool
    omit_red: bool
    bonus_bugs: int
    mg_double: bool
    hand_grenades: bool
    launchers: bool
    frost_rule: bool
    dietrich_rule: bool
    wheres_apone: bool
    extra_blue: bool
    extra_red: bool
    switches: bytes  # 1 for each of SWITCHES that is on

    # The cast. A name is that Marine's number, or NOBODY if he is not in the scenario.
    cards: list[Card]
    apone: int
    ripley: int
    newt: int
    burke: int
    hicks: int
    drake: int
    dietrich: int
    ferro: int
    spunkmeyer: int
    bishop: int
    pouch_bearers: list[int]
    order: list[int]  # the preset order of play
    marine_seats: int
    alien_seat: int  # NOBODY if the rules move the Aliens

    # The combat tables
    alien_actions: int
    most_aliens: int
    wounded_penalty: int
    shared_square_penalty: int
    acid: str
    grenade: list[str]  # by range
    alien_attack: str
    hit_numbers: list[list[int]]  # for each weapon, its rows of range bands laid end to end

    # The turn charts
    first_drop: int
    normal_drop: int
    red_drop: int
    red_every: int
    free_turns: int
    starred_turn: int
    appeal_turns: int
    cutting_turns: int
    breaking_turns: int
    last_stand_turns: int
    operations_chart: dict[int, list[str]]  # for each turn, the colour of each Alien that appears

    def hit_number(self, weapon: int, aim: int, distance: int) -> int:
        """The table's cell for the weapon at this index in WEAPONS."""
        band = BANDS[distance] if distance < len(BANDS) else RANGE_BANDS - 1
        return self.hit_numbers[weapon][(aim - 1) * RANGE_BANDS + band]


def look_up(table: str, roll: int) -> str:
    """A table's letter for a roll. Its last letter stands for anything higher."""
    return table[min(roll, DIE - 1)]
