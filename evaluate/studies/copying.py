"""Writing out a game's data files for a designer, with a study that compares them with ours."""

import os
from contextlib import suppress
from pathlib import Path

from xenogym.agents.common.simple import RandomAgent
from xenogym.envs.core import Game, InputError
from xenogym.envs.files.text import exists, locate, read_bytes
from xenogym.envs.files.yaml_files import to_yaml
from xenogym.envs.registry import load
from xenogym.evaluate.matches import MatchSetup, finished_games
from xenogym.evaluate.out_folder import check_writable, write_file

STUDY = "study.yaml"
HEADING = """\
# Edit the files that `options` names, and then run: xenogym difficulty study.yaml --out FOLDER
# The report compares them with the `baseline`, which names the files as they were shipped.
"""


def copy_files(
    game: str, folder: str | os.PathLike[str], scenario: str | None = None
) -> list[Path]:
    """Write a copy of each of a game's data files, and a `study.yaml` that plays with them.

    Args:
        game: A game's name.
        folder: Where to write. No file that is already there is replaced.
        scenario: The one for the study to play. None is the game's first.

    Returns:
        The files that were written, the study last.

    Raises:
        InputError: If the game has no data files, or one of the names is taken.

    Example:
        xenogym.evaluate.copy_files("escape", "my_escape")
    """
    loaded, out = load(game, scenario), locate(folder)
    names = _names_of_copies(loaded)
    if not names:
        raise InputError(f"{loaded.name} has no data files")
    check_writable(out)
    contents = {out / name: read_bytes(source) for source, name in names.items()}
    contents[out / STUDY] = _study(loaded, names).encode()
    for path in filter(exists, contents):
        raise InputError(f"{path} is already there, and is never overwritten")
    for path, content in contents.items():
        write_file(path, content)
    return list(contents)


def _names_of_copies(game: Game) -> dict[Path, str]:
    """An option's default is named after the option alone."""
    names: dict[Path, str] = {}
    for option, kind in game.options.file_kinds().items():
        default = game.options_type.model_fields[option].default
        for name, path in kind.shipped.items():
            names.setdefault(
                path, (option if name == default else f"{option}_{name}") + path.suffix
            )
    return names


def _study(game: Game, names: dict[Path, str]) -> str:
    used: dict[str, Path] = {}
    for option, kind in game.options.file_kinds().items():
        default = game.options_type.model_fields[option].default
        for name, path in kind.shipped.items():
            is_free = option not in used and path not in used.values()
            if (
                is_free
                and default in (None, name)
                and _changes_nothing(game, used | {option: path})
            ):
                used[option] = path
    job = {"game": game.name, "scenario": game.scenario}
    options = {option: names[path] for option, path in used.items()}
    baseline = {option: path.stem for option, path in used.items()}
    return HEADING + to_yaml(job | {"options": options, "baseline": baseline, "games": 500})


def _changes_nothing(game: Game, files: dict[str, Path]) -> bool:
    """A scenario may have no use for a file, and an optional one may make it another game."""
    with suppress(InputError):
        return _first_game(game.load(game.scenario, files)) == _first_game(game)
    return False


def _first_game(game: Game) -> list[int] | None:
    setup = MatchSetup(game, dict.fromkeys(game.sides, RandomAgent("random")), 0)
    ((_, runner),) = finished_games(setup, range(1), record=True)
    return runner.journal
