"""The words that every game uses for its sides and their outcomes."""

from typing import Final

MARINES: Final = "marines"
"""The side of the people, in every game."""
ALIENS: Final = "aliens"
"""The side that opposes the people, in every game."""
SIDES: Final = (MARINES, ALIENS)
"""Both sides, the marines first."""

WIN: Final = "win"
"""The outcome of a seat that has won."""
DRAW: Final = "draw"
"""The outcome of a seat that has neither won nor lost."""
LOSS: Final = "loss"
"""The outcome of a seat that has lost."""
REWARDS: Final = {WIN: 1.0, DRAW: 0.0, LOSS: -1.0}
MIRRORED: Final = {WIN: LOSS, DRAW: DRAW, LOSS: WIN}


def other_side(side: str) -> str:
    return ALIENS if side == MARINES else MARINES
