"""The keys that join a thing's shapes, its card and the offers that concern it."""

from xenogym.envs.escape.display.names import ITEM_NAMES, SEAT_TITLES
from xenogym.envs.escape.model.components import Item


def player(seat: int) -> str:
    """A motion finds its piece by the start of a key, and no name starts with another."""
    return f"player:{SEAT_TITLES[seat]}"


def badge(seat: int) -> str:
    return f"heard:{SEAT_TITLES[seat]}"


def sector(number: int) -> str:
    return f"sector:{number}"


def item(held: Item) -> str:
    return f"item:{ITEM_NAMES[held]}"
