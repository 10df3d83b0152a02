"""What everyone at the table can see."""

from __future__ import annotations

from enum import Enum, auto
from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.escape.model.components import Character, Item
from xenogym.envs.escape.rules.events import Event


class Prompt(Enum):
    """What the seat whose turn it is must decide. MOVE to END are the four phases of a turn."""

    START = auto()
    MOVE = auto()
    ACT = auto()
    NOISE = auto()
    END = auto()
    AIM = auto()


class Ending(Enum):
    """The value of each is the `cause` of the result."""

    FIRST_ESCAPE = "first_escape"
    LAST_HUMAN_ESCAPED = "last_human_escaped"
    LAST_HUMAN_KILLED = "last_human_killed"
    NO_POD_LEFT = "no_pod_left"
    OUT_OF_TIME = "out_of_time"
    ENOUGH_KILLS = "enough_kills"


@final
@mypyc_attr(serializable=True, acyclic=True)
class Status:
    """What is known of one seat."""

    def __init__(self) -> None:
        self.aboard = True
        self.escaped = False
        self.infected = False
        self.fed = False
        self.shown_human = False
        self.shown_alien = False
        self.character: Character | None = None
        self.showed_power = False  # the Co-pilot's or the Medic's, which are used openly
        self.items: i64 = 0
        self.kills: i64 = 0
        self.teleports: i64 = 0
        self.last_turn: Event | None = None  # what it declared: no draw, silence, noise or attack
        self.last_heard: i64 = NOWHERE
        self.last_heard_round: i64 = 0

    def clone(self) -> Status:
        twin = Status()
        twin.aboard = self.aboard
        twin.escaped = self.escaped
        twin.infected = self.infected
        twin.fed = self.fed
        twin.shown_human = self.shown_human
        twin.shown_alien = self.shown_alien
        twin.character = self.character
        twin.showed_power = self.showed_power
        twin.items = self.items
        twin.kills = self.kills
        twin.teleports = self.teleports
        twin.last_turn = self.last_turn
        twin.last_heard = self.last_heard
        twin.last_heard_round = self.last_heard_round
        return twin


@final
@mypyc_attr(serializable=True, acyclic=True)
class Public:
    """Cards that lie face down are only counted."""

    def __init__(self, statuses: list[Status]) -> None:
        self.statuses = statuses
        self.round: i64 = 0
        self.turn: i64 = 0  # whose it is
        self.prompt = Prompt.START
        self.prompt_after_aim = Prompt.MOVE
        self.legs: i64 = 0  # moves and Teleports this turn
        self.attacked = False  # this turn
        self.tried_pod = False  # this turn
        self.ending: Ending | None = None
        self.humans_aboard: i64 = 0
        self.open_pods: i64 = 0  # a bit for each
        self.greens: i64 = 0  # pod cards left
        self.reds: i64 = 0
        self.sector_cards: i64 = 0
        self.silences: i64 = 0  # since the sector cards were last shuffled
        self.item_cards: i64 = 0
        self.shown_discards: tuple[Item, ...] = ()

    def clone(self) -> Public:
        twin = Public([status.clone() for status in self.statuses])
        twin.round = self.round
        twin.turn = self.turn
        twin.prompt = self.prompt
        twin.prompt_after_aim = self.prompt_after_aim
        twin.legs = self.legs
        twin.attacked = self.attacked
        twin.tried_pod = self.tried_pod
        twin.ending = self.ending
        twin.humans_aboard = self.humans_aboard
        twin.open_pods = self.open_pods
        twin.greens = self.greens
        twin.reds = self.reds
        twin.sector_cards = self.sector_cards
        twin.silences = self.silences
        twin.item_cards = self.item_cards
        twin.shown_discards = self.shown_discards
        return twin
