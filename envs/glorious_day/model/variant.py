"""The scenario, options and data files of one game, put together and checked against each other."""

from typing import Any, Final, final

from xenogym.envs.errors import plain_name, unknown
from xenogym.envs.files.settings import SettingError, at_key
from xenogym.envs.glorious_day.content.build_mission import lay_out
from xenogym.envs.glorious_day.model.cards import Abilities, Card, CharacterCard, TrackerCard
from xenogym.envs.glorious_day.model.components import NAMES, NEWT, NO_ONE, CardType, Goal
from xenogym.envs.glorious_day.model.mission_map import Site

CAMPAIGN: Final = ["newt", "escape", "survive", "rescue", "resupply"]
# Their places in `Rules.sites`
LAST_MISSION: Final = 2
RESCUE: Final = 3
RESUPPLY: Final = 4
HUNTING_WEAPON: Final = "pistol"
FEW_PLAYERS: Final = 2


@final
class Rules:
    def __init__(self, game: Any, scenario: str, options: Any) -> None:
        self._game = game
        self.campaign = scenario == "campaign"
        self.players: int = options.players
        self.closed_hands: bool = options.closed_hands
        self.hive_seat: int = self.players if options.alien_control == "hive" else NO_ONE
        order: list[str] = list(dict.fromkeys([*options.heroes, *NAMES[:NEWT]]))
        self.heroes = [NAMES.index(name) for name in order[: self.players]]
        self.tracker_draws = self.players * (2 if self.players <= FEW_PLAYERS else 1)  # GD-41

        self.cards = _cards(options.cards.content)
        people = options.characters.content.characters
        self.characters = [self._character(name, people[name]) for name in NAMES]
        for card in self.cards:
            self._check_weapon_names(card.abilities, ("cards", card.name))
        tracker = options.tracker.content
        self.blips = sorted([value for value, count in tracker.blips.items() for _ in range(count)])
        self.tracker = _tracker_cards(tracker)
        self.sites = [
            self._site(name, options) for name in (CAMPAIGN if self.campaign else [scenario])
        ]
        hunting = self.sites[0].goal is Goal.HUNT
        self.hunting_gear = [self._gear(HUNTING_WEAPON, ("cards",))] if hunting else []  # GD-52

    def _gear(self, name: str, place: tuple[str, ...]) -> int:
        gear = [card.name for card in self.cards if card.is_gear]
        if plain_name(name) not in gear:
            raise SettingError(place, unknown("weapon or equipment", name, gear))
        return gear.index(plain_name(name))

    def _character(self, name: str, read: Any) -> CharacterCard:
        gear = [self._gear(one, ("characters", name, "gear")) for one in read.gear]
        card = CharacterCard(name, read, gear)
        self._check_weapon_names(card.abilities, ("characters", name))
        return card

    def _check_weapon_names(self, abilities: Abilities, place: tuple[str, ...]) -> None:
        weapons = [card.name for card in self.cards if card.type is CardType.WEAPON]
        for name in abilities.fire_costs:
            if name not in weapons:
                raise SettingError((*place, "always"), unknown("stat or weapon", name, weapons))

    def _site(self, name: str, options: Any) -> Site:
        missions = options.missions.content.missions
        if name not in missions:
            raise SettingError(("missions",), f"there is no card for the mission {name}")
        with at_key("missions", name):
            site = lay_out(name, missions[name], options.boards.content.boards)
        for level, wanted in enumerate(site.tracker, start=1):
            count = sum(card.level == level for card in self.tracker)
            if wanted > count:
                cause = f"it needs {wanted} cards of level {level}, but the tracker has {count}"
                raise SettingError(("missions", name, "tracker"), cause)
        return site

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self._game, "rules")


def _cards(read: Any) -> list[Card]:
    """Gear comes first and hazards last, so that a card's number is also its action."""
    groups = [read.weapons, read.equipment, read.events, read.hazards]
    kinds = [CardType.WEAPON, CardType.EQUIPMENT, CardType.EVENT, CardType.HAZARD]
    return [
        Card(name, kind, one) for kind, group in zip(kinds, groups) for name, one in group.items()
    ]


def _tracker_cards(read: Any) -> list[TrackerCard]:
    cards = []
    for entry in read.cards:
        for index in range(len(entry.levels)):
            blips, effects = entry.level(index)
            cards += [TrackerCard(entry.type, at, index + 1, blips, effects) for at in entry.at]
    return cards
