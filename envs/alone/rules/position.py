"""A game in progress, and its agenda of what is to happen next."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Final, NamedTuple, final

from mypy_extensions import mypyc_attr

from xenogym.envs.alone.model.cards import ANY, Chapter, Effect, Mission, Species, Verb
from xenogym.envs.alone.model.components import HERO_SEAT, NONE, RED
from xenogym.envs.alone.model.variant import Rules
from xenogym.envs.alone.rules.events import EVERYONE, EVIL, Event, News
from xenogym.envs.alone.rules.hero import Hero
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.progress import Progress, Turn
from xenogym.envs.alone.rules.secret_map import Piles, World
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.log import Log

NO_EFFECT: Final = Effect(Verb.QUIET, ANY, 0)


class Ask(Enum):
    """What a seat has to decide."""

    NOTHING = auto()

    ACTION = auto()
    REWARD = auto()
    REVEAL = auto()
    PICK = auto()
    DISMANTLE = auto()
    IMPROVE = auto()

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


@final
@mypyc_attr(serializable=True, acyclic=True)
class Task:
    """A step that runs by itself, or a question for a seat. It never changes once made."""

    def __init__(
        self,
        job: Callable[["Play", "Task"], None] | None,
        ask: Ask,
        seat: int,
        number: int,
        effect: Effect,
    ) -> None:
        self.job = job
        self.ask = ask
        self.seat = seat
        self.number = number
        self.effect = effect


def job(run: Callable[["Play", Task], None], number: int = 0, effect: Effect = NO_EFFECT) -> Task:
    return Task(run, Ask.NOTHING, NONE, number, effect)


def question(ask: Ask, seat: int = HERO_SEAT, number: int = 0, effect: Effect = NO_EFFECT) -> Task:
    return Task(None, ask, seat, number, effect)


class Outcome(NamedTuple):
    """How one game of a campaign ended."""

    cause: str
    rounds: int
    character: int
    points: int
    health: int


@final
@mypyc_attr(serializable=True, acyclic=True)
class Play:
    def __init__(self, rules: Rules, dice: Rng, shuffles: Rng, world: World) -> None:
        self.rules = rules
        self.dice = dice
        self.shuffles = shuffles
        # Open to everyone
        self.outcomes: list[Outcome] = []
        self.clock = 0
        self.hero = Hero(NONE)
        self.progress = Progress([], 0)
        self.turn = Turn(0)
        self.notebook = Notebook()
        self.cause = ""
        # Kept from the Hero
        self.world = world
        self.piles = Piles(rules.evil_seats)
        self.log: Log[Event] = Log()
        self.agenda: list[Task] = []  # the next is last
        # The agenda when Evil last went behind the screen: the Hero cannot see it shorten.
        self.open_agenda: list[Task] = []
        self.in_the_open = True

    def clone(self) -> "Play":
        twin = Play.__new__(Play)  # all that `__init__` makes would be thrown away
        twin.rules, twin.world = self.rules, self.world.clone()
        twin.dice, twin.shuffles = self.dice.clone(), self.shuffles.clone()
        twin.outcomes = self.outcomes.copy()
        twin.clock = self.clock
        twin.hero = self.hero.clone()
        twin.progress = self.progress.clone()
        twin.turn = self.turn.clone()
        twin.notebook = self.notebook.clone()
        twin.cause = self.cause
        twin.piles = self.piles.clone()
        twin.log = self.log.clone()
        twin.agenda = self.agenda.copy()
        twin.open_agenda = self.open_agenda
        twin.in_the_open = self.in_the_open
        return twin

    def is_over(self) -> bool:
        return len(self.outcomes) == len(self.rules.chapters)

    def chapter(self) -> Chapter:
        return self.rules.chapters[min(len(self.outcomes), len(self.rules.chapters) - 1)]

    def mission(self, colour: int) -> Mission:
        return self.rules.missions[colour][self.progress.rooms[colour]]

    def species(self, kind: int, is_boss: bool = False) -> Species:
        nightmare = is_boss or self.progress.is_nightmare()
        return (self.rules.nightmare_creatures if nightmare else self.rules.creatures)[kind]

    def toughness(self, is_boss: bool) -> int:
        boss = self.mission(RED).boss
        return boss.wounds if is_boss and boss is not None else self.rules.wounds_to_kill

    def next(self, tasks: list[Task]) -> None:
        """Put these first on the agenda, in their order."""
        for place in range(len(tasks) - 1, -1, -1):
            self.agenda.append(tasks[place])

    def tell(self, news: News, *facts: Any) -> None:
        self.log.add(Event(news, facts, self.clock, EVERYONE))
        self.in_the_open = True

    def tell_evil(self, news: News, *facts: Any) -> None:
        self.log.add(Event(news, facts, self.clock, EVIL))

    def tell_seat(self, seat: int, news: News, *facts: Any) -> None:
        self.log.add(Event(news, facts, self.clock, seat))
