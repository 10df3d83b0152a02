"""The numbers that stand for "none" where compiled code keeps a plain integer."""

from typing import Final

NOBODY: Final = -1
"""Stands in place of a seat or a character. It is a finished state's `to_move`."""
NOWHERE: Final = -1
"""Stands in place of a square, a sector or a zone."""
NO_CARD: Final = -1
"""Stands in place of a card."""
NONE: Final = -1  # in place of any other index
SPECTATOR: Final = -2
"""Stands in place of a seat, for one who is shown every player's secrets."""
