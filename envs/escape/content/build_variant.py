"""Checking that a scenario and its options go together, and flattening them into a variant."""

from enum import Enum
from typing import TypeVar

from xenogym.envs.core import Game
from xenogym.envs.escape.content.options import EscapeOptions
from xenogym.envs.escape.content.schemas import ItemDeck, Scenario, SectorDeck
from xenogym.envs.escape.model.components import (
    BLACK_CREW,
    COMBINED_CREW,
    ITEMS,
    PLAYERS_PER_BOX,
    SECTOR_CARDS,
)
from xenogym.envs.escape.model.variant import ARENA_PODS, Variant
from xenogym.envs.escape.model.zone import Zone
from xenogym.envs.escape.model.zone_map import Terrain, ZoneMap
from xenogym.envs.files.settings import SettingError

Card = TypeVar("Card", bound=Enum)


def build_variant(game: Game, scenario: Scenario, options: EscapeOptions) -> Variant:
    _check_options(scenario, options)
    boxes = 2 if options.players > PLAYERS_PER_BOX else 1
    cards = options.cards.content
    pod_cards = options.pod_cards or scenario.pod_cards  # ESC-29
    return Variant(
        game,
        zone=Zone(options.zone.content, safe_is_closed=scenario.arena),
        players=options.players,
        rounds=options.rounds,
        item_limit=options.item_limit,
        kills_to_win=options.kills_to_win or options.players,
        crew=COMBINED_CREW if options.combined or boxes > 1 else BLACK_CREW,
        sector_cards=_deck(SECTOR_CARDS, cards.sector_cards, boxes),
        items=[] if scenario.items_from == "nothing" else _deck(ITEMS, cards.items, boxes),
        greens=0 if pod_cards == "none" else cards.pod_cards.green,
        reds={"all": cards.pod_cards.red, "one_red": 1, "none": 0}[pod_cards],
        race=scenario.race,
        feeding=scenario.feeding,
        face_down_items=scenario.face_down_items,
        powers=scenario.powers,
        infection=scenario.infection,
        arena=scenario.arena,
        icons_give_items=scenario.items_from == "icons",
        silence_gives_items=scenario.items_from == "silence",
    )


def _deck(kinds: list[Card], one_box: SectorDeck | ItemDeck, boxes: int) -> list[Card]:
    counts: dict[str, int] = one_box.model_dump()
    return [kind for kind in kinds for _ in range(boxes * counts[kind.name.lower()])]


def _check_options(scenario: Scenario, options: EscapeOptions) -> None:
    if options.pod_cards not in (None, "none") and (scenario.race or scenario.arena):
        raise SettingError(("pod_cards",), "this scenario is played without pod cards")
    if options.kills_to_win is not None and not scenario.arena:
        raise SettingError(("kills_to_win",), "this option is only for the arena scenario")
    if scenario.arena and not _suits_arena(options.zone.content):
        raise SettingError(
            ("zone",),
            f"{options.zone.source} is no arena: its pods are not linked by dangerous sectors",
        )


def _suits_arena(zone_map: ZoneMap) -> bool:
    """ESC-47: the pods that players start on must be linked by dangerous sectors."""
    pods = zone_map.pods[:ARENA_PODS]
    linked = zone_map.reachable([pods[0]], Terrain.DANGEROUS, Terrain.POD)
    return linked.issuperset(pods) and not linked.isdisjoint(zone_map.cells(Terrain.DANGEROUS))
