"""Where Aliens are due to appear, from what everyone knows."""

from functools import lru_cache
from typing import Final

from librt.vecs import vec

from xenogym.envs.aliens1989.model.battle_map import BattleMap
from xenogym.envs.aliens1989.model.components import DIE, Mission
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.lair_plan import ROOMS
from xenogym.envs.aliens1989.model.shelters import Shelters
from xenogym.envs.aliens1989.model.variant import turn_index
from xenogym.envs.aliens1989.rules.arrivals import ANY_ROW, GOLD, colours_on
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions.lair import ALIEN_CARD, EMPTY_CARD, SENTRY_TURNS

ROOM_CARD_ALIENS: Final = 0.8
MOST_CACHED: Final = 500


def ambush_odds(known: Knowledge) -> vec[float]:
    """How many Aliens are expected to appear next turn, and attack each square at once."""
    if known.map.is_lair:
        return _odds_in_the_lair(known)
    part, turn, memos = known.public.part, known.public.turn + 1, known.variant.memos
    index = turn_index(part, turn)
    if not len(memos.ambushes[index]):
        memos.ambushes[index] = _chart_odds(known.map, colours_on(known.variant, part, turn))
    return memos.ambushes[index]


def shelters_of(known: Knowledge) -> Shelters | None:
    """In the lair the odds and the goal change too often for them to be worth keeping."""
    if known.map.is_lair:
        return None
    part, turn, memos = known.public.part, known.public.turn + 1, known.variant.memos
    index = 2 * turn_index(part, turn) + int(known.grid is not known.map.open)
    shelters = memos.shelters[index]
    if shelters is None:
        colours = colours_on(known.variant, part, turn)
        shelters = memos.shelters[index] = _chart_shelters(known.map, known.grid, colours)
    return shelters


@lru_cache(MOST_CACHED)
def _chart_shelters(battle_map: BattleMap, grid: Grid, colours: tuple[str, ...]) -> Shelters:
    return Shelters(grid, _chart_odds(battle_map, colours), battle_map.to_exit)


def _odds_in_the_lair(known: Knowledge) -> vec[float]:
    public, numbers = known.public, known.variant.expansion
    wave_aliens = float(numbers.waves * sum(numbers.wave_sizes)) / DIE
    has_waves = public.mission() is not Mission.RESCUE
    per_stairwell = wave_aliens / float(len(known.map.lair.rims)) if has_waves else 0.0
    return _lair_odds(known.map, per_stairwell, tuple(rooms_due(known)))


def rooms_due(known: Knowledge) -> list[float]:
    """By the number of the room, the Aliens to expect next turn if a Marine has entered it."""
    public = known.public
    deck = known.variant.expansion.sentry_cards
    draws = len(deck) if public.mission() is Mission.RESCUE else deck.count(EMPTY_CARD) + 1
    sentries = float(deck.count(ALIEN_CARD)) / float(draws)
    due = [ROOM_CARD_ALIENS] * (ROOMS + 1)
    for visit in public.lair.visits:
        turns_since = public.turn + 1 - visit.turn
        if turns_since > 1:
            due[visit.room] = sentries if turns_since <= 1 + SENTRY_TURNS else 0.0
    if public.mission() is Mission.RESCUE and public.turn == 1:  # Newt's room has no card
        due[known.map.lair.room_at[known.map.starts[1]]] = 0.0
    return due


@lru_cache(MOST_CACHED)
def _chart_odds(battle_map: BattleMap, colours: tuple[str, ...]) -> vec[float]:
    odds = vec[float]([0.0] * battle_map.open.size)
    for colour in colours:
        if colour == GOLD:  # It appears in Burke's room, out of anyone's reach.
            continue
        lists = list(battle_map.drops) if colour == ANY_ROW else [colour]
        for name in lists:
            for square, chance in enumerate(battle_map.drop_odds[name]):
                odds[square] += chance / float(len(lists))
    return odds


@lru_cache(MOST_CACHED)
def _lair_odds(
    battle_map: BattleMap, per_stairwell: float, by_room: tuple[float, ...]
) -> vec[float]:
    odds = vec[float]([0.0] * battle_map.open.size)
    for rim in battle_map.lair.rims:
        for square in rim:
            odds[square] += per_stairwell / 2.0  # of two or three, only one can take each Marine
    for name, chances in battle_map.drop_odds.items():
        due = by_room[int(name)]
        for square in range(len(chances)):
            odds[square] += due * chances[square]
    return odds
