"""What the game has still to do. A step is either automatic, or a question for one role."""

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.xcom.model.cards import Effect, Verb
from xenogym.envs.xcom.model.components import NONE


class Phase(Enum):
    PLANNING = "The invader plans"
    TIMED = "Timed phase"
    RESOLUTION = "Resolution phase"


class Do(Enum):
    ASK = auto()
    ROUND = auto()
    PLAN = auto()
    NEXT_ACTION = auto()
    END_ACTION = auto()
    EFFECT = auto()
    AUDIT = auto()
    CRISES = auto()
    TASKS = auto()
    NEXT_ROLL = auto()
    ORBIT_PANIC = auto()
    GLOBAL_DEFENCE = auto()
    CONTINENT_PANIC = auto()
    BASE_DAMAGE = auto()
    SUMMARY = auto()
    REFRESH = auto()


class Prompt(Enum):
    NONE = ""
    MISSION = "Choose a mission"
    OLD_MISSION = "Keep or abandon the old mission"
    RESEARCH = "Choose what to research in {zone}"
    ASSIGN = "Assign {units} to {zone}"
    INTERCEPTORS = "Send interceptors to the continents"
    FUND = "Take credits from the emergency fund"
    SCAN = "Scan for UFOs before this scrambled action"
    LAST_CARDS = "Use any last cards"
    CRISIS = "Choose the crisis that will happen"
    RECRUIT = "Spend spare credits on soldiers and interceptors"
    NEXT_CONTINENT = "Choose the continent to defend next"
    NEXT_ENEMY = "Choose an enemy to attack"
    BEFORE_ROLL = "Roll for {zone}, or stop"
    AFTER_ROLL = "Use a card, or accept the roll"
    TARGET = "Choose where: {effect}"
    WHICH_SOLDIER = "Choose a soldier: {effect}"
    PLACE_SOLDIER = "Choose a soldier to place on {card}"
    DISCARD = "Choose a technology to discard"
    WHICH_WAY = "Move a unit to {zone}, or back from it"
    MOVE_SOLDIER = "Choose the soldier to move"
    DESCEND = "Choose where a UFO descends"
    BUY = "Spend your points on UFOs, enemies and crises"
    SCRAMBLE = "Choose an action to scramble"


PHASES: Final = list(Phase)
PROMPTS: Final = list(Prompt)[1:]
XCOM_ACTIONS: Final = PROMPTS[:8]  # the optional ones of the timed phase
NO_EFFECT: Final = Effect(Verb.DICE, NONE, 0)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Step:
    """Never changed once it is on the agenda, so that clones can share it."""

    def __init__(
        self,
        do: Do,
        zone: int = NONE,
        number: int = 0,
        role: int = NONE,
        effect: Effect = NO_EFFECT,
    ) -> None:
        self.do = do
        self.prompt = Prompt.NONE
        self.zone = zone
        self.number = number
        self.role = role
        self.effect = effect
        self.is_reward = False

    def has_effect(self) -> bool:
        return self.effect.number != NO_EFFECT.number

    def is_xcom_action(self) -> bool:
        return any(self.prompt is prompt for prompt in XCOM_ACTIONS)

    def asking(self, prompt: Prompt, zone: int = NONE, number: int = 0) -> "Step":
        """A question for the same role, about the same effect."""
        step = Step(Do.ASK, zone, number, self.role, self.effect)
        step.prompt, step.is_reward = prompt, self.is_reward
        return step


def question(prompt: Prompt, role: int, zone: int = NONE, number: int = 0) -> Step:
    step = Step(Do.ASK, zone, number, role)
    step.prompt = prompt
    return step


def effect_steps(effects: list[Effect], role: int, is_reward: bool = False) -> list[Step]:
    """`role` makes any picks."""
    steps = [Step(Do.EFFECT, role=role, effect=effect) for effect in effects]
    for step in steps:
        step.is_reward = is_reward
    return steps


NO_QUESTION: Final = question(Prompt.NONE, NONE)
