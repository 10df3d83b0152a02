"""The scenario, options and data files of one game, in the plain form that play reads."""

from typing import Any, final

from xenogym.envs.xcom.content import build_cards
from xenogym.envs.xcom.model.cards import Card, Crisis, Mission, Plan
from xenogym.envs.xcom.model.components import CLASSES, CONTINENT_KEYS, DIFFICULTIES, NONE


@final
class Rules:
    def __init__(self, game: Any, scenario: str, options: Any) -> None:
        self._game = game
        self.difficulty: int = DIFFICULTIES.index(options.difficulty)
        self.has_invader: bool = options.alien_control == "hive"
        self.table_talk: bool = options.table_talk
        self.hq: int = NONE if options.hq == "random" else CONTINENT_KEYS.index(options.hq)

        self.skills: list[str] = [options.cards.content.soldiers[name] for name in CLASSES]
        self.cards_by_hq: list[list[Card]] = build_cards.cards(options)
        self.techs: int = len(options.cards.content.techs)
        self.crises: list[Crisis] = build_cards.crises(options)
        self.missions: list[Mission] = build_cards.missions(options)
        self.plans: list[Plan] = build_cards.plans(scenario, options)

        level = options.levels.content.levels[options.difficulty]
        self.funding: int = level.funding + options.extra_funding
        self.fund: int = level.fund
        self.scrambling: float = level.scrambling
        self.forecasts: int = level.forecasts
        self.unlock: int = level.unlock
        self.panic: list[int] = list(level.panic)

        # A level with unlimited pause or inputs is never short of time.
        self.counts_inputs: bool = options.clock == "steps" and level.inputs is not None
        self.counts_seconds: bool = options.clock == "real" and level.pause is not None
        self.inputs: int = level.inputs or 0
        self.spare_inputs: int = level.spare_inputs
        self.seconds: float = float(level.seconds)
        self.pause: float = float(level.pause or 0)

        invader = options.levels.content.invader
        self.enemy_cost: int = invader.enemy_cost
        self.crisis_cost: int = invader.crisis_cost
        self.ufos_per_zone: int = invader.ufos_per_zone
        self.extra_points: int = invader.extra_points

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self._game, "rules")
