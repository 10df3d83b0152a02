"""Running the checks."""

from collections.abc import Callable, Iterable
from typing import Any

from xenogym.envs.core import Game
from xenogym.envs.errors import pick_name
from xenogym.envs.registry import as_game
from xenogym.testing import (
    adapters,
    blind_spots,
    checkers,
    engine,
    information_leaks,
    learning,
    observers,
    tables,
)

Check = Callable[[Game, int], object]

GROUPS: dict[str, list[Check]] = {
    "engine": [
        engine.random_play_is_sound,
        engine.illegal_actions_change_nothing,
        engine.copies_play_on_alike,
        engine.views_are_safe,
        observers.observers_agree,
    ],
    "secrets": [
        information_leaks.resampling_keeps_what_a_seat_knows,
        information_leaks.secrets_do_not_show,
    ],
    "table": [tables.tables_are_sound],
    "observations": [blind_spots.what_is_shown_is_observed],
    "adapters": [
        adapters.seeds_fix_the_games,
        adapters.envs_copy_in_mid_game,
        adapters.rewards_agree,
        adapters.batches_match_single_envs,
    ],
    "checkers": [
        checkers.gymnasium_accepts_it,
        checkers.sb3_accepts_it,
        checkers.pettingzoo_accepts_it,
    ],
    "learning": [
        learning.extreme_scores_stay_legal,
        learning.trained_bots_play_anywhere,
    ],
    "subprocesses": [learning.subprocess_workers_train],
}
CHECKS = {test.__name__: test for tests in GROUPS.values() for test in tests}
"""Every check of the conformance suite, by the name that `check` takes in `only`."""


def _usual_groups(game: Game) -> list[str]:
    """A game asks for the search for blind spots by declaring its exceptions, if only as `{}`."""
    return [name for name in GROUPS if name != "observations" or game.unobserved is not None]


def check(
    game: Game | str, *, only: Iterable[str] | None = None, seed: int = 0, **options: Any
) -> list[str]:
    """Run the conformance suite on one variant of a game.

    Args:
        game: A game's name, or a loaded game.
        only: The checks to run, by their names in `CHECKS` or by their groups: engine, secrets,
            table, adapters, checkers, learning and subprocesses. None runs them all.
        seed: Fixes the games that the checks play.
        **options: With a name, `scenario` and the game's own options.

    Returns:
        The names of the checks that passed.

    Raises:
        Exception: The first failure, with a note that names its check.

    Example:
        xenogym.testing.check("escape", only=["engine", "secrets"], players=2)
    """
    loaded = as_game(game, **options)
    wanted = [only] if isinstance(only, str) else only or _usual_groups(loaded)
    names = [pick_name("check", name, [*GROUPS, *CHECKS]) for name in wanted]
    tests = [test for name in names for test in GROUPS.get(name) or [CHECKS[name]]]
    for test in tests:
        try:
            test(loaded, seed)
        except Exception as error:
            error.add_note(f"in the check {test.__name__}, seed {seed}, of {loaded!r}")
            raise
    return [test.__name__ for test in tests]
