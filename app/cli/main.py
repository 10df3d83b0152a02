"""The entry point, which turns bad input into one message and exit status 2."""

import argparse
import io
import pkgutil
import sys
import warnings
from typing import Annotated

import typer

import xenogym
from xenogym.cli.output import note

# The module that holds each command, and its help
COMMANDS = {
    "list": ("listing", "Show the games and configs, or one game's options and agents."),
    "check": ("checking", "Validate a config, a job, a map, a data file, a replay or a bot."),
    "train": ("training", "Train a bot from a config."),
    "sweep": ("sweeping", "Train a config with several seeds and settings, and compare them."),
    "calibrate": ("calibrating", "Give a bot strength levels, and a true chance of winning."),
    "evaluate": ("evaluating", "Play two agents against each other and report the win rates."),
    "score": ("scoring", "Play the standard benchmark, where random is 0 and trained_v1 is 100."),
    "benchmark": ("studies", "Play every marine agent against every alien agent, and rate them."),
    "difficulty": (
        "studies",
        "Measure how hard a scenario is, for players of each level of skill.",
    ),
    "balance": (
        "studies",
        "Find the options, or the opponent's level or blunder rate, that give a target win rate.",
    ),
    "sensitivity": (
        "studies",
        "Rank the numbers in a data file by how far they move the win rate.",
    ),
    "copy": ("designing", "Write a game's data files, to edit, with a study that uses them."),
    "generate": ("designing", "Search for a new map that gives a target win rate."),
    "exploit": (
        "exploiting",
        "Train a best response to a frozen agent, and report its gain over the best built-in.",
    ),
    "export": ("exporting", "Write a bot or a model as an ONNX file, checked move for move."),
    "dataset": (
        "exporting",
        "Write an agent's games, or a folder of replays, as a Minari dataset.",
    ),
    "play": ("playing", "Play a game yourself, against any agent, in a browser."),
    "replay": ("replaying", "Step through a recorded game in a browser."),
}


def make_app(wanted: str | None) -> typer.Typer:
    """Only the command that is wanted is imported, so that help comes at once."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
        callback=_root,
    )
    for name, (module, about) in COMMANDS.items():
        path = f"xenogym.cli.{module}:{name}_command"
        app.command(name, help=about)(
            pkgutil.resolve_name(path) if name == wanted else lambda: None
        )
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        print(
            f"xenogym {xenogym.__version__} ({'compiled' if xenogym.COMPILED else 'interpreted'})"
        )
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
    plugin: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE_OR_MODULE", help="Load a game of your own. It works after a command too."
        ),
    ] = None,
) -> None:
    """Train, evaluate and play agents in board games of people against aliens."""


def _load_plugins(arguments: list[str]) -> list[str]:
    """Return the other arguments. Every command takes this flag, so it is read before them."""
    parser = argparse.ArgumentParser("xenogym", add_help=False, allow_abbrev=False)
    parser.add_argument("--plugin", action="append", default=[], metavar="FILE_OR_MODULE")
    found, rest = parser.parse_known_args(arguments)
    for plugin in found.plugin:
        from xenogym.envs.plugins import load_plugin  # It is slow to import.

        load_plugin(plugin)
    return rest


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # users' text may not fit the locale
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: note(f"Warning: {message}")
        try:
            arguments = _load_plugins(arguments)
            app = make_app(next((word for word in arguments if not word.startswith("-")), None))
            app(arguments, prog_name="xenogym")
        except Exception as error:
            from xenogym.envs.adapters.workers import DeadWorker

            if not isinstance(error, xenogym.InputError | xenogym.IllegalAction | DeadWorker):
                raise
            note(f"Error: {error}")
            sys.exit(1 if isinstance(error, DeadWorker) else 2)
