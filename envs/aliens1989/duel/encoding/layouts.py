"""The duel's board. Its context and its features are laid out as those of a battle."""

from typing import Final

from xenogym.envs.core.engine.layout import Layout

SIDE: Final = 8  # of the largest hangar

BOARD: Final = Layout()
SQUARES: Final = BOARD.add(
    "squares", "Where each of the two stands.", shape=(SIDE, SIDE), planes=("ripley", "queen")
)
