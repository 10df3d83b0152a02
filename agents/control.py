"""Games whose rulebook automates the aliens, and what naming an alien agent means for them."""

import logging
from collections.abc import Mapping
from typing import Any

from xenogym.envs.core import ALIENS, Game, InputError
from xenogym.envs.core.game import ALIEN_CONTROL, AUTO
from xenogym.envs.errors import plain_name
from xenogym.envs.registry import as_game, game_type

logger = logging.getLogger("xenogym")


def is_auto(spec: Any) -> bool:
    return isinstance(spec, str) and plain_name(spec) == AUTO


def can_automate(game: Game | type[Game]) -> bool:
    return ALIEN_CONTROL in game.options_type.model_fields


def with_alien_seat(game: type[Game], options: Mapping[str, Any], wanted: bool) -> dict[str, Any]:
    """Choose `hive` if somebody is to play the aliens and the options do not say how."""
    given = any(plain_name(str(key)) == ALIEN_CONTROL for key in options)
    if given or not wanted or not can_automate(game):
        return dict(options)
    logger.warning("The aliens are to have a player, so %s is set to hive.", ALIEN_CONTROL)
    return {**options, ALIEN_CONTROL: "hive"}


def wants_alien_seat(game: type[Game], aliens: Any = None, side: str | None = None) -> bool:
    named = aliens is not None and not is_auto(aliens)
    return named or (side is not None and game.side_named(side) == ALIENS)


def load_for(
    game: Game | str, aliens: Any = None, side: str | None = None, **keywords: Any
) -> Game:
    """Load a game so that `aliens`, or a learner on `side`, has a seat in it."""
    if not isinstance(game, Game):
        kind = game_type(game)
        keywords = with_alien_seat(kind, keywords, wants_alien_seat(kind, aliens, side))
    return as_game(game, **keywords)


def without_auto(game: Game, spec: Any) -> Any:
    """`auto` stands for no agent at all, where the rules really do play the aliens."""
    if not is_auto(spec) or not can_automate(game):
        return spec
    if not game.automates_aliens:
        raise InputError(
            f"the agent {AUTO} needs {ALIEN_CONTROL}={AUTO}, and plays only the aliens"
        )
    return None


def against(game: Game, opponent: Any) -> Game:
    """The game as it is played against this opponent: `auto` takes the aliens' seat away."""
    options = game.option_values()
    if is_auto(opponent) and options.get(ALIEN_CONTROL, AUTO) != AUTO:
        automated = options | {ALIEN_CONTROL: AUTO}
        return game.load(game.scenario, automated, rules_version=game.rules_version)
    return game
