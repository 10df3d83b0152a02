"""Building the variant from the scenario, the options and their data files."""

from xenogym.envs.core import NOWHERE, Game
from xenogym.envs.xcom.content import build_cards, schemas
from xenogym.envs.xcom.content.options import XcomOptions
from xenogym.envs.xcom.model.components import CONTINENT_KEYS, DIFFICULTIES
from xenogym.envs.xcom.model.variant import Level, Prices, TimeLimits, Variant


def build_variant(game: Game, scenario: str, options: XcomOptions) -> Variant:
    level = options.levels.content.levels[options.difficulty]
    return Variant(
        game,
        has_invader=not game.automates_aliens,
        table_talk=options.table_talk,
        panic_loses_at_once=options.panic_loss == "at_once",
        hq=NOWHERE if options.hq == "random" else CONTINENT_KEYS.index(options.hq),
        level=_level(level, options),
        limits=_limits(level, options),
        prices=_prices(options.levels.content.invader),
        skills=list(build_cards.skills(options)),
        cards_by_hq=build_cards.cards(options),
        techs=len(options.cards.content.techs),
        crises=build_cards.crises(options),
        missions=build_cards.missions(options),
        plans=build_cards.plans(scenario, options),
    )


def _level(level: schemas.Level, options: XcomOptions) -> Level:
    return Level(
        difficulty=DIFFICULTIES.index(options.difficulty),
        funding=level.funding + options.extra_funding,
        fund=level.fund,
        scrambling=level.scrambling,
        forecasts=level.forecasts,
        unlock=level.unlock,
        panic=list(level.panic),
    )


def _limits(level: schemas.Level, options: XcomOptions) -> TimeLimits:
    """A level with unlimited pause or inputs is never short of time."""
    return TimeLimits(
        counts_inputs=options.clock == "steps" and level.inputs is not None,
        inputs=level.inputs or 0,
        spare_inputs=level.spare_inputs,
        counts_seconds=options.clock == "real" and level.pause is not None,
        seconds=float(level.seconds),
        pause=float(level.pause or 0),
    )


def _prices(invader: schemas.Invader) -> Prices:
    return Prices(
        enemy_cost=invader.enemy_cost,
        crisis_cost=invader.crisis_cost,
        ufos_per_zone=invader.ufos_per_zone,
        extra_points=invader.extra_points,
    )
