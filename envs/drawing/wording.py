"""Small turns of phrase that every game's display needs."""

from collections.abc import Iterable

ROUNDING = 1e-9  # A sum of chances can miss 0 or 1 by this much.


def counted(number: int, noun: str, plural: str = "") -> str:
    """Such as "1 Action" and "2 Actions"."""
    return f"{number} {noun if number == 1 else plural or f'{noun}s'}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    """Such as "Hicks, Drake and Frost"."""
    parts = list(items)
    return f" {joint} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    """As the page rounds it: halves go up, and nothing that is in doubt reads as certain."""
    rounded = int(100 * chance + 0.5)
    return f"{min(max(rounded, 1), 99) if ROUNDING < chance < 1 - ROUNDING else rounded}%"
