"""The numbers that stand for "none" where compiled code keeps a plain integer."""

from typing import Final

NOBODY: Final = -1  # in place of a seat or a character
NOWHERE: Final = -1  # in place of a square, a sector or a zone
NO_CARD: Final = -1
NONE: Final = -1  # in place of any other index
SPECTATOR: Final = -2  # in place of a seat, for one who is shown every player's secrets
