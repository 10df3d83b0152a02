"""What is printed on the cards. None of it changes during play."""

from enum import Enum
from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.xcom.model.teams import Icons

# Where an effect may aim, beside a zone
PICKED: Final = -2
HIGHEST: Final = -3
LOWEST: Final = -4
SWARMED: Final = -5
HQ: Final = -6


class Verb(Enum):
    DICE = "dice"
    HIT = "hit"
    THREAT = "threat"
    REROLL = "reroll"
    REALIEN = "realien"
    SAVE = "save"
    PANIC = "panic"
    UFO = "ufo"
    DAMAGE = "damage"
    CREDIT = "credit"
    FUND = "fund"
    ENEMY = "enemy"
    SALVAGE = "salvage"
    PROGRESS = "progress"
    RECRUIT = "recruit"
    ELITE = "elite"
    LIFT = "lift"
    MOVE = "move"
    LOSE = "lose"
    CYCLE = "cycle"
    PEEK = "peek"
    CANCEL = "cancel"


class Window(Enum):
    TIMED = "timed"
    BEFORE = "before"
    AFTER = "after"
    PASSIVE = "passive"


VERBS: Final = list(Verb)
ROLL_VERBS: Final = (Verb.DICE, Verb.HIT, Verb.THREAT, Verb.REROLL, Verb.REALIEN, Verb.SAVE)
ZONE_VERBS: Final = (Verb.PANIC, Verb.UFO, Verb.LIFT, Verb.PROGRESS, Verb.MOVE)
WINDOWS: Final = list(Window)


@final
@mypyc_attr(serializable=True)
class Effect:
    def __init__(self, verb: Verb, number: int = 1, where: int = NOWHERE, unit: int = NONE) -> None:
        self.verb = verb
        self.number = number
        self.where = where
        self.unit = unit


@final
@mypyc_attr(serializable=True)
class Card:
    """An asset or a technology."""

    def __init__(
        self, name: str, owner: int, window: Window, effects: list[Effect], research: int = 0
    ) -> None:
        self.name = name
        self.owner = owner
        self.window = window
        self.effects = effects
        self.research = research
        # The cost
        self.exhausts = False
        self.takes_salvage = False
        self.unit = NONE

    def is_paid_for(self) -> bool:
        """Whether each use takes a unit or salvage, neither of which comes back within a round."""
        return self.takes_salvage or self.unit != NONE

    def amount(self, verb: Verb) -> int:
        return sum(effect.number for effect in self.effects if effect.verb is verb)


@final
@mypyc_attr(serializable=True)
class Task:
    """An enemy, or a task printed on a mission."""

    def __init__(self, name: str, icons: Icons, need: int, traits: list[str]) -> None:
        self.name = name
        self.icons = icons
        self.need = need
        self.fear = "fear" in traits
        self.armour = "armour" in traits
        self.burst = "burst" in traits
        self.survive: list[Effect] = []


@final
@mypyc_attr(serializable=True)
class Crisis:
    def __init__(self, name: str, effects: list[Effect]) -> None:
        self.name = name
        self.effects = effects


@final
@mypyc_attr(serializable=True)
class Mission:
    def __init__(self, name: str, tasks: list[Task | None], rewards: list[Effect]) -> None:
        self.name = name
        self.tasks = tasks  # None is a slot for an enemy
        self.rewards = rewards


@final
@mypyc_attr(serializable=True)
class Plan:
    """An invasion plan, with the final mission on its back."""

    def __init__(
        self, name: str, enemies: list[Task], critical: list[Effect], tasks: list[Task | None]
    ) -> None:
        self.name = name
        self.enemies = enemies  # each card of the enemy deck
        self.critical = critical
        self.tasks = tasks
        self.continent_weight = 0.0
        self.hq_weight = 0.0
        self.orbit_weight = 0.0
        # What the app sends at the chosen level, by round
        self.ufos_due: list[int] = []
        self.enemies_due: list[int] = []
        self.crises_due: list[int] = []
