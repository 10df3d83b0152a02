"""Action ids."""

from typing import Final

PASS: Final = 0
ATTACK: Final = 1
SEDATE: Final = 2
TELEPORT: Final = 3
SPOTLIGHT: Final = 4
DISCARD: Final = 5  # plus the item's place in ITEMS
REVEAL: Final = 11  # plus the number of seats in between
SECTOR: Final = 26  # plus the sector's number


def revealed_seat(action: int, seat: int, players: int) -> int:
    return (seat + 1 + action - REVEAL) % players
