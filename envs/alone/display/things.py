"""The keys that join what is drawn, the cards that explain it and the offers that concern it."""

from xenogym.envs.alone.display.card_words import creature_state
from xenogym.envs.alone.model.components import KINDS
from xenogym.envs.alone.rules.sightings import Glimpse

HERO, ROUND, LIFE, SELF_CONTROL = "hero", "round", "life", "self-control"


def sector(place: int) -> str:
    """A place is a cell for the Hero, and a sector for Evil."""
    return f"sector:{place}"


def symbol(name: str) -> str:
    return f"symbol:{name}"


def any_creature(kind: int) -> str:
    """How the key of every creature of a kind begins."""
    return f"creature:{KINDS[kind]}:"


def token(kind: int, number: int) -> str:
    """A creature as Evil knows it. The last colon keeps token 1 from being the start of 12."""
    return f"{any_creature(kind)}{number}:"


def glimpsed(glimpse: Glimpse, cell: int) -> str:
    """A creature as the Hero knows it. Those that he cannot tell apart share a key."""
    return f"{any_creature(glimpse.kind)}{cell}:{creature_state(glimpse)}"


def species(kind: int) -> str:
    return f"species:{KINDS[kind]}"


def mission(colour: int) -> str:
    return f"mission:{colour}"


def item(number: int) -> str:
    return f"item:{number}"


def in_hand(card: int) -> str:
    return f"hand:{card}"
