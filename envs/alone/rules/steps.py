"""The steps on the agenda, and the questions among them that a seat must answer."""

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import mypyc_attr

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
class Question(Step):
    """A prompt for a seat, with those of the particulars that the prompt needs."""

    def __init__(
        self,
        prompt: Prompt,
        seat: int = HERO_SEAT,
        *,
        timing: int = NONE,
        card: int = NO_CARD,
        first_deck: int = NONE,
        first_room: int = NOWHERE,
        floor: int = NONE,
        fight: int = NONE,
        scrap: int = NONE,
        points: int = 0,
        kind: int = ANY,
        steps: int = SPEED,
        farther: int = 0,
        times: int = 0,
        done: int = 0,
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

    def left(self) -> int:
        """How many times the effect still asks this, counting this one."""
        return self.times - self.done

    def after(self, done: int) -> "Question":
        """The same question of a repeating effect, once it has been answered this often."""
        return Question(self.prompt, self.seat, times=self.times, done=done)


NO_QUESTION: Final = Question(Prompt.NOTHING, NOBODY)
