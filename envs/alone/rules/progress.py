"""How far the game has come, which everyone knows."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.alone.model.components import BLUE, COLOURS, FIRST_EVIL_SEAT, GREEN, RED
from xenogym.envs.core.engine.sentinels import NONE

NONE_DONE: Final[tuple[bool, ...]] = tuple([False] * len(COLOURS))


@final
@mypyc_attr(serializable=True, acyclic=True)
class Turn:
    def __init__(self, number: int) -> None:
        self.number = number  # within the round, from 1
        self.actions_left = 1
        self.may_spend_adrenaline = True
        self.may_use_item = True
        self.cards = 0
        self.action = NONE  # from its announcement until it is over
        self.cancelled = False
        self.resolving = False  # Evil has had its chance to react to the announcement.
        self.hits = 0

    def clone(self) -> "Turn":
        twin = Turn(self.number)
        twin.actions_left = self.actions_left
        twin.may_spend_adrenaline = self.may_spend_adrenaline
        twin.may_use_item = self.may_use_item
        twin.cards = self.cards
        twin.action = self.action
        twin.cancelled = self.cancelled
        twin.resolving = self.resolving
        twin.hits = self.hits
        return twin

    def pending(self) -> int:
        """The action that he has announced and has yet to carry out, or NONE."""
        return NONE if self.cancelled or self.resolving else self.action


@final
@mypyc_attr(serializable=True, acyclic=True)
class Progress:
    def __init__(self, rooms: list[int], rounds_left: int) -> None:
        self.rooms = rooms  # of the blue, the green and the red mission
        self.done = NONE_DONE
        self.work = 0
        self.final_started = False
        self.boss_alive = False
        self.reached_final_room = False
        self.round = 0  # It is 0 during the set-up.
        self.rounds_left = rounds_left
        self.decks: list[int] = []
        self.leader = FIRST_EVIL_SEAT  # the Evil seat that is asked first
        self.slots_used = 0
        # Each of this round's reactions is a seat, and a card or FACE_DOWN.
        self.reactions: tuple[tuple[int, int], ...] = ()

    def clone(self) -> "Progress":
        twin = Progress(self.rooms, self.rounds_left)
        twin.done = self.done
        twin.work = self.work
        twin.final_started = self.final_started
        twin.boss_alive = self.boss_alive
        twin.reached_final_room = self.reached_final_room
        twin.round = self.round
        twin.decks = self.decks
        twin.leader = self.leader
        twin.slots_used = self.slots_used
        twin.reactions = self.reactions
        return twin

    def finish(self, colour: int) -> None:
        done = list(self.done)
        done[colour] = True
        self.done = tuple(done)

    def is_nightmare(self) -> bool:
        return self.rounds_left == 0

    def is_active(self, colour: int) -> bool:
        return not self.done[colour] and (colour != RED or self.final_started)

    def colour_of(self, room: int) -> int:
        return self.rooms.index(room) if room in self.rooms else NONE

    def points(self) -> int:
        return int(self.done[BLUE]) + int(self.done[GREEN]) + 2 * int(self.done[RED])
