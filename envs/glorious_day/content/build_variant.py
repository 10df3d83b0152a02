"""Putting the scenario, the options and the data files together, checked against each other."""

from collections import Counter

from xenogym.envs.core.game import Game
from xenogym.envs.files.settings import SettingError, at_key
from xenogym.envs.glorious_day.content.build_cards import (
    build_cards,
    build_character,
    build_tracker_cards,
    check_weapon_names,
    find_gear,
)
from xenogym.envs.glorious_day.content.build_map import build_map
from xenogym.envs.glorious_day.content.options import GloriousDayOptions
from xenogym.envs.glorious_day.model.cards import TrackerCard
from xenogym.envs.glorious_day.model.components import NAMES, NEWT, THREAT_LEVELS, Goal
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.model.variant import CAMPAIGN, Variant

HUNTING_WEAPON = "pistol"  # GD-52: a bug hunt starts with a pistol each.


def build_variant(game: Game, scenario: str, options: GloriousDayOptions) -> Variant:
    """Raises SettingError if the data files do not fit each other."""
    cards = build_cards(options.cards.content)
    people = options.characters.content.characters
    characters = [build_character(name, people[name], cards) for name in NAMES]
    for card in cards:
        check_weapon_names(card.abilities, cards, ("cards", card.name))
    tracker = build_tracker_cards(options.tracker.content)
    campaign = scenario == "campaign"
    missions = CAMPAIGN if campaign else [scenario]
    maps = [_mission_map(name, options, tracker) for name in missions]
    is_hunt = maps[0].goal is Goal.HUNT
    return Variant(
        game,
        heroes=_heroes(options),
        has_hive=options.alien_control == "hive",
        closed_hands=options.closed_hands,
        chooses_setup=options.setup == "choose",
        campaign=campaign,
        maps=maps,
        cards=cards,
        characters=characters,
        hunting_gear=[find_gear(HUNTING_WEAPON, cards, ("cards",))] if is_hunt else [],
        blips=sorted(Counter(options.tracker.content.blips).elements()),
        tracker=tracker,
    )


def _heroes(options: GloriousDayOptions) -> list[int]:
    order = list(dict.fromkeys([*options.heroes, *NAMES[:NEWT]]))
    return [NAMES.index(name) for name in order[: options.players]]


def _mission_map(name: str, options: GloriousDayOptions, tracker: list[TrackerCard]) -> MissionMap:
    missions = options.missions.content.missions
    if name not in missions:
        raise SettingError(("missions",), f"there is no card for the mission {name}")
    with at_key("missions", name):
        mission_map = build_map(name, missions[name], options.boards.content.boards)
    for level, wanted in zip(THREAT_LEVELS, mission_map.tracker):
        count = sum(card.level == level for card in tracker)
        if wanted > count:
            cause = f"it needs {wanted} cards of level {level}, but the tracker has {count}"
            raise SettingError(("missions", name, "tracker"), cause)
    return mission_map
