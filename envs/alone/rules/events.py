"""The kinds of event, each with its audience and the types of its facts.

The Hero does not know where he is, so what everyone is told never names a sector or a token.
"""

from __future__ import annotations

from typing import Any, Final, Generic, TypeVarTuple, cast, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.components import HERO_SEAT
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.rules.public import Outcome
from xenogym.envs.alone.rules.sightings import Clue, Glimpse, Sighting
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.parts.events import EVERYONE, Event as BaseEvent, only

Facts = TypeVarTuple("Facts")

EVIL: Final = ~only(HERO_SEAT)
NO_SEAT: Final = 0  # for a kind whose audience is given with each event
MOST_FACTS: Final = 4
SMALL: Final = 64  # It bounds each kind's table of shared events.


@final
class EventKind(Generic[*Facts]):
    """mypy checks the facts of a kind both where they are recorded and where they are read."""

    def __init__(self, name: str, audience: i64 = EVERYONE) -> None:
        self.name = name
        self.audience = audience
        self._shared: list[Event | None] = []

    def event(self, facts: tuple[*Facts]) -> Event:
        """An event never changes, so all games share those that hold only a small number or two."""
        key = _key(facts)
        if key == NONE:
            return Event(self, facts, self.audience)
        while len(self._shared) <= key:
            self._shared.append(None)
        event = self._shared[key]
        if event is None:
            event = self._shared[key] = Event(self, facts, self.audience)
        return event

    def matches(self, event: Event) -> bool:
        return event.kind is self

    def facts_of(self, event: Event) -> tuple[*Facts]:
        assert self.matches(event)
        return cast("tuple[*Facts]", event.facts())

    def __reduce__(self) -> str:
        return self.name  # A kind is pickled as the name that it has in this module.


@final
@mypyc_attr(serializable=True, acyclic=True)
class Event(BaseEvent):
    """Its facts are fields, since the garbage collector would walk a tuple for each event."""

    def __init__(self, kind: EventKind[*Facts], facts: tuple[*Facts], audience: i64) -> None:
        self.audience = audience
        self.kind: object = kind
        given: tuple[object, ...] = facts
        count: i64 = len(given)
        assert count <= MOST_FACTS
        self._count = count
        self._first = given[0] if count > 0 else None
        self._second = given[1] if count > 1 else None
        self._third = given[2] if count > 2 else None
        self._fourth = given[3] if count > 3 else None

    def facts(self) -> tuple[object, ...]:
        """`EventKind.facts_of` gives them their types."""
        return tuple([self._first, self._second, self._third, self._fourth][: self._count])

    def __reduce__(self) -> tuple[Any, ...]:
        # This is quicker than the base's search for the fields.
        return Event, (self.kind, self.facts(), self.audience)


def _key(facts: tuple[object, ...]) -> i64:
    """One number for all of these, or NONE unless they are at most two small numbers."""
    if len(facts) > 2:
        return NONE
    key: i64 = 0
    for fact in facts:
        if not isinstance(fact, int):
            return NONE
        number: i64 = fact
        if not 0 <= number < SMALL:
            return NONE
        key = SMALL * key + number
    return key


# The course of the game

CHAPTER: Final[EventKind[int, int, list[int]]] = EventKind("CHAPTER")
"""The chapters that are over, the character, and the room of each mission."""
DECKS: Final[EventKind[list[int]]] = EventKind("DECKS")
TURN: Final[EventKind[int, int, int, int]] = EventKind("TURN")
"""The round, the turn, the rounds until nightmare mode, and the Hero's adrenaline."""
WORKED: Final[EventKind[int, int]] = EventKind("WORKED")
"""The work that is done on the final mission, and all that it needs."""
MISSION_DONE: Final[EventKind[int]] = EventKind("MISSION_DONE")
"""Its colour."""
FINAL_STARTED: Final[EventKind[int, int]] = EventKind("FINAL_STARTED")
"""Its room, and the rounds until nightmare mode."""
ENDED: Final[EventKind[Outcome]] = EventKind("ENDED")

# What the Hero sees and hears

SIGHTED: Final[EventKind[int, Sighting, Sighting | None]] = EventKind("SIGHTED")
"""A cell counted from the Hero, what it shows, and what it showed if it was already revealed."""
FADED: Final[EventKind[list[int]]] = EventKind("FADED")
"""The cells of his notebook that are hidden again."""
NOISE: Final[EventKind[int]] = EventKind("NOISE")
"""Its direction."""
CLUE: Final[EventKind[int, Clue]] = EventKind("CLUE")
"""The room, and what he learns of it."""
SCANNED: Final[EventKind[list[int]]] = EventKind("SCANNED")
"""The creatures in each direction."""
SWITCHED: Final[EventKind[int]] = EventKind("SWITCHED")
"""The cell of the switch box in his notebook."""
ALL_LIT: Final[EventKind[()]] = EventKind("ALL_LIT")
ALL_DARK: Final[EventKind[()]] = EventKind("ALL_DARK")

