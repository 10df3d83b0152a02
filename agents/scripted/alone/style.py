"""What the scripted Hero makes of things, in steps of his way. A plain step along it is 0.

The figures were fitted by playing against scripted Evil.
"""

from typing import Final

NOISE: Final = 0.05  # against walking towards one

EXPLORE: Final = -0.05  # into a hidden sector
EXPLORE_NOISE: Final = 1.7
EXPLORE_GOAL: Final = 2.9  # by the chance that the sector is his goal
EXPLORE_DANGER: Final = 0.6  # that he knows to be there
EXPLORE_AGAIN: Final = 0.25  # where he saw nothing before

LOCATE: Final = -3.1
LOCATE_DOUBT: Final = 0.2  # for each cell where his goal could be
LOCATE_DISTANCE: Final = 0.06  # for each step since the last time

SWITCH: Final = 1.6
SEARCH_ROOM: Final = 1.3
SEARCH_CORRIDOR: Final = -2.9
SIDE_MISSION: Final = 0.8

STAYING: Final = 1.4  # against it, for each point that creatures in his sector would take
CAUTION: Final = 1.0  # for anything but walking on, in nightmare mode

FIGHT: Final = -2.0
KILL: Final = 1.3
KILL_HERE: Final = 0.4  # for each point that the creature would cost him
KILL_AHEAD: Final = 1.15
KILL_ASIDE: Final = -1.5
CHARGE: Final = 0.3

# These are in points recovered.
BULLET_TIME: Final = 1.6
SAVING: Final = 4.15  # against any use of adrenaline, with the whole round to come
