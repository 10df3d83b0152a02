"""The scenario, options and data files of one game, as plain attributes that are quick to read."""

from typing import Any, Final, final

from librt.vecs import vec

from xenogym.envs.aliens1989.content.options import AliensOptions
from xenogym.envs.aliens1989.content.scenarios import SCENARIOS
from xenogym.envs.aliens1989.content.schemas import RANGE_BANDS, CharacterCard, Charts, Tables
from xenogym.envs.aliens1989.model.actions import MOST_AIM
from xenogym.envs.aliens1989.model.battle_map import Site
from xenogym.envs.aliens1989.model.components import (
    DIE,
    FULL_ORDER,
    NO_ONE,
    POUCH_BEARERS,
    WEAPONS,
    Control,
    Mission,
    Weapon,
)
from xenogym.envs.aliens1989.model.expansion_variant import ExpansionNumbers, OptionalRules

BLANK: Final = -100  # a hit number that no roll can meet
BANDS: Final = b"\0\0\1\2\2\3\3"  # by range; anything longer is the last band
FILM_POINTS: Final = 16
BISHOPS_POINTS: Final = 2  # which the complete movie adds to the film's
MOVIE_LEVEL: Final = 3  # of the Marine Assault in the complete movie


@final
class Card:
    """A character card. Marines are numbered by their place in the scenario's cast."""

    def __init__(self, name: str, card: CharacterCard) -> None:
        self.key = name
        self.name = name.title()
        self.actions: int = card.actions
        self.melee: int = card.melee
        self.skill: int = card.skill
        self.top = None if card.top is None else Weapon(card.top)
        self.bottom = None if card.bottom is None else Weapon(card.bottom)
        self.points: int = card.points
        self.torch: bool = card.torch


@final
class Rules:
    def __init__(self, game: Any, scenario: str, options: AliensOptions, sites: list[Site]) -> None:
        self._game = game
        self.missions: list[Mission] = list(SCENARIOS[scenario].missions)
        self.sites = sites  # one for each mission
        self.last_stand = scenario == "gormans_last_stand"
        self.petty = scenario == "petty_revenge"
        self.campaign = len(sites) > 1
        self.branching = scenario == "complete_movie"
        self.film_points: int = FILM_POINTS + BISHOPS_POINTS * int(self.branching)
        self.level: int = MOVIE_LEVEL if self.branching else options.level
        self.expansion = ExpansionNumbers(options.expansion.content)
        self.optional = OptionalRules(options)
        self.expanded = self.optional.any or any(site.is_lair or site.is_ship for site in sites)
        """Whether anything beyond the base game is in play."""

        self.control = Control(options.alien_control)
        self.per_marine: bool = options.per_marine
        self.fog: bool = options.fog_of_war
        self.chooses_setup: bool = options.setup == "choose"
        self.omit_red: bool = options.omit_red
        self.bonus_bugs: int = options.bonus_bugs
        self.mg_double: bool = options.mg_double
        self.hand_grenades: bool = options.hand_grenades
        self.launchers: bool = options.launchers
        self.frost_rule: bool = options.frost_rule
        self.dietrich_rule: bool = options.dietrich_rule
        self.wheres_apone: bool = options.wheres_apone
        self.extra_blue: bool = options.extra_blue
        self.extra_red: bool = options.extra_red

        cast: list[str] = SCENARIOS[scenario].cast
        cards = options.characters.content.characters | dict(options.expansion.content.newcomers)
        self.cards = [Card(name, cards[name]) for name in cast]
        numbers = {name: number for number, name in enumerate(cast)}
        self.apone = numbers.get("apone", NO_ONE)
        self.ripley = numbers.get("ripley", NO_ONE)
        self.newt = numbers.get("newt", NO_ONE)
        self.burke = numbers.get("burke", NO_ONE)
        self.hicks = numbers.get("hicks", NO_ONE)
        self.drake = numbers.get("drake", NO_ONE)
        self.dietrich = numbers.get("dietrich", NO_ONE)
        self.ferro = numbers.get("ferro", NO_ONE)
        self.spunkmeyer = numbers.get("spunkmeyer", NO_ONE)
        self.bishop = numbers.get("bishop", NO_ONE)
        self.pouch_bearers = [numbers[name] for name in POUCH_BEARERS if name in numbers]
        first = ["burke"] if Mission.OPERATIONS in self.missions else []  # A89-30
        order = dict.fromkeys([*first, *options.order, *FULL_ORDER])
        self.order = [numbers[name] for name in order if name in numbers]
        self.marine_seats = len(cast) if self.per_marine else 1
        self.alien_seat = NO_ONE if self.control is Control.AUTO else self.marine_seats

        tables: Tables = options.tables.content
        self.alien_actions: int = tables.alien_actions
        self.most_aliens: int = tables.most_aliens
        self.wounded_penalty: int = tables.wounded_penalty
        self.shared_square_penalty: int = tables.shared_square_penalty
        self.acid: str = tables.acid
        self.grenade: list[str] = tables.grenade
        self.alien_attack: str = tables.alien_attack
        self._hit_numbers = [_flat_rows(getattr(tables.weapons, one.value)) for one in WEAPONS]

        charts: Charts = options.charts.content
        self.first_drop: int = charts.reactor.first
        self.normal_drop: int = options.drops[0] if options.drops else charts.reactor.normal
        self.red_drop: int = options.drops[1] if options.drops else charts.reactor.red
        self.red_every: int = charts.reactor.red_every
        self.free_turns: int = charts.reactor.free_turns if self.petty else 0
        self.starred_turn: int = charts.operations.starred_turn
        self.appeal_turns: int = charts.operations.appeal_turns
        self.cutting_turns: int = charts.operations.cutting_turns
        self.breaking_turns: int = charts.operations.breaking_turns
        self.last_stand_turns: int = charts.operations.last_stand_turns
        self.operations_chart = _operations_chart(charts)
        self.drop_odds: dict[int, vec[float]] = {}  # kept by `arrivals.attack_odds`

    def hit_number(self, weapon: int, aim: int, distance: int) -> int:
        """The table's cell for the weapon at this place in WEAPONS."""
        band = BANDS[distance] if distance < len(BANDS) else RANGE_BANDS - 1
        return self._hit_numbers[weapon][(aim - 1) * RANGE_BANDS + band]

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self._game, "rules")


def look_up(table: str, roll: int) -> str:
    """A table's letter for a roll. Its last letter stands for anything higher."""
    return table[min(roll, DIE - 1)]


def _flat_rows(rows: list[list[int | None]]) -> list[int]:
    cells = [BLANK if cell is None else cell for row in rows for cell in row]
    return cells + [BLANK] * (MOST_AIM * RANGE_BANDS - len(cells))


def _operations_chart(charts: Charts) -> dict[int, list[str]]:
    """For each turn, the colour of each Alien that appears."""
    chart: dict[int, list[str]] = {}
    for turn, arrivals in charts.operations.turns.items():
        counts: dict[str, int] = arrivals.model_dump()
        chart[turn] = [colour for colour, count in counts.items() for _ in range(count)]
    for colour, turns in charts.operations.ducts.model_dump().items():
        for turn in turns:
            chart.setdefault(turn, []).append(f"duct_{colour}")
    return chart
