"""The keys that join what is drawn on the table to its card and to the moves that concern it."""

FORECAST = "forecast"
LAST_ROLL = "last roll"
NEXT_STEP = "next step"


def zone(number: int) -> str:
    return f"zone:{number}"


def slot(zone: int, index: int) -> str:
    return f"slot:{zone}:{index}"


def ufo(zone: int, index: int) -> str:
    return f"ufo:{zone}:{index}"


def unit(place: int, kind: int, index: int = 0) -> str:
    """Soldiers of one kind have no index, since a move that takes one may take any."""
    return f"unit:{place}:{kind}:{index}"


def stock(kind: int) -> str:
    return f"stock:{kind}"


def card(number: int) -> str:
    """An asset or a technology."""
    return f"card:{number}"


def choice(action: int) -> str:
    """A card that is there only to be chosen with this action."""
    return f"choice:{action}"
