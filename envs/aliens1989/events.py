"""The record of a game."""

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.components import NO_ONE, NOWHERE
from xenogym.envs.aliens1989.pieces import Alien

# Who is told, when it is not one seat
EVERYBODY: Final = -1
THE_MARINES: Final = -2
THE_ALIENS: Final = -3


class Kind(Enum):
    BATTLE = auto()  # number: the map's place in the scenario
    TURN = auto()  # number
    PLACED = auto()  # marine, square
    NEXT_IN_ORDER = auto()  # marine
    STEPPED = auto()  # marine, square
    ESCAPED = auto()  # marine
    PICKED_UP = auto()  # marine; number: the body
    DROP_ROLLED = auto()  # square; number: the other square
    APPEARED = auto()  # square
    RECALLED = auto()  # square
    ALIEN_MOVED = auto()  # square; number: where from
    LEAPT = auto()  # marine, square
    ATTACKED = auto()  # marine, roll
    IN_COMBAT = auto()  # marine
    GRABBED = auto()  # marine
    CARRIED_OFF = auto()  # marine, square
    PUSHED = auto()  # square
    FIRED = auto()  # marine, square, roll; number: the roll needed
    SURE_SHOT = auto()  # marine, square
    MELEED = auto()  # marine, square, roll
    LAUNCHED = auto()  # marine, square
    ARMED = auto()  # marine, square
    EXPLODED = auto()  # square
    KILLED = auto()  # square
    ACID = auto()  # marine, roll
    BLAST = auto()  # marine, roll
    WOUNDED = auto()  # marine
    INCAPACITATED = auto()  # marine
    DIED = auto()  # marine, square
    BURNT = auto()  # marine, square
    FELL = auto()  # marine, square
    LEFT_BEHIND = auto()  # marine, square
    FLAME_WENT_OFF = auto()  # marine
    HALTED = auto()
    DOOR_SEALED = auto()
    CUTTING = auto()  # marine; number: the turn on which it opens
    BURKE_REFUSED = auto()
    BURKE_RELENTED = auto()
    BURKE_LOST = auto()
    DOOR_OPENED = auto()
    DOOR_SHUT = auto()
    POUNDING = auto()  # number: the turn on which it breaks
    DOOR_BROKEN = auto()
    GOLD = auto()  # number: the turn on which it gets in
    DUCTS_FOUND = auto()
    WAY_FOUND = auto()  # marine
    HESITATED = auto()  # marine
    WRONG_WAY = auto()  # marine
    DEAD_END = auto()  # marine
    NUKED = auto()  # number
    CONTACTS = auto()  # contacts


@final
@mypyc_attr(serializable=True, acyclic=True)
class Contacts:
    """What one seat could see of the enemy through the fog when it last looked."""

    def __init__(self, aliens: list[Alien], blips: list[int], marines: list[int]) -> None:
        self.aliens = aliens
        self.blips = blips
        self.marines = marines  # the square of each, or NOWHERE

    def summary(self) -> list[int]:
        seen = [4 * one.square + 2 * int(one.stunned) + int(one.moved) for one in self.aliens]
        return [len(seen), *seen, *self.blips, *self.marines]


@final
@mypyc_attr(serializable=True, acyclic=True)
class Event:
    def __init__(
        self,
        kind: Kind,
        marine: int = NO_ONE,
        square: int = NOWHERE,
        number: int = 0,
        roll: int = 0,
    ) -> None:
        self.kind = kind
        self.marine = marine
        self.square = square
        self.number = number
        self.roll = roll
        self.audience = EVERYBODY
        self.contacts: Contacts | None = None
