"""The words that every game uses for its sides and their outcomes."""

from typing import Final

MARINES: Final = "marines"
ALIENS: Final = "aliens"
SIDES: Final = (MARINES, ALIENS)

WIN: Final = "win"
DRAW: Final = "draw"
LOSS: Final = "loss"
REWARDS: Final = {WIN: 1.0, DRAW: 0.0, LOSS: -1.0}
MIRRORED: Final = {WIN: LOSS, DRAW: DRAW, LOSS: WIN}


def other_side(side: str) -> str:
    return ALIENS if side == MARINES else MARINES
