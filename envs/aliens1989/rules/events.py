"""What can happen in a game, and who is told of it."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.model.components import Creature
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.core.engine.sentinels import NOBODY, NONE, NOWHERE
from xenogym.envs.core.parts.events import EVERYONE, Event as BaseEvent

NO_AUDIENCE: Final = 0  # Only the rules know of what their own Aliens do in the fog.


class EventKind(Enum):
    """Each comment lists the fields of `Event` that the kind fills."""

    BATTLE = auto()  # which: the mission's index in the scenario
    TURN = auto()  # number
    PLACED = auto()  # marine, square
    NEXT_IN_ORDER = auto()  # marine
    STEPPED = auto()  # marine, square
    ESCAPED = auto()  # marine
    PICKED_UP = auto()  # marine; which: the body
    DROP_ROLLED = auto()  # square, other_square
    APPEARED = auto()  # square
    RECALLED = auto()  # square
    ALIEN_MOVED = auto()  # square; other_square: where from
    LEAPT = auto()  # marine, square
    ATTACKED = auto()  # marine, roll
    IN_COMBAT = auto()  # marine
    GRABBED = auto()  # marine
    CARRIED_OFF = auto()  # marine, square
    PUSHED = auto()  # square
    FIRED = auto()  # marine, square, roll; number: the roll needed
    SURE_SHOT = auto()  # marine, square
    MELEED = auto()  # marine, square, roll; number: the roll needed
    LAUNCHED = auto()  # marine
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
    # The Expansion
    WEAPON_TAKEN = auto()  # marine; which: its index in WEAPONS
    ROOM_ENTERED = auto()  # marine; square: where from; which: the room
    ROOM_HAS_ALIEN = auto()  # which: the room
    ROOM_HAS_FACEHUGGER = auto()  # which: the room
    ROOM_HAS_QUEEN = auto()  # which: the room
    ROOM_IS_EMPTY = auto()  # which: the room
    SENTRIES = auto()  # which: the room; number
    WAVE = auto()  # which: the Stairwell; number
    GUARDS_WOKEN = auto()
    QUEEN_ROUSED = auto()  # number: the turn on which she attacks
    RAMMED = auto()  # marine, roll
    STRUCK = auto()  # marine, roll; which: 0 for tooth, 1 for tail and 2 for claw
    QUEEN_HIT = auto()  # number
    QUEEN_TESTED = auto()  # roll
    ATTACHED = auto()  # marine, square
    COCOONED = auto()  # marine, square
    COCOONED_TOO_LATE = auto()  # marine, square
    CAPTIVES_REACHED = auto()
    CUT_LOOSE = auto()  # marine
    ROSE = auto()  # marine
    EGG_OPENED = auto()  # marine
    REACTOR_DAMAGED = auto()  # number
    COUNTDOWN = auto()  # number
    BLOWN_UP = auto()  # marine, square
    ELEVATOR_CALLED = auto()  # marine; number: the turn on which it comes
    ELEVATOR_LEFT = auto()
    WENT_UP = auto()  # marine
    RACED_THE_BLAST = auto()  # number, roll
    WARNED = auto()
    SHIP_SAVED = auto()
    SHIP_CRASHED = auto()
    WENT_HOME = auto()
    # The optional rules
    WORKED = auto()  # marine; which: the task; number: the Actions spent so far
    UNLOADED = auto()  # marine
    RELOADED = auto()  # marine
    RAN_DRY = auto()  # marine
    CLICKED = auto()  # marine
    AMMO_CHECKED = auto()  # marine, number
    COCKED = auto()  # marine
    DECLARED = auto()  # marine, square, number
    JUMPED = auto()  # square
    STUNNED = auto()  # square
    SHOT_BY_FRIEND = auto()  # marine
    FIRE_LIT = auto()  # square
    DROPPED_IN_FIRE = auto()  # square
    THREW = auto()  # marine
    TRIED_GRENADE = auto()  # marine, roll
    STRUCK_BACK = auto()  # marine
    LEADER_LOST = auto()  # marine; number: the turn on which steps resume
    RUNNING = auto()  # marine
    DOOR_WORKED = auto()  # marine
    DOOR_WELDED = auto()  # marine; number: its strength
    DOOR_BATTERED = auto()  # number: its strength
    INITIATIVE = auto()  # marine, roll
    EJECTED = auto()  # marine
    HAS_AMMO = auto()  # marine
    HAS_NO_AMMO = auto()  # marine
    CLIP_TAKEN = auto()  # marine
    AMMO_DROPPED = auto()  # square
    AMMO_LOST = auto()
    AMMO_BURNING = auto()  # square; number: the turn on which it explodes
    AMMO_EXPLODED = auto()  # square
    APC_DUE = auto()  # number


@final
@mypyc_attr(serializable=True, acyclic=True)
class Contacts:
    """What one seat could see of the enemy through the fog when it last looked."""

    def __init__(self, aliens: list[Alien], blips: tuple[int, ...], marines: list[int]) -> None:
        self.aliens = aliens
        self.blips = blips
        self.marines = marines  # the square of each, or NOWHERE

    def summary(self) -> list[int]:
        """Numbers that differ whenever a seat should be told of its contacts again."""
        seen = [
            4 * alien.square + 2 * int(alien.stunned) + int(alien.moved) for alien in self.aliens
        ]
        return [len(seen), *seen, *self.blips, *self.marines]


def no_contacts(marines: int) -> Contacts:
    return Contacts([], (), [NOWHERE] * marines)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Event(BaseEvent):
    def __init__(
        self,
        kind: EventKind,
        marine: int = NOBODY,
        square: int = NOWHERE,
        number: int = 0,
        roll: int = 0,
        which: int = NONE,
        other_square: int = NOWHERE,
    ) -> None:
        self.audience = EVERYONE
        self.kind = kind
        self.marine = marine
        self.square = square
        self.number = number  # a figure that is told as it stands
        self.roll = roll
        self.which = which  # the one that is meant, among the things that the kind is about
        self.other_square = other_square
        self.creature = Creature.ALIEN
        self.contacts: Contacts | None = None

    def of(self, alien: Alien) -> Event:
        """Say which kind of creature this is about."""
        self.creature = alien.kind
        return self
