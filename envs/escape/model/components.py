"""The characters and cards in the box."""

from enum import Enum, auto
from typing import Final


class Character(Enum):
    ALIEN = auto()
    CAPTAIN = auto()
    PILOT = auto()
    PSYCHOLOGIST = auto()
    SOLDIER = auto()
    FIRST_OFFICER = auto()
    CO_PILOT = auto()
    ENGINEER = auto()
    MEDIC = auto()


class Item(Enum):
    ADRENALINE = auto()
    ATTACK = auto()
    SEDATIVES = auto()
    TELEPORT = auto()
    SPOTLIGHT = auto()
    DEFENCE = auto()


class SectorCard(Enum):
    """A card with an icon also gives an item."""

    OWN_NOISE = auto()
    OWN_NOISE_ICON = auto()
    ANY_NOISE = auto()
    ANY_NOISE_ICON = auto()
    SILENCE = auto()


CHARACTERS: Final[list[Character]] = list(Character)
BLACK_CREW: Final = CHARACTERS[1:5]
COMBINED_CREW: Final = CHARACTERS[1:]
ITEMS: Final[list[Item]] = list(Item)
SECTOR_CARDS: Final[list[SectorCard]] = list(SectorCard)

MAX_PLAYERS: Final = 16
MAX_ROUNDS: Final = 99
PLAYERS_PER_BOX: Final = 8
PILOT_TELEPORTS: Final = 3  # ESC-36: how often the Pilot uses one Teleport card


def is_own_noise(card: SectorCard | None) -> bool:
    return card is SectorCard.OWN_NOISE or card is SectorCard.OWN_NOISE_ICON


def is_any_noise(card: SectorCard | None) -> bool:
    return card is SectorCard.ANY_NOISE or card is SectorCard.ANY_NOISE_ICON


def has_icon(card: SectorCard) -> bool:
    return card is SectorCard.OWN_NOISE_ICON or card is SectorCard.ANY_NOISE_ICON
