"""Cards and their effects, as plain attributes that are quick to read."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Final, final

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
        self.word = word  # the argument that is not a number, such as the stat of a `mod`
        self.number = number
        self.then = then  # what a matching reveal does
        self.everyone = everyone


@final
@dataclass(frozen=True, eq=False)
class Abilities:
    """The effects of a card or a character, by their trigger."""

    on_activation: list[Effect]
    end_of_activation: list[Effect]
    action: list[Effect]
    free: list[Effect]
    react: list[Effect]
    now: list[Effect]

    # What the `always` effects add up to
    bonuses: list[int]  # for each of `STATS`
    fire_costs: dict[str, int]  # changes, by the weapon's name
    rerolls: int  # a bit for each of `ROLLS`


@final
@dataclass(frozen=True, eq=False)
class Card:
    """One kind of endurance card."""

    name: str
    type: CardType
    copies: int
    cost: int
    abilities: Abilities

    # Only weapons have these.
    fire: int = 0
    range: int = 0
    roll: int = 0
    dice: int = 0
    hits: int = 0
    grenade_range: int = 0
    backup: bool = False
    bulky: bool = False
    cumbersome: bool = False
    full_auto: bool = False
    grenade: bool = False
    area: bool = False
    spent: bool = False

    @property
    def title(self) -> str:
        return self.name.replace("_", " ")

    @property
    def is_gear(self) -> bool:
        return self.type is CardType.WEAPON or self.type is CardType.EQUIPMENT

    @property
    def is_main_weapon(self) -> bool:
        return self.type is CardType.WEAPON and not self.backup

    @property
    def is_hazard(self) -> bool:
        return self.type is CardType.HAZARD

    def played_effects(self) -> list[Effect]:
        """What it does when it is played as an event, or used as gear."""
        return self.abilities.action or self.abilities.free or self.abilities.react


@final
@dataclass(frozen=True, eq=False)
class CharacterCard:
    name: str
    rank: int
    hero: list[int]  # for each of `STATS`
    grunt: list[int]
    abilities: Abilities
    gear: list[int]  # the cards that it starts a mission with


@final
@dataclass(frozen=True, eq=False)
class TrackerCard:
    type: str
    at: str  # a spawn point's letter, T for a new tunnel, or N for the nearest entry
    level: int
    blips: int
    effects: list[Effect]


def has_verb(effects: list[Effect], verb: Verb) -> bool:
    return any(effect.verb is verb for effect in effects)


def amount(effects: list[Effect], verb: Verb) -> int:
    return sum(effect.number for effect in effects if effect.verb is verb)


def stat_change(effects: list[Effect], which: int) -> int:
    """What these effects add to one of `STATS`."""
    return amount([effect for effect in effects if effect.word == STATS[which]], Verb.MOD)
