"""The variants of a game that are worth testing, worked out from its options' definitions."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pydantic.fields import FieldInfo

from xenogym.envs.core import Game, InputError
from xenogym.envs.files.reference import bounds, choices
from xenogym.envs.registry import game_type

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


def variants(name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """List the variants of a game that are worth testing one by one.

    Args:
        name: A registered game.

    Returns:
        Pairs of a scenario and options. Each scenario comes as it is, and then with each option in
        turn at each of its choices or bounds, where the scenario allows that.

    Example:
        for scenario, options in xenogym.testing.variants("escape"):
            game = xenogym.load("escape", scenario, **options)
    """
    game = game_type(name)
    fields = game.options_type.model_fields
    changes = [
        {option: value}
        for option, field in fields.items()
        for value in _notable_values(field)
        if value != field.default
    ]
    for scenario in game.scenarios:
        yield scenario, {}
        yield from (
            (scenario, options) for options in changes if _try_to_load(game, scenario, options)
        )


def any_variant(name: str) -> "SearchStrategy[Game]":
    """Make a hypothesis strategy for a game. This needs the `testing` extra.

    Args:
        name: A registered game.

    Returns:
        A strategy that draws the game, loaded with any scenario and any mix of options.

    Example:
        @hypothesis.given(xenogym.testing.any_variant("escape"))
        def test_random_play(game):
            xenogym.testing.check(game, only=["random_play_is_sound"])
    """
    from hypothesis import strategies

    game = game_type(name)
    options: dict[str, SearchStrategy[Any]] = {}
    for option, field in game.options_type.model_fields.items():
        low, high = bounds(field)
        if isinstance(low, int) and isinstance(high, int):
            options[option] = strategies.integers(low, high)
        elif values := _notable_values(field):
            options[option] = strategies.sampled_from(values)
    scenarios = strategies.sampled_from(list(game.scenarios))
    mixes = strategies.fixed_dictionaries({}, optional=options)
    return strategies.builds(_load_what_fits, strategies.just(game), scenarios, mixes)


def _notable_values(field: FieldInfo) -> list[Any]:
    return choices(field) or [bound for bound in bounds(field) if bound is not None]


def _try_to_load(game: type[Game], scenario: str, options: dict[str, Any]) -> Game | None:
    try:
        return game.load(scenario, options)
    except InputError:
        return None


def _load_what_fits(game: type[Game], scenario: str, options: dict[str, Any]) -> Game:
    """Leave out the options that the scenario, or an earlier option, rules out."""
    kept: dict[str, Any] = {}
    if loaded := _try_to_load(game, scenario, options):
        return loaded
    for option, value in options.items():
        if _try_to_load(game, scenario, kept | {option: value}):
            kept[option] = value
    return game.load(scenario, kept)
