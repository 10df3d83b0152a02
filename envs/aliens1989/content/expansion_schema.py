"""The cards, tables and numbers of the Expansion, as a validated file."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from xenogym.envs.aliens1989.content.schemas import (
    CharacterCard,
    Count,
    Harm,
    Turn,
    WeaponName,
    letters,
)
from xenogym.envs.aliens1989.model.components import DIE
from xenogym.envs.files.lists import split_words
from xenogym.envs.files.settings import Settings

Amount = Annotated[int, Field(ge=0, le=200)]


class Newcomers(Settings):
    spunkmeyer: CharacterCard
    ferro: CharacterCard
    bishop: CharacterCard


class Facehugger(Settings):
    attack: Annotated[str, letters("ACL")]
    penalty: int = Field(ge=0, le=20)


class Queen(Settings):
    actions: int = Field(ge=1, le=4)
    safe_hits: Amount
    guards: int = Field(ge=0, le=8)
    ram: Harm
    tooth: Harm
    tail: Harm
    claw: Harm


class RoomCards(Settings):
    alien: Count
    facehugger: Count
    empty: Count


class SentryCards(Settings):
    alien: Count
    empty: Annotated[Count, Field(ge=1)]  # a draw goes on until one turns up


class ByWeapon(Settings):
    flame: Amount
    shotgun: Amount
    rifle: Amount
    machine_gun: Amount
    pistol: Amount


class Expansion(Settings):
    version: Literal[1] = 1
    newcomers: Newcomers
    burkes_weapon: WeaponName
    facehugger: Facehugger
    queen: Queen
    room_cards: RoomCards
    sentry_cards: SentryCards
    wave_sizes: Annotated[
        list[Count], BeforeValidator(split_words), Field(min_length=DIE, max_length=DIE)
    ]
    waves: int = Field(ge=0, le=9)
    reactor_damage: ByWeapon
    critical_damage: int = Field(ge=1, le=200)
    shots_per_load: ByWeapon
    launcher_grenades: Amount
    sentry_gun_shots: Amount
    apc_turn: Turn
