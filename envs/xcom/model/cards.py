"""What is printed on the cards. None of it changes during play."""

from enum import Enum
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NO_CARD, NONE, NOWHERE
from xenogym.envs.core.engine.writer import index_of
from xenogym.envs.xcom.model import bits
from xenogym.envs.xcom.model.components import PLAN_NAMES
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
VERB_COUNT: Final[i64] = len(VERBS)
ROLL_VERBS: Final = (Verb.DICE, Verb.HIT, Verb.THREAT, Verb.REROLL, Verb.REALIEN, Verb.SAVE)
ZONE_VERBS: Final = (Verb.PANIC, Verb.UFO, Verb.LIFT, Verb.PROGRESS, Verb.MOVE)
ZONE_VERB_INDICES: Final = bits.of([VERBS.index(verb) for verb in ZONE_VERBS])
WINDOWS: Final = list(Window)


@final
@mypyc_attr(serializable=True)
class Effect:
    def __init__(self, verb: Verb, number: i64 = 1, where: i64 = NOWHERE, unit: i64 = NONE) -> None:
        self.verb = verb
        self.verb_index = index_of(verb, VERBS)
        self.has_zones = bits.has(ZONE_VERB_INDICES, self.verb_index)
        self.number = number
        self.where = where
        self.unit = unit


@final
@mypyc_attr(serializable=True)
class Card:
    """An asset or a technology."""

    def __init__(
        self, name: str, owner: i64, window: Window, effects: list[Effect], research: i64 = 0
    ) -> None:
        self.name = name
        self.owner = owner
        self.window = window
        self.window_index = index_of(window, WINDOWS)
        self.effects = effects
        self.research = research
        # The cost
        self.exhausts = False
        self.takes_salvage = False
        self.unit: i64 = NONE

    def is_paid_for(self) -> bool:
        """Whether each use takes a unit or salvage, neither of which comes back within a round."""
        return self.takes_salvage or self.unit != NONE

    def amount(self, verb: Verb) -> i64:
        total: i64 = 0
        for effect in self.effects:
            if effect.verb is verb:
                total += effect.number
        return total


@final
@mypyc_attr(serializable=True)
class Task:
    """An enemy, or a task printed on a mission."""

    def __init__(self, name: str, icons: Icons, need: i64, traits: list[str]) -> None:
        self.name = name
        self.icons = icons
        self.need = need
        self.fear = "fear" in traits
        self.armour = "armour" in traits
        self.burst = "burst" in traits
        self.survive: list[Effect] = []


@final
@mypyc_attr(serializable=True, acyclic=True)
class Slot:
    """An enemy in the base, or one of the tasks of a mission.

    A slot is replaced and never changed, so all games share those that have no markers.
    """

    def __init__(
        self, task: Task | None, enemy: i64 = NO_CARD, markers: i64 = 0, face_down: bool = False
    ) -> None:
        self.task = task  # None while it is face down, and once it is done
        self.enemy = enemy  # its card, if it is a face-up enemy
        self.markers = markers
        self.missing: i64 = 0 if task is None else task.need - markers
        self.face_down = face_down

    def is_done(self) -> bool:
        return self.task is None and not self.face_down


CLEARED: Final = Slot(None)
FACE_DOWN: Final = Slot(None, face_down=True)  # Its enemy is in `Secrets.face_down`.


def _laid_out(tasks: list[Task | None]) -> list[Slot]:
    return [FACE_DOWN if task is None else Slot(task) for task in tasks]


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
        self.slots = _laid_out(tasks)
        self.rewards = rewards


@final
@mypyc_attr(serializable=True)
class Plan:
    """An invasion plan, with the final mission on its back."""

    def __init__(
        self, name: str, enemies: list[Task], critical: list[Effect], tasks: list[Task | None]
    ) -> None:
        self.name = name
        self.index: i64 = PLAN_NAMES.index(name) if name in PLAN_NAMES else NONE
        self.enemies = enemies  # each card of the enemy deck
        self.enemy_slots = [Slot(enemy, card) for card, enemy in enumerate(enemies)]
        self.critical = critical
        self.tasks = tasks
        self.slots = _laid_out(tasks)
        self.continent_weight = 0.0
        self.hq_weight = 0.0
        self.orbit_weight = 0.0
        # What the app sends at the chosen level, by round
        self.ufos_due: list[int] = []
        self.enemies_due: list[int] = []
        self.crises_due: list[int] = []
