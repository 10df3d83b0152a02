"""The steps on the agenda, and the questions among them that a seat must answer."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.cards import ANY, SPEED
from xenogym.envs.alone.model.components import HERO_SEAT
from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY, NONE, NOWHERE


class Prompt(Enum):
    """What a seat has to decide. The observation follows this order."""

    NOTHING = auto()

    # The Hero's
    ACTION = auto()
    REWARD = auto()
    REVEAL = auto()
    PICK = auto()
    DISMANTLE = auto()
    IMPROVE = auto()

    # Evil's
    SWAP = auto()
    SWAP_WITH = auto()
    START = auto()
    DECK = auto()
    DRAW = auto()
    FIRST_CREATURE = auto()
    LAIR = auto()
    FIRST_DANGER = auto()
    REACTION = auto()
    BRANCH = auto()
    STANDARD = auto()
    MOVER = auto()
    DESTINATION = auto()
    NEWCOMER = auto()
    SPAWN_POINT = auto()
    REMOVAL = auto()
    DANGER = auto()
    DARKEN = auto()
    DARKEN_BESIDE = auto()
    BOSS_START = auto()

    # Those that only version 1 of the observation tells apart: two of the Hero's, and one of Evil's
    AIM = auto()
    SPARE_CHARGE = auto()
    PULL = auto()


@mypyc_attr(serializable=True, acyclic=True)
class Step:
    """A `Question` for a seat, or a `Job` that runs by itself. It never changes once made."""


@final
@mypyc_attr(serializable=True, acyclic=True)
class Agenda:
    """The next step, and then the rest.

    Unlike the core's agenda it never changes, so keeping one as it stood takes no copy. The rules
    do that at nearly every decision, since the Hero cannot follow Evil behind the screen.
    """

    def __init__(self, step: Step, rest: Agenda | None) -> None:
        self.step = step
        self.rest = rest


@final
@mypyc_attr(serializable=True, acyclic=True)
class Question(Step):
    """A prompt for a seat, with those of the particulars that the prompt needs."""

    def __init__(
        self,
        prompt: Prompt,
        seat: i64 = HERO_SEAT,
        *,
        timing: i64 = NONE,
        card: i64 = NO_CARD,
        first_deck: i64 = NONE,
        first_room: i64 = NOWHERE,
        floor: i64 = NONE,
        fight: i64 = NONE,
        scrap: i64 = NONE,
        points: i64 = 0,
        kind: i64 = ANY,
        steps: i64 = SPEED,
        farther: i64 = 0,
        times: i64 = 0,
        done: i64 = 0,
    ) -> None:
        self.prompt = prompt
        self.seat = seat
        self.timing = timing  # that a reaction would answer
        self.card = card  # whose branch is chosen
        self.first_deck = first_deck
        self.first_room = first_room  # the sector of the room that is to be swapped
        self.floor = floor  # that gets a danger token in the set-up
        self.fight = fight  # the action whose target is chosen
        self.scrap = scrap  # the item that is dismantled
        self.points = points  # of the reward, or the spare charges
        self.kind = kind  # of the creature to move or to spawn
        self.steps = steps  # that it may move
        self.farther = farther  # than its usual spawn distance
        self.times = times  # that an effect asks this, for as many items, tokens or lights
        self.done = done  # of those times

    def left(self) -> i64:
        """How many times the effect still asks this, counting this one."""
        return self.times - self.done

    def after(self, done: i64) -> Question:
        """The same question of a repeating effect, once it has been answered this often."""
        return Question(self.prompt, self.seat, times=self.times, done=done)


NO_QUESTION: Final = Question(Prompt.NOTHING, NOBODY)
CHOOSE_ACTION: Final = Question(Prompt.ACTION)
