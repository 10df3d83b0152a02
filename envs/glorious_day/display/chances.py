"""The exact odds that a person is shown, rerolls included."""

from collections import defaultdict
from typing import NamedTuple

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.drawing.wording import percent
from xenogym.envs.glorious_day.analysis.odds import expected_hits, hit_chance
from xenogym.envs.glorious_day.model.actions import WEAPON_SLOTS
from xenogym.envs.glorious_day.model.cards import Card
from xenogym.envs.glorious_day.model.components import (
    ALIEN_DIE,
    BREAKS_ON,
    DEATH_ROLL,
    DEFENCE,
    DEFENCE_ROLL,
    MARINE_DIE,
    SENTRY_KILLS_ON,
    TECH,
    TECH_ROLL,
)
from xenogym.envs.glorious_day.model.grid import distance
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.marines.gear import stat, use_reroll, weapon_range
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.targeting import defenders

BREAK_CHANCE = (ALIEN_DIE - BREAKS_ON + 1) / ALIEN_DIE
SENTRY_CHANCE = 1 - (1 - SENTRY_KILLS_ON / MARINE_DIE) ** 2


class Fate(NamedTuple):
    """How likely each end of a defence roll is. A facehugger's mark counts as `down`."""

    safe: float
    down: float
    dead: float

    def text(self, is_facehugger: bool) -> str:
        if is_facehugger:
            return f"safe {percent(self.safe)}, marked {percent(self.down)}"
        safe, down, dead = map(percent, self)
        return f"safe {safe}, knocked down {down}, killed {dead}"


def _may_reroll(variant: Variant, character: Character, roll: int) -> bool:
    return use_reroll(variant, character.clone(), roll)


def tech_chance(variant: Variant, character: Character) -> float:
    failure = max(MARINE_DIE - stat(variant, character, TECH), 0) / MARINE_DIE
    return 1 - failure ** (2 if _may_reroll(variant, character, TECH_ROLL) else 1)


def search_chance(public: Public, square: int) -> float:
    mission = public.mission
    if square in mission.located:
        return 1.0
    located = len(mission.located)
    return (len(mission.hidden) - located) / (len(mission.mission_blips) - located)


def fate(variant: Variant, victim: Character, size: int, is_facehugger: bool) -> Fate:
    if size <= 0:
        return Fate(1.0, 0.0, 0.0)
    totals, defence = range(size, size + MARINE_DIE), stat(variant, victim, DEFENCE)
    dead = sum(total >= MARINE_DIE for total in totals) / MARINE_DIE
    down = sum(defence < total < MARINE_DIE for total in totals) / MARINE_DIE
    if is_facehugger:
        down, dead = down + dead, 0.0
    if _may_reroll(variant, victim, DEFENCE_ROLL):
        down, dead = (down + dead) * down, (down + dead) * dead
    elif _may_reroll(variant, victim, DEATH_ROLL):
        down, dead = down + dead * down, dead * dead
    return Fate(max(1 - down - dead, 0.0), down, dead)


def sentry_shots(public: Public, square: int) -> int:
    """How many guns would fire at a piece on this square."""
    if not public.is_covered(square):
        return 0
    arcs, guns = public.mission.arcs[square], enumerate(public.mission.guns)
    return sum(arcs >> index & 1 == 1 and public.sees(gun, square) for index, gun in guns)


def shot_dead(public: Public, shots: int) -> float:
    return 1 - (1 - SENTRY_CHANCE) ** min(shots, public.mission.ammunition)


def sizes_after_fire(public: Public, square: int, size: int) -> dict[int, float]:
    """What is left of an attacker if every defender fires their best weapon for all it is worth."""
    sizes = {size: 1.0}
    for shooter in defenders(public, square):
        weapons = _defensive_weapons(public, shooter, square)
        if weapons:
            best = max(weapons, key=lambda weapon: expected_hits(weapon, shooter.dial, size))
            sizes = _after_attack(sizes, best, shooter.dial)
    return sizes


def _defensive_weapons(public: Public, shooter: Character, square: int) -> list[Card]:
    variant, away = public.variant, distance(shooter.square, square)
    held = [variant.cards[card] for card in shooter.gear[:WEAPON_SLOTS] if card != NO_CARD]
    ready = [weapon for weapon in held if not weapon.cumbersome and not weapon.area]
    return [weapon for weapon in ready if away <= weapon_range(variant, shooter, weapon)]


def _after_attack(sizes: dict[int, float], weapon: Card, dial: int) -> dict[int, float]:
    after = defaultdict[int, float](float)
    for size, going in sizes.items():
        left, shots = size, 0
        while left and (weapon.full_auto or not shots):
            chance = hit_chance(weapon, max(dial - shots, 1))
            after[left] += going * (1 - chance)
            left, going, shots = max(left - weapon.hits, 0), going * chance, shots + 1
        after[left] += going
    return after
