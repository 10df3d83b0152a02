"""How far the game has come, which everyone knows."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.components import BLUE, FIRST_EVIL_SEAT, GREEN, RED
from xenogym.envs.alone.model.geometry import bit, has
from xenogym.envs.core.engine.sentinels import NONE


@final
@mypyc_attr(serializable=True, acyclic=True)
class Turn:
    def __init__(self, number: i64) -> None:
        self.number = number  # within the round, from 1
        self.actions_left: i64 = 1
        self.may_spend_adrenaline = True
        self.may_use_item = True
        self.cards: i64 = 0
        self.action: i64 = NONE  # from its announcement until it is over
        self.cancelled = False
        self.resolving = False  # Evil has had its chance to react to the announcement.
        self.hits: i64 = 0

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

    def pending(self) -> i64:
        """The action that he has announced and has yet to carry out, or NONE."""
        return i64(NONE) if self.cancelled or self.resolving else self.action


@final
@mypyc_attr(serializable=True, acyclic=True)
class Progress:
    def __init__(self, rooms: list[int], rounds_left: i64) -> None:
        self.rooms = rooms  # of the blue, the green and the red mission
        self.done: i64 = 0  # the set of the colours whose missions are done
        self.work: i64 = 0
        self.final_started = False
        self.boss_alive = False
        self.reached_final_room = False
        self.round: i64 = 0  # It is 0 during the set-up.
        self.rounds_left = rounds_left
        self.decks: list[int] = []
        self.leader: i64 = FIRST_EVIL_SEAT  # the Evil seat that is asked first
        self.slots_used: i64 = 0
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

    def finish(self, colour: i64) -> None:
        self.done |= bit(colour)

    def is_done(self, colour: i64) -> bool:
        return has(self.done, colour)

    def is_nightmare(self) -> bool:
        return self.rounds_left == 0

    def is_active(self, colour: i64) -> bool:
        return not self.is_done(colour) and (colour != RED or self.final_started)

    def colour_of(self, room: i64) -> i64:
        for colour in range(i64(len(self.rooms))):
            if self.rooms[colour] == room:
                return colour
        return NONE

    def points(self) -> i64:
        return i64(self.is_done(BLUE)) + i64(self.is_done(GREEN)) + 2 * i64(self.is_done(RED))
