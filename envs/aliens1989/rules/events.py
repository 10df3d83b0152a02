"""What can happen in a game, and who is told of it."""

from __future__ import annotations

from enum import IntEnum, auto
from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i32, i64, mypyc_attr

from xenogym.envs.aliens1989.model.components import Creature
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.core.engine.sentinels import NOBODY, NONE, NOWHERE
from xenogym.envs.core.parts.events import EVERYONE, Event as BaseEvent
from xenogym.envs.core.parts.log import Log

NO_AUDIENCE: Final = 0  # Only the rules know of what their own Aliens do in the fog.


class EventKind(IntEnum):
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


def no_contacts(marines: i64) -> Contacts:
    return Contacts([], (), [NOWHERE] * marines)


@final
@mypyc_attr(serializable=True, acyclic=True, free_list_len=1)
class Event(BaseEvent):
    def __init__(
        self,
        kind: EventKind,
        marine: i64 = NOBODY,
        square: i64 = NOWHERE,
        number: i64 = 0,
        roll: i64 = 0,
        which: i64 = NONE,
        other_square: i64 = NOWHERE,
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


KINDS: Final[list[EventKind]] = list(EventKind)
CREATURES: Final[list[Creature]] = list(Creature)
FIELDS: Final = 9  # the numbers that an event is stored as
SPARE_EVENTS: Final = 64


@final
@mypyc_attr(acyclic=True)
class History:
    """The log, as a run of numbers.

    With an object for each event, a batch of games would be scattered over several times as much
    memory, and would spend much of its time waiting for it.

    Clones share the numbers, and each reads only as far as it has got. The first to add an event
    writes on in place. Any other then finds a kind there, which is never 0, and makes a copy.
    """

    def __init__(self) -> None:
        self._numbers = vec[i32]()
        self._used: i64 = 0
        self._contacts: Log[Contacts] | None = None  # those of the CONTACTS events, in order

    def clone(self) -> History:
        twin = History()
        twin._numbers, twin._used = self._numbers, self._used
        twin._contacts = None if self._contacts is None else self._contacts.clone()
        return twin

    def add(self, event: Event) -> None:
        if self._used == len(self._numbers) or self._numbers[self._used]:
            self._move_out()
        numbers, at = self._numbers, self._used
        numbers[at], numbers[at + 1] = event.kind, event.creature
        numbers[at + 2], numbers[at + 3] = i32(event.marine), i32(event.square)
        numbers[at + 4], numbers[at + 5] = i32(event.number), i32(event.roll)
        numbers[at + 6], numbers[at + 7] = i32(event.which), i32(event.other_square)
        numbers[at + 8] = i32(event.audience)
        self._used = at + FIELDS
        if event.contacts is not None:
            if self._contacts is None:
                self._contacts = Log()
            self._contacts.add(event.contacts)

    def _move_out(self) -> None:
        room = FIELDS * (SPARE_EVENTS + self._used // FIELDS // 2)
        self._numbers = extend(self._numbers[: self._used], vec[i32]([0] * room))

    def entries(self) -> list[Event]:
        """Every event, oldest first."""
        contacts = [] if self._contacts is None else self._contacts.entries()[::-1]
        return [_read(self._numbers, at, contacts) for at in range(0, self._used, FIELDS)]

    def seen_by(self, seat: i64) -> list[Event]:
        return [event for event in self.entries() if event.is_for(seat)]

    def __reduce__(self) -> tuple[object, ...]:
        return history_of, (self.entries(),)


def _read(numbers: vec[i32], at: i64, contacts: list[Contacts]) -> Event:
    """`contacts` are those not yet read, the next one last. Both enums count from 1."""
    event = Event(KINDS[i64(numbers[at]) - 1])
    event.creature = CREATURES[i64(numbers[at + 1]) - 1]
    event.marine, event.square = i64(numbers[at + 2]), i64(numbers[at + 3])
    event.number, event.roll = i64(numbers[at + 4]), i64(numbers[at + 5])
    event.which, event.other_square = i64(numbers[at + 6]), i64(numbers[at + 7])
    event.audience = i64(numbers[at + 8])
    if event.kind is EventKind.CONTACTS:
        event.contacts = contacts.pop()
    return event


def history_of(events: list[Event]) -> History:
    history = History()
    for event in events:
        history.add(event)
    return history
