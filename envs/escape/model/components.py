"""The characters and cards in the box."""

from enum import Enum
from typing import Final


class Character(Enum):
    ALIEN = "an alien"
    CAPTAIN = "the Captain"
    PILOT = "the Pilot"
    PSYCHOLOGIST = "the Psychologist"
    SOLDIER = "the Soldier"
    FIRST_OFFICER = "the First Officer"
    CO_PILOT = "the Co-pilot"
    ENGINEER = "the Engineer"
    MEDIC = "the Medic"


class Item(Enum):
    ADRENALINE = "Adrenaline"
    ATTACK = "Attack"
    SEDATIVES = "Sedatives"
    TELEPORT = "Teleport"
    SPOTLIGHT = "Spotlight"
    DEFENCE = "Defence"


class SectorCard(Enum):
    OWN_NOISE = "Noise in your sector"
    OWN_NOISE_ICON = "Noise in your sector, with an item icon"
    ANY_NOISE = "Noise in any sector"
    ANY_NOISE_ICON = "Noise in any sector, with an item icon"
    SILENCE = "Silence"


CHARACTERS: Final[list[Character]] = list(Character)
BLACK_CREW: Final = CHARACTERS[1:5]
COMBINED_CREW: Final = CHARACTERS[1:]
ITEMS: Final[list[Item]] = list(Item)
SECTOR_CARDS: Final[list[SectorCard]] = list(SectorCard)

MAX_PLAYERS: Final = 16
PLAYERS_PER_BOX: Final = 8


def is_own_noise(card: SectorCard | None) -> bool:
    return card is SectorCard.OWN_NOISE or card is SectorCard.OWN_NOISE_ICON


def is_any_noise(card: SectorCard | None) -> bool:
    return card is SectorCard.ANY_NOISE or card is SectorCard.ANY_NOISE_ICON


def has_icon(card: SectorCard) -> bool:
    return card is SectorCard.OWN_NOISE_ICON or card is SectorCard.ANY_NOISE_ICON