# What he does, and what is done to him

CHOSE: Final[EventKind[Prompt, int]] = EventKind("CHOSE")
"""A prompt, and an answer that is not one of his seven actions."""
ANNOUNCED: Final[EventKind[int]] = EventKind("ANNOUNCED")
"""The action, unless it is a Locate."""
LOCATING: Final[EventKind[int, int]] = EventKind("LOCATING")
"""The two rooms of the Locate that he announces."""
AIMED: Final[EventKind[int, Glimpse]] = EventKind("AIMED")
"""A cell counted from the Hero, and the creature there that he chose among several."""
CANCELLED: Final[EventKind[()]] = EventKind("CANCELLED")
MOVED: Final[EventKind[int, bool]] = EventKind("MOVED")
"""The direction, and whether it is by a stair."""
FOUGHT: Final[EventKind[list[int], int]] = EventKind("FOUGHT")
"""The faces that he rolled, and the hits."""
MISSED: Final[EventKind[()]] = EventKind("MISSED")
KILLED: Final[EventKind[Glimpse]] = EventKind("KILLED")
BOSS_DEAD: Final[EventKind[()]] = EventKind("BOSS_DEAD")
LEARNT: Final[EventKind[int, int]] = EventKind("LEARNT")
"""The ability, and his experience in it."""
ATTACKED: Final[EventKind[Glimpse, bool, list[int], int]] = EventKind("ATTACKED")
"""The creature, whether it is an opportunity attack, the faces, and the hits."""
FRIGHTENED: Final[EventKind[Glimpse, int, bool]] = EventKind("FRIGHTENED")
"""The creature, its fear, and whether Bravery helps."""
TRACKS: Final[EventKind[int, int]] = EventKind("TRACKS")
"""His life and his self-control."""
ADRENALINE: Final[EventKind[int]] = EventKind("ADRENALINE")
FOUND: Final[EventKind[int]] = EventKind("FOUND")
"""The item."""
CHARGES: Final[EventKind[int, int]] = EventKind("CHARGES")
"""The item, and the charges left on it."""
ALLY: Final[EventKind[int]] = EventKind("ALLY")
"""The character."""

# What Evil does in the open

PLAYED: Final[EventKind[int, int, bool]] = EventKind("PLAYED")
"""The seat, the card, and whether the Hero is on danger."""
PLAYED_FACE_DOWN: Final[EventKind[int]] = EventKind("PLAYED_FACE_DOWN")
"""The seat."""
BRANCH: Final[EventKind[int, int]] = EventKind("BRANCH")
"""The card, and which of its branches is played."""
DANGER_DUE: Final[EventKind[int]] = EventKind("DANGER_DUE")
"""How many tokens it may place."""
SLOTS_CLEARED: Final[EventKind[()]] = EventKind("SLOTS_CLEARED")

# Behind the screen

STATION: Final[EventKind[Station, list[int]]] = EventKind("STATION", EVIL)
"""The station, and the sector of each room."""
SWAPPED: Final[EventKind[int, int]] = EventKind("SWAPPED", EVIL)
"""The two rooms."""
STARTED: Final[EventKind[int]] = EventKind("STARTED", EVIL)
"""The Hero's sector."""
FIRST_DECK: Final[EventKind[int]] = EventKind("FIRST_DECK", EVIL)
DREW: Final[EventKind[int, int]] = EventKind("DREW", EVIL)
"""The seat, and the deck."""
DREW_CARD: Final[EventKind[int]] = EventKind("DREW_CARD", NO_SEAT)
BURNT: Final[EventKind[int]] = EventKind("BURNT", EVIL)
"""The card that was played face down."""
PICKED: Final[EventKind[int]] = EventKind("PICKED", EVIL)
"""The token."""
SPAWNED: Final[EventKind[int, int]] = EventKind("SPAWNED", EVIL)
"""The token, and its sector."""
CREPT: Final[EventKind[int, int, int]] = EventKind("CREPT", EVIL)
"""The token, the sector that it left, and the one that it reached."""
REMOVED: Final[EventKind[int]] = EventKind("REMOVED", EVIL)
"""The token."""
ENDANGERED: Final[EventKind[int]] = EventKind("ENDANGERED", EVIL)
"""The sector."""
DARKENED: Final[EventKind[int]] = EventKind("DARKENED", EVIL)
"""The sector."""
MINED: Final[EventKind[int, int]] = EventKind("MINED", EVIL)
"""The token, and the sector of the mine."""
SABOTAGED: Final[EventKind[int]] = EventKind("SABOTAGED", EVIL)
"""The sabotage tokens that there are now."""
