"""The games that can be loaded by name."""

import pkgutil
from typing import Any

from xenogym.envs.core.game import Game
from xenogym.envs.entries import ENTRIES, Entry
from xenogym.envs.errors import InputError, plain_name, unknown
from xenogym.envs.plugins import load_installed

# Adapters take these beside a game's options, so no option may share a name with one.
RESERVED = frozenset(
    {"game", "scenario", "side", "seats", "opponent", "teammate", "bots", "observation"}
    | {"on_illegal", "render_mode", "num_envs", "seed", "max_episode_steps", "disable_env_checker"}
)


def games() -> list[str]:
    """The names of all registered games.

    Returns:
        The shipped games, and then any that you or an installed plugin have registered.

    Example:
        import xenogym

        assert "escape" in xenogym.games()
    """
    load_installed()
    return list(ENTRIES)


def game_type(name: str) -> type[Game]:
    key = plain_name(name) if isinstance(name, str) else None
    if key not in ENTRIES and key not in games():
        raise InputError(f"{unknown('game', name, ENTRIES)} Load your own with --plugin.")
    game = ENTRIES[plain_name(name)].game
    found: type[Game] = pkgutil.resolve_name(game) if isinstance(game, str) else game
    return found


def scenarios(game: str) -> list[str]:
    """The names of a game's scenarios. The first is the default.

    Args:
        game: One of `games()`.

    Returns:
        The names that `load` takes as its `scenario`.

    Example:
        import xenogym

        assert xenogym.scenarios("escape")[0] == "standard"
    """
    return list(game_type(game).scenarios)


def load(game: str, scenario: str | None = None, **options: Any) -> Game:
    """Load a game by name.

    Args:
        game: One of `games()`.
        scenario: One of `scenarios(game)`, or None for the first.
        **options: The game's own options, which its page lists.

    Returns:
        A `Game`, whose `new_state` deals a game to play.

    Raises:
        InputError: If a name, an option or a file cannot be used.

    Example:
        game = xenogym.load("escape", "standard", players=4)
    """
    return game_type(game).load(scenario, options)


def as_game(game: Game | str, scenario: str | None = None, **options: Any) -> Game:
    """Accept a loaded game wherever a name with a scenario and options will do."""
    if not isinstance(game, Game):
        return load(game, scenario, **options)
    if scenario is not None or options:
        given = ", ".join(options if scenario is None else ["scenario", *options])
        raise InputError(f"the game is already loaded, so it cannot take: {given}")
    return game


def add(game: type[Game]) -> Entry:
    """Register a user's game. Defining and adding the same class again replaces it."""
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise InputError(f"only a subclass of xenogym.Game can be registered, not {game!r}")
    for attribute in ("name", "context", "features"):
        if not hasattr(game, attribute):
            raise InputError(f"{game.__name__} needs a class attribute {attribute!r}")
    if not game.name.isidentifier() or game.name != plain_name(game.name):
        raise InputError(f"a game's name is a lower-case identifier, not {game.name!r}")
    if clashes := RESERVED & set(game.options_type.model_fields):
        raise InputError(f"{game.name}: these names are reserved: {', '.join(sorted(clashes))}")
    if game.name in ENTRIES and _full_name(game_type(game.name)) != _full_name(game):
        raise InputError(f"another game is already named {game.name!r}")
    env_id = game.env_id or f"xenogym/{game.name.title().replace('_', '')}-v0"
    ENTRIES[game.name] = Entry(env_id, game, game.observation_version)
    return ENTRIES[game.name]


def _full_name(game: type[Game]) -> str:
    return f"{game.__module__}.{game.__qualname__}"
