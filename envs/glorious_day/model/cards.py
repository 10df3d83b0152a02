"""Cards and their effects, as plain attributes that are quick to read."""

from __future__ import annotations

from enum import Enum
from typing import Any, Final, final

from xenogym.envs.glorious_day.model.components import (
    DEATH_ROLL,
    DEFENCE_ROLL,
    STATS,
    TECH_ROLL,
    CardType,
)

ANY_RANGE: Final = 99
ROLLS: Final = {"tech": TECH_ROLL, "defence": DEFENCE_ROLL, "death": DEATH_ROLL}


class Verb(Enum):
    EXHAUST = "exhaust"
    DISCARD = "discard"
    RECYCLE = "recycle"
    SALVAGE = "salvage"
    REVEAL = "reveal"
    SPEND = "spend"
    DIAL = "dial"
    MOD = "mod"
    GRANT = "grant"
    REROLL = "reroll"
    STAND = "stand"
    SEAL = "seal"
    HIT = "hit"
    PEEK = "peek"
    SPAWN = "spawn"
    RUSH = "rush"
    SURGE = "surge"
    GROW = "grow"
    BREACH = "breach"
    HUGGER = "hugger"


@final
class Effect:
    def __init__(
        self, verb: Verb, word: str, number: int, then: list[Effect], everyone: bool
    ) -> None:
        self.verb = verb
        self.word = word  # a stat, a weapon, a roll, an action or a type of card
        self.number = number
        self.then = then  # what a matching reveal does
        self.everyone = everyone


@final
class Abilities:
    """The effects of a card or a character, by their trigger."""

    def __init__(self, read: Any) -> None:
        self.on_activation: list[Effect] = read.effects("on")
        self.end_of_activation: list[Effect] = read.effects("end")
        self.action: list[Effect] = read.effects("action")
        self.free: list[Effect] = read.effects("free")
        self.react: list[Effect] = read.effects("react")
        self.now: list[Effect] = read.effects("now")
        self.bonuses = [0] * len(STATS)
        self.fire_costs: dict[str, int] = {}  # changes, by the weapon's name
        self.rerolls = 0
        always: list[Effect] = read.effects("always")
        for effect in always:
            if effect.verb is Verb.REROLL:
                self.rerolls |= ROLLS[effect.word]
            elif effect.word in STATS:
                self.bonuses[STATS.index(effect.word)] += effect.number
            else:
                self.fire_costs[effect.word] = self.fire_costs.get(effect.word, 0) + effect.number


@final
class Card:
    """One kind of endurance card."""

    def __init__(self, name: str, kind: CardType, read: Any) -> None:
        self.name = name
        self.title = name.replace("_", " ")
        self.type = kind
        self.copies: int = read.copies
        self.cost: int = read.cost
        self.abilities = Abilities(read)
        self.is_gear = kind is CardType.WEAPON or kind is CardType.EQUIPMENT
        weapon = kind is CardType.WEAPON
        keywords: list[str] = read.keywords if weapon else []
        self.fire: int = read.fire if weapon else 0
        self.range: int = (read.range or ANY_RANGE) if weapon else 0
        self.roll: int = read.roll if weapon else 0
        self.dice: int = read.dice if weapon else 0
        self.hits: int = read.hits if weapon else 0
        self.grenade_range: int = read.grenade_range if weapon else 0
        self.backup = "backup" in keywords
        self.bulky = "bulky" in keywords
        self.cumbersome = "cumbersome" in keywords
        self.full_auto = "full_auto" in keywords
        self.grenade = "grenade" in keywords
        self.area = "area" in keywords
        self.spent = "spend" in keywords
        self.is_main_weapon = weapon and not self.backup


@final
class CharacterCard:
    def __init__(self, name: str, read: Any, gear: list[int]) -> None:
        self.name = name.title()
        self.rank: int = read.rank
        self.hero: list[int] = [*read.hero, 0]
        self.grunt: list[int] = [*read.grunt, 0]
        self.abilities = Abilities(read)
        self.gear = gear


@final
class TrackerCard:
    def __init__(self, kind: str, at: str, level: int, blips: int, effects: list[Effect]) -> None:
        self.type = kind
        self.at = at
        self.level = level
        self.blips = blips
        self.effects = effects


def has_verb(effects: list[Effect], verb: Verb) -> bool:
    return any(effect.verb is verb for effect in effects)


def amount(effects: list[Effect], verb: Verb) -> int:
    return sum(effect.number for effect in effects if effect.verb is verb)
