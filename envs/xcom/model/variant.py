"""The scenario, options and data files of one game, in the plain form that the rules read."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from xenogym.envs.core.parts.events import only
from xenogym.envs.core.parts.variant import BaseVariant
from xenogym.envs.xcom.model.card_sets import CardSets
from xenogym.envs.xcom.model.cards import Card, Crisis, Mission, Plan
from xenogym.envs.xcom.model.components import INVADER, XCOM_SEATS
from xenogym.envs.xcom.model.old_rules import OldRules

if TYPE_CHECKING:
    from xenogym.envs.core.game import Game

THE_FOUR_ROLES: Final = (1 << XCOM_SEATS) - 1  # as an audience


@final
@dataclass(frozen=True)
class Level:
    """The app's numbers at the chosen difficulty."""

    difficulty: i64  # an index into `DIFFICULTIES`
    funding: i64
    fund: i64
    scrambling: float
    forecasts: i64
    unlock: i64
    panic: list[int]


@final
@dataclass(frozen=True)
class TimeLimits:
    """What limits a timed action. At most one of inputs and seconds is counted."""

    counts_inputs: bool
    inputs: i64
    spare_inputs: i64
    counts_seconds: bool
    seconds: float
    pause: float


@final
@dataclass(frozen=True)
class Prices:
    """What the invader may buy with its points."""

    enemy_cost: i64
    crisis_cost: i64
    ufos_per_zone: i64
    extra_points: i64


@final
class Variant(BaseVariant):
    def __init__(
        self,
        game: Game,
        *,
        has_invader: bool,
        table_talk: bool,
        panic_loses_at_once: bool,
        hq: i64,
        level: Level,
        limits: TimeLimits,
        prices: Prices,
        skills: list[str],
        cards_by_hq: list[list[Card]],
        techs: i64,
        crises: list[Crisis],
        missions: list[Mission],
        plans: list[Plan],
    ) -> None:
        super().__init__(game)
        self.old = OldRules(game.rules_version)
        self.has_invader = has_invader
        self.table_talk = table_talk
        self.panic_loses_at_once = panic_loses_at_once
        self.hq = hq  # `NOWHERE` if it is drawn for each game
        self.level = level
        self.limits = limits
        self.has_clock = limits.counts_inputs or limits.counts_seconds
        self.prices = prices
        self.skills = skills  # the icons of each class of soldier
        self.cards_by_hq = cards_by_hq
        self.card_sets = CardSets(cards_by_hq[0], self.old)
        self.techs = techs  # how many of the cards are technologies
        self.crises = crises
        self.missions = missions
        self.plans = plans

    def audience(self, role: i64) -> i64:
        """The seats that share the secrets of a role (XC-48)."""
        if self.table_talk and role != INVADER:
            return THE_FOUR_ROLES
        return only(role)
