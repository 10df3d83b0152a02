"""What a move costs, in words."""

from xenogym.envs.drawing.wording import counted
from xenogym.envs.glorious_day.display.names import listed
from xenogym.envs.glorious_day.rules.knowledge import Knowledge

ONE_ACTION = "1 action"


def cost(action: str, cards: int) -> str:
    parts = [part for part in (action, counted(cards, "endurance card") * bool(cards)) if part]
    return listed(parts) if parts else "nothing"


def shortage(known: Knowledge, cards: int) -> str:
    """A warning, if the deck cannot pay."""
    short = cards - known.piles.deck
    if short <= 0:
        return ""
    left = known.piles.endurance() - short
    return f"The deck is short, so this discards {short} for good, and leaves {left}."
